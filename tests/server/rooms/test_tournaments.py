"""Tournaments in a room: their tables, the host's rulings, teams, ratings and exports."""

import csv
import io

import pytest
from openpyxl import load_workbook
from openskill.models import PlackettLuce

from tests.support.postgres import on_both
from tests.support.rooms import CLASS, Room, play_out, points_of

SMALL = {"game": "sorting", "options": {"columns": 3}}
FOUR = ["Ana", "Bela", "Cemil", "Dorota"]


def seated(room, pairing):
    return [next(p for p in room.people if p.member == side["id"]) for side in pairing["sides"]]


@pytest.mark.parametrize("game", ["mastermind", "bulls-and-cows", "sorting", "perry"])
def test_a_pairing_is_a_match_with_both_roles_and_its_result_comes_by_itself(http, game):
    room = Room.open(http, "Ana", "Ben")
    (pairing,) = room.do("tournament", game=game, format="knockout")["event"]["rounds"][0]
    table = play_out({"id": pairing["table"]}, seated(room, pairing), "medium")
    assert [one["view"]["hider"] for one in table["finished"]] == [0, 1]
    (pairing,) = room.pairings()
    assert [side["score"] for side in pairing["sides"]] == table["scores"]
    shares = [(seat in table["winners"]) / len(table["winners"]) for seat in (0, 1)]
    assert [side["points"] for side in pairing["sides"]] == shares
    assert room.seen()["event"]["over"]
    assert list(map(points_of, room.people)) == [2, 2]


def test_casino_tables_have_a_deal_for_each_seat_and_play_on_without_a_no_show(http):
    room = Room.open(http, *CLASS[:7])
    options = {"players": 4, "deck": "beginner", "window": 0}
    room.do("tournament", game="casino", options=options)
    sizes = [(len(one["sides"]), one["games"]) for one in room.pairings()]
    assert sorted(sizes) == [(3, 3), (4, 4)]
    pairing = room.pairings()[place := sizes.index((3, 3))]
    *staying, _ = seated(room, pairing)
    room.do("results", round=1, table=place + 1, absent=[2])
    assert room.pairings()[place]["status"] == "waiting"
    play_out({"id": pairing["table"]}, [*staying, None])
    sides = room.pairings()[place]["sides"]
    assert (sides[2]["points"], sides[0]["points"] + sides[1]["points"]) == (0, 1.5)
    report = room.do("report")
    assert (report["games"], {one["game"] for one in report["troubles"]}) == (6, {"casino"})
    assert sides[2]["name"] not in str(report)


def test_the_projector_follows_each_move_and_the_phones_only_the_results(http):
    room = Room.open(http, *FOUR)
    room.do("tournament", **SMALL)
    (hider, seeker), (other, _) = (seated(room, pairing) for pairing in room.pairings())
    room.sit(seeker)
    table = hider.play(room.sit(hider), "012")
    live = f"{room.path}/live"
    with (
        http.websocket_connect(live, headers=other.headers) as phone,
        http.websocket_connect(f"{live}?screen=true") as screen,
    ):
        assert phone.receive_json()["event"]["rounds"][0][0]["status"] == "playing"
        for asked in (1, 2):
            table = seeker.play(table, "AB")
            while screen.receive_json()["event"]["rounds"][0][0]["moves"] != asked:
                pass
        seeker.do(table, "resign")
        assert phone.receive_json()["event"]["rounds"][0][0]["status"] == "over"


@on_both
def test_starting_twice_starts_once(http):
    room = Room.open(http, *FOUR)
    room.do("tournament", **SMALL, rounds=3)
    assert room.ask("tournament", **SMALL).status_code == 409
    assert "without a result" in room.ask("rounds", number=2).json()["error"]
    room.enter_all(len)
    assert room.do("rounds", number=2) == room.do("rounds", number=2)
    assert room.ask("rounds", number=4).status_code == 409
    room.enter_all(len)
    room.do("rounds", number=3)
    room.enter_all(len)
    assert room.standings() == {"Dorota": 3, "Cemil": 2, "Bela": 1, "Ana": 0}
    assert "Everyone has met everyone" in room.ask("rounds", number=4, extra=True).json()["error"]


def test_a_swiss_can_be_made_a_round_longer(http):
    room = Room.open(http, *FOUR)
    room.do("tournament", **SMALL, rounds=1)
    room.enter_all(len)
    assert "has had its 1 round" in room.ask("rounds", number=2).json()["error"]
    assert room.do("rounds", number=2, extra=True)["event"]["length"] == 2


