"""When an event is over, what its results then say, and how people look back at them."""

import csv
import io

import pytest

from tests.support.client import Person
from tests.support.rooms import CLASS, Room, play_out

SMALL = {"game": "sorting", "options": {"columns": 3}}


def started(http, count, **plan):
    room = Room.open(http, *CLASS[2 : 2 + count])
    room.do("tournament", **SMALL, **plan)
    return room


def event_of(room):
    return room.seen()["event"]


def finish_round(room):
    """The later name in the class list wins each match."""
    room.enter_all(CLASS.index)


def finish(room):
    finish_round(room)
    while not (event := event_of(room))["over"]:
        room.do("rounds", number=len(event["rounds"]) + 1)
        finish_round(room)
    return event


def places(event):
    return {row["id"]: row["place"] for row in event["standings"]}


def take_out(room, person, deed):
    room.deed(deed, person)
    return lambda: room.do("join", person) if deed == "withdraw" else room.deed("restore", person)


@pytest.mark.parametrize("deed", ["withdraw", "disqualify", "ban"])
@pytest.mark.parametrize("is_back_for_round_2", [False, True])
def test_whoever_misses_a_round_of_a_knockout_stays_out(http, deed, is_back_for_round_2):
    room = started(http, 8, format="knockout")
    finish_round(room)
    bring_back = take_out(room, best := room.people[-1], deed)
    room.do("rounds", number=2)
    if is_back_for_round_2:
        bring_back()
    final = finish(room)
    event = bring_back()["event"]
    assert event["over"] and event["standings"][:3] == final["standings"][:3]
    assert best.member not in str(event_of(room)["rounds"][1:])
    row = event["standings"][3]
    assert (row["id"], row["place"], row["status"]) == (best.member, 4, "withdrawn")
    assert room.ask("rounds", number=4).status_code == 422


def test_a_finalist_who_is_back_before_the_pairing_plays_the_final(http):
    room = started(http, 4, format="knockout")
    finish_round(room)
    event = room.do("leave", best := room.people[-1])["event"]
    assert (event["over"], event["paused"]) == (False, True)
    room.do("join", best)
    assert places(finish(room))[best.member] == 1


def test_restoring_a_finalist_does_not_take_back_a_walkover(http):
    room = started(http, 4, format="knockout")
    finish_round(room)
    winner = room.deed("disqualify", best := room.people[-1])["event"]["standings"][0]
    event = room.deed("restore", best)["event"]
    assert event["over"] and (places(event)[winner["id"]], places(event)[best.member]) == (1, 2)


@pytest.mark.parametrize("format", ["swiss", "round-robin", "knockout"])
@pytest.mark.parametrize("is_mid_round", [False, True])
def test_when_everyone_goes_home_a_tournament_waits_for_them(http, format, is_mid_round):
    room = started(http, 8, format=format)
    if is_mid_round:
        room.deed("withdraw", *room.people)
    finish_round(room)
    for person in room.people:
        assert not room.do("leave", person)["event"]["over"]
    assert event_of(room)["paused"]
    assert "Too few are here" in room.ask("rounds", number=2).json()["error"]
    room.deed("admit", *room.people)
    for table in range(1, 5) if is_mid_round else ():
        room.do("replays", round=1, table=table)
    assert places(finish(room))[room.people[-1].member] == 1


def test_a_round_robin_that_runs_its_course_does_not_wait_for_a_leaver(http):
    room = started(http, 4, format="round-robin")
    finish_round(room)
    room.do("leave", room.people[0])
    final = finish(room)
    assert room.do("join", room.people[0])["event"]["standings"] == final["standings"]
    assert event_of(room) == final


@pytest.mark.parametrize("all_leave", [False, True])
def test_a_last_round_that_nobody_won_does_not_count(http, all_leave):
    room = started(http, 5)
    finish_round(room)
    before = room.fetch("results.json").json()["standings"]
    room.do("rounds", number=2)
    if all_leave:
        room.deed("withdraw", *room.people)
    event, exported = room.do("end")["event"], room.fetch("results.json").json()
    assert (event["rounds_counted"], event["rounds"][1][-1]["sides"][0]["points"]) == (1, None)
    assert [row | {"status": None} for row in exported["standings"]] == before
    assert (exported["matches"][-1]["note"], exported["matches"][-1]["points"]) == ("bye", None)
    assert room.do("results", round=2, table=1, scores=[1, 0])["event"]["rounds_counted"] == 2
    assert sum(room.standings().values()) == 5


def test_a_tournament_that_is_ended_before_any_result_has_no_places(http):
    event = started(http, 3).do("end")["event"]
    assert [(row["place"], row["points"]) for row in event["standings"]] == [(None, 0)] * 3