@on_both
def test_a_paper_result_stops_the_table_and_earns_points_once_however_it_is_corrected(http):
    room = Room.open(http, "Ana", "Ben")
    room.do("tournament", **SMALL)
    first, second = seated(room, room.pairings()[0])
    room.sit(second)
    table = room.sit(first)
    for scores in ([3, -1], [3, -1], [-1, 3]):
        seen = room.do("results", round=1, table=1, scores=scores)
    assert first.get(table)["status"] == "over"
    assert first.send(table, "012").status_code == 422
    assert seen["event"]["standings"][0]["id"] == second.member
    assert [(one["deed"], one["detail"]) for one in seen["log"][:-1]] == [
        ("correct", "Round 1, table 1: -1 to 3, was 3 to -1"),
        ("result", "Round 1, table 1: 3 to -1"),
    ]
    assert list(map(points_of, room.people)) == [2, 2]
    model = PlackettLuce()
    (won,), (lost,) = model.rate([[model.rating()], [model.rating()]])
    assert [(one["name"], one["rating"]) for one in seen["ratings"]["sorting"]] == [
        (room.seen(person)["you"]["name"], round(1000 + 40 * rating.ordinal()))
        for person, rating in ((second, won), (first, lost))
    ]
    assert http.get("/api/leaderboard/sorting").json()["lines"] == []


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"scores": [1]}, "needs 2 scores"),
        ({"absent": [2]}, "0 to 1"),
        ({}, "Give the scores"),
        ({"scores": [1, 0], "table": 2}, "no table 2"),
        ({"scores": [1, 0], "round": 0}, "in round 0"),
    ],
)
def test_a_result_that_does_not_fit_is_refused(http, body, why):
    room = Room.open(http, "Ana", "Ben", "Cem")
    room.do("tournament", **SMALL)
    assert why in room.ask("results", **{"round": 1, "table": 1} | body).json()["error"]


def test_a_no_show_loses_unrated_and_two_both_lose(http):
    room = Room.open(http, *FOUR)
    room.do("tournament", **SMALL)
    table = room.sit(came := seated(room, room.pairings()[0])[1])
    room.do("results", round=1, table=1, absent=[0])
    seen = room.do("results", round=1, table=2, absent=[0, 1])
    assert came.get(table)["winners"] == [1]
    assert [row["id"] for row in seen["event"]["standings"] if row["points"]] == [came.member]
    assert ([one["deed"] for one in seen["log"][:2]], seen["ratings"]) == (["no-show"] * 2, {})
    assert set(map(points_of, room.people)) == {0}


def test_hints_are_off_unless_allowed_and_then_nothing_is_rated(http):
    room = Room.open(http, "Ana", "Ben")
    for hints in (True, False):
        room.do("tournament", game="sorting", options={"columns": 3, "hints": hints})
        assert room.sit(room.people[0])["hints_allowed"] == hints
        room.play_round(room.people)
        assert bool(room.seen()["ratings"]) != hints


def test_ratings_carry_over_and_seed_the_next_tournament(http):
    room = Room.open(http, "Ana", "Bela", "Cemil")
    room.do("tournament", **SMALL, format="round-robin")
    for number in (1, 2, 3):
        room.do("rounds", number=number)
        room.enter_all(len)
    seen = room.do("tournament", **SMALL, format="knockout")
    assert [one["matches"] for one in seen["ratings"]["sorting"]] == [2, 2, 2]
    assert room.pairings()[-1]["sides"][0]["name"] == "Cemil"
    assert room.fetch("results.json?event=1").json()["standings"][0]["points"] == 2


def test_a_drawn_knockout_match_can_be_played_again_but_not_once_built_on(http):
    room = Room.open(http, *FOUR)
    room.do("tournament", **SMALL, format="knockout")
    room.enter_all(lambda _: 1)
    drawn = room.pairings()[0]
    again = room.do("replays", round=1, table=1)
    assert room.do("replays", round=1, table=1) == again
    assert (room.pairings()[0]["status"], len(again["log"])) == ("waiting", 4)
    assert room.pairings()[0]["table"] != drawn["table"]
    room.do("results", round=1, table=1, scores=[0, 5])
    room.do("rounds", number=2)
    assert drawn["sides"][1]["id"] in [side["id"] for side in room.pairings()[0]["sides"]]
    room.do("results", round=1, table=1, scores=[0, 4])
    assert "can no longer" in room.ask("results", round=1, table=1, scores=[4, 0]).json()["error"]


def test_the_disqualified_forfeit_and_can_be_restored(http):
    room = Room.open(http, *FOUR)
    room.do("tournament", **SMALL, rounds=3)
    cheat, rival = seated(room, room.pairings()[0])
    last = room.deed("disqualify", cheat)["event"]["standings"][-1]
    assert (last["id"], last["place"], last["status"]) == (cheat.member, None, "disqualified")
    assert room.seen()["event"]["standings"][0]["id"] == rival.member
    room.do("leave", cheat)
    room.do("join", cheat)
    room.enter_all(len)
    assert cheat.member not in str(room.do("rounds", number=2)["event"]["rounds"][1])
    room.deed("restore", cheat)
    room.enter_all(len)
    assert cheat.member in str(room.do("rounds", number=3)["event"]["rounds"][2])


def test_going_home_after_the_end_changes_nothing(http):
    room = Room.open(http, *FOUR)
    room.do("tournament", **SMALL, rounds=1)
    room.enter_all(len)
    before = room.seen()["event"]
    room.join(name="Too late")
    assert room.deed("withdraw", *room.people)["event"] == before


@on_both
def test_a_team_shares_a_seat_and_keeps_its_talk_to_itself(http):
    room = Room.open(http, *FOUR)
    assert "two teams" in room.ask("tournament", game="mastermind", teams=True).json()["error"]
    room.do("teams", count=2)
    room.do("tournament", game="mastermind", teams=True)
    first, mate, rival, _ = sorted(room.people, key=lambda person: room.sit(person)["seat"])
    table = room.sit(first)
    proposal = {"table": table["id"], "version": table["version"]}
    assert room.ask("team-chat", first, text="Use yellow").status_code == 403
    room.do("", method="PATCH", chat="free")
    room.do("team-chat", first, text="Use yellow")
    assert "4 pegs" in room.ask("proposals", first, move="12", **proposal).json()["error"]
    assert room.ask("proposals", rival, move="1234", **proposal).status_code == 422
    room.do("proposals", first, move="1111", **proposal)
    room.do("proposals", first, move="yellow yellow black white", **proposal)
    assert [note["text"] for note in room.seen(mate)["you"]["talk"]] == ["Use yellow", "4456"]
    assert "yellow" not in room.fetch(by=rival).text + room.fetch("?screen=true").text
    assert ['"4456"' in room.fetch().text, "yellow" in room.fetch().text] == [False, True]

    assert mate.play(table, "4456")["version"] == first.play(table, "4456")["version"]
    assert first.get(table)["view"]["secret"] == "4456"
    assert len(room.seen(mate)["you"]["talk"]) == 1
    late = room.join(name="Emre")
    room.deed("admit", late)
    assert late.get(table)["seat"] is not None
    play_out(table, [mate, rival], "hard")
    assert set(room.standings()) == {"Team 1", "Team 2"}
    assert set(map(points_of, [*room.people, late])) == {2}


def test_exports_keep_names_as_text_and_scores_as_numbers(http):
    room = Room.open(http)
    assert room.fetch("results.csv").status_code == 404
    room.upload("name,team\n=1+1,@home\n-Zoë,@home\nAl,Away\nBo,Away\n")
    room.do("deeds", deed="admit", members=[one["id"] for one in room.seen()["members"]])
    room.do("tournament", **SMALL, format="round-robin")
    scores = {"=1+1": 3, "-Zoë": 2, "Al": 0, "Bo": -1}
    for number in (1, 2, 3):
        room.do("rounds", number=number)
        room.enter_all(scores.get)
    data = room.fetch("results.json").json()
    assert [row["name"] for row in data["standings"]] == list(scores)
    assert {(row["name"], row["score"]) for row in data["matches"]} == set(scores.items())
    assert [(row["name"], row["mean"]) for row in data["teams"]] == [("@home", 2.5), ("Away", 0.5)]
    room.do("teams", count=2)
    assert room.fetch("results.json").json()["teams"] == data["teams"]
    rows = list(csv.DictReader(io.StringIO(room.fetch("results.csv").content.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == ["'=1+1", "'-Zoë", "Al", "Bo"]
    assert rows[-1]["margin"] == "-8"
    book = load_workbook(io.BytesIO(room.fetch("results.xlsx").content))
    assert book.sheetnames == ["standings", "matches", "teams", "log"]
    assert (book["standings"]["B2"].value, book["standings"]["B2"].data_type) == ("=1+1", "s")
    assert -1 in [cell.value for cell in book["matches"]["D"]]