def test_the_winner_of_a_semi_final_who_went_home_stays_above_those_who_never_finished(http):
    room = started(http, 4, format="knockout")
    room.do("results", round=1, table=1, scores=[1, 0])
    winner, loser = (side["id"] for side in room.pairings()[0]["sides"])
    room.do("deeds", deed="withdraw", members=[winner])
    placed = places(room.do("end")["event"])
    assert (placed.pop(winner), placed.pop(loser), list(placed.values())) == (1, 4, [2, 2])


def test_a_drawn_knockout_match_says_that_the_seed_decided_it(http):
    room = started(http, 4, format="knockout")
    room.do("results", round=1, table=1, scores=[2, 2])
    room.do("results", round=1, table=2, scores=[0, 0], absent=[0])
    assert [pairing["by_seed"] for pairing in room.pairings()] == [True, False]
    through = [row["through"] for row in room.fetch("results.json").json()["matches"]]
    assert (set(through[:2]), through[2:]) == ({"better seed", None}, [None, "won"])


def test_taking_back_a_no_show_never_makes_up_a_draw(http):
    room = Room.open(http, "Ana", "Ben", "Cem")
    room.do("tournament", game="casino", options={"players": 3, "deck": "beginner"})
    room.do("results", round=1, table=1, absent=[0, 1])
    assert "Enter their scores" in room.ask("results", round=1, table=1, absent=[0]).json()["error"]
    assert sorted(room.standings().values()) == [0, 0, 1]


def test_a_replay_that_would_be_forfeited_at_once_is_refused(http):
    room = started(http, 2)
    final = finish(room)
    room.do("leave", room.people[1])
    assert f"{CLASS[3]} is not here" in room.ask("replays", round=1, table=1).json()["error"]
    assert event_of(room) == final


def test_a_banned_latecomer_needs_restoring_only_once(http):
    room = started(http, 4)
    room.deed("ban", late := room.join(name="Late"))
    rows = room.deed("restore", late)["event"]["standings"]
    assert [row["status"] for row in rows if row["id"] == late.member] == [None]


def test_the_export_of_a_tournament_of_teams_names_those_who_came(http):
    room = Room.open(http)
    room.upload("name,team\nAl,Owls\nBo,Owls\nCy,Bats\nIll,Bats\n")
    room.do("deeds", deed="admit", members=[one["id"] for one in room.seen()["members"][:3]])
    room.do("tournament", **SMALL, teams=True)
    room.enter_all({"Owls": 2, "Bats": 1}.get)
    room.do("teams", count=2)
    room.do("tournament", **SMALL)
    members = room.fetch("results.json?event=1").json()["members"]
    assert [tuple(row.values()) for row in members] == [
        (1, "Owls", "Al"),
        (1, "Owls", "Bo"),
        (2, "Bats", "Cy"),
    ]
    rows = csv.DictReader(io.StringIO(room.fetch("results.csv?event=1").content.decode()))
    assert [(row["name"], row["members"]) for row in rows] == [("Owls", "Al, Bo"), ("Bats", "Cy")]


def test_a_challenge_counts_those_who_never_started_but_not_a_banned_cheat(http):
    room = Room.open(http, "Idle", "Cheat", "Fair")
    _, cheat, fair = room.people
    room.do("challenge", **SMALL, secret="012")
    cheat.play(cheat.get({"id": room.do("attempts", cheat)["you"]["table"]}), "012")
    play_out({"id": room.do("attempts", fair)["you"]["table"]}, [None, fair], "medium")
    room.do("end")
    event = room.deed("ban", cheat)["event"]
    room.do("teams", count=2)
    assert [(one["name"], one["started"]) for one in event["marks"]] == [
        ("Fair", True),
        ("Idle", False),
    ]
    assert [bar["took"] for bar in event["spread"] if bar["people"]] == [event["marks"][0]["count"]]
    rows = room.fetch("results.json").json()["standings"]
    assert [(row["place"], row["name"], row["team"], row["status"]) for row in rows] == [
        (1, "Fair", None, "solved"),
        (None, "Idle", None, "not started"),
        (None, "Cheat", None, "banned"),
    ]


def test_members_can_look_back_at_earlier_events_as_they_saw_them(http):
    room = started(http, 4)
    finish(room)
    member, views = room.people[0], []
    views.append([room.seen(by)["event"] for by in (None, member)])
    room.do("challenge", **SMALL)
    room.do("attempts", member)
    room.do("end")
    views.append([room.seen(by)["event"] for by in (None, member)])
    room.do("tournament", **SMALL)
    room.do("", method="PATCH", open=False)
    for number, (by_host, by_member) in enumerate(views, 1):
        assert room.fetch(f"events/{number}").json() == by_host
        later = room.fetch(f"events/{number}", member).json()
        for part in ("standings", "marks", "spread"):
            assert later.get(part) == by_member.get(part)
    assert room.fetch("events/3").json() == event_of(room)
    assert room.fetch("events/1", Person(http)).status_code == 403
    assert [room.fetch(f"events/{number}").status_code for number in (4, 0)] == [404, 400]
