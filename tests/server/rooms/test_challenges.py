"""One task for all, the report on it, and a club's prizes."""

import re
import secrets
from random import Random

import pytest

import fewest
from fewest.games.course import course
from tests.support.postgres import on_both
from tests.support.rooms import Room, code_puzzle, points_of
from tests.support.site import client_for


def attempt(room, person, *moves):
    table = person.get({"id": room.do("attempts", person)["you"]["table"]})
    return person.play(table, *moves)


@on_both
def test_all_break_one_code_and_the_spread_stands_against_perfect_play(http):
    room = Room.open(http, "Ana", "Ben", "Cem")
    ana, ben, cem = room.people
    room.do("challenge", game="mastermind", secret="red cyan green yellow")
    assert not attempt(room, ana, "1111", "1111", "1234")["hints_allowed"]
    assert attempt(room, ben, "1234")["view"]["solved"]
    assert attempt(room, ben)["status"] == "over"
    stuck = attempt(room, cem, "5566", "5555")
    attempt(room, room.join(name="Late"), "1122", "1213", "1234")
    assert room.seen()["event"]["spread"] == []
    event = room.do("end")["event"]

    turns, board = [], fewest.game("mastermind")
    while move := fewest.hint("mastermind", turns).move:
        state = board.play(board.play(board.start({}), 0, "1234"), 1, move)
        turns.append(f"{move}={board.view(state, 1)['history'][0]['answer']}")
    assert event["perfect"] == {
        "moves": len(turns),
        "mean": pytest.approx(5625 / 1296),
        "win": None,
        "exact": True,
    }
    assert {bar["took"]: bar["people"] for bar in event["spread"] if bar["people"]} == {
        1: 1,
        3: 2,
        None: 1,
    }
    assert [mark["place"] for mark in event["marks"]] == [1, 2, 2, None]
    assert cem.get(stuck)["status"] == "over"
    assert list(map(points_of, room.people)) == [1, 1, 0]
    assert room.fetch("results.csv").text.splitlines()[1] == f'1,"Ben","",1,{len(turns)},"solved"'

    trouble = next(t for t in room.do("report")["troubles"] if t["fault"] == "ignored-answer")
    assert {"Ana", "Cem"} <= set(trouble["who"]) and "Ben" not in trouble["who"]
    assert trouble["lesson"] == "staying-consistent"
    assert http.get(trouble["example"].replace("/tables", "/api/coach/tables")).status_code == 200


def test_the_report_counts_needless_questions_for_the_event_asked_for(http):
    room = Room.open(http, "Ana", "Ben")
    for questions in (["AB", "BC", "AC", "AB"], ["AB", "BC"]):
        room.do("challenge", game="sorting", options={"columns": 3}, secret="210")
        attempt(room, room.people[0], *questions, "210")
        attempt(room, room.people[1], "AB", "BC", "210")
        room.do("end")
    report = room.do("report")
    (trouble,) = report["troubles"]
    assert [trouble[name] for name in ("title", "times", "games", "out_of", "who")] == [
        "Needless questions",
        2,
        1,
        4,
        ["Ana"],
    ]
    assert [one["trouble"] for one in report["people"]] == ["Needless questions", None]
    assert room.do("report", event=2)["troubles"] == []


@pytest.mark.parametrize("game", ["bulls-and-cows", "perry"])
def test_every_guessing_game_can_be_a_challenge(http, game):
    room = Room.open(http, "Ana", "Ben")
    room.do(
        "challenge", game=game, options={"digits": 3} if game != "perry" else {"orientations": 1}
    )
    found = {person.do(attempt(room, person), "resign")["view"]["secret"] for person in room.people}
    assert len(found) == 1
    assert room.do("end")["event"]["perfect"]["moves"] >= 1


def seen_by_the_class(path, monkeypatch, secret):
    monkeypatch.setattr(secrets, "token_hex", lambda size, r=Random(1): r.randbytes(size).hex())  # noqa: B008
    with client_for(str(path)) as http:
        room = Room.open(http, "Ana", "Ben")
        room.do("challenge", game="mastermind", secret=secret)
        finished = attempt(room, room.people[0], "1122", secret)
        replies = [room.fetch("?screen=true"), room.fetch(by=room.people[1]), http.get(room.path)]
        replies += [http.get(f"/rooms/{room.id}{page}") for page in ("", "/screen", "/host")]
        with http.websocket_connect(
            f"{room.path}/live?screen=true", headers=room.host.headers
        ) as s:
            texts = [s.receive_text(), *(reply.text for reply in replies)]
        assert not any(finished["id"] in text for text in texts)
        return [re.sub(r'"code":"\w+"', "", text) for text in texts]


def test_the_projector_and_the_class_cannot_tell_two_secrets_apart(tmp_path, monkeypatch):
    one, other = (seen_by_the_class(tmp_path / f"{s}.db", monkeypatch, s) for s in ("3456", "6543"))
    assert one == other


@on_both
def test_a_puzzle_counts_tries_and_a_lesson_steps(http):
    room = Room.open(http, "Ana", "Ben", "Cem")
    ana, ben, _ = room.people
    path, answer, wrong = code_puzzle(room)
    for person, move in [(ana, wrong), (ana, answer), (ben, None)]:
        person.post(path, move=move)
    spread = room.do("end")["event"]["spread"]
    assert [tuple(bar.values()) for bar in spread] == [(1, 0), (2, 1), (None, 1)]

    room.do("challenge", lesson="stable")
    model = course().lessons["stable"].scene(1, 0, []).model
    ben.post("/api/learn/lessons/stable", step=1, deal=0, moves=[model])
    marks = room.seen()["event"]["marks"]
    assert [(mark["name"], mark["count"], mark["done"]) for mark in marks] == [("Ben", 1, False)]


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"game": "casino"}, "no secret"),
        ({"game": "sorting", "secret": "00123"}, "used twice"),
        ({"game": "sorting", "options": {"practice": True}}, "practice"),
        ({"game": "sorting", "lesson": "stable"}, "only one"),
        ({"lesson": "chess"}, "no lesson"),
        ({"puzzle": "code", "grade": "evil"}, "no grade"),
    ],
)
def test_a_challenge_that_cannot_be_set_says_why(http, body, why):
    assert why in Room.open(http).ask("challenge", **body).json()["error"]


@on_both
def test_a_prize_is_paid_for_once_and_refunded_once(http):
    room = Room.open(http, "Ana", "Ben", kind="club")
    ana, ben = room.people
    room.do("tournament", game="sorting", games_each=2)
    room.enter_all(len)
    cake = room.do("prizes", name="Cake", price=3, stock=1)["prizes"][0]["id"]
    pen = room.do("prizes", name="Pen", price=2)["prizes"][1]["id"]
    assert room.do("orders", ana, prize=cake, had=0) == room.do("orders", ana, prize=cake, had=0)
    assert "you have 1" in room.ask("orders", ana, prize=pen, had=1).json()["error"]
    assert "no “Cake” left" in room.ask("orders", ben, prize=cake, had=0).json()["error"]
    assert (room.seen(ben)["orders"], points_of(ana), points_of(ben)) == ([], 1, 4)
    room.do("orders/1", method="PATCH", state="handed")
    assert room.seen(ana)["orders"][0]["state"] == "handed"
    for _ in range(2):
        seen = room.do("orders/1", method="PATCH", state="cancelled")
    assert room.ask("orders/1", method="PATCH", state="open").status_code == 422
    assert (seen["prizes"][0]["stock"], points_of(ana)) == (1, 4)


@on_both
def test_the_total_report_and_export_hold_those_who_never_started_and_rank_no_cheat(http):
    room = Room.open(http, "Ana", "Cheat", "Idle", "Opened", "Gone home")
    ana, cheat, _, opened, gone = room.people
    room.upload(b"Ill today\n")
    room.do("challenge", game="sorting", options={"columns": 3}, secret="210")
    attempt(room, ana, "AB", "BC", "210")
    attempt(room, cheat, "AB", "210")
    attempt(room, opened)
    room.do("leave", gone)
    room.do("end")
    room.join(name="Too late")
    event = room.deed("ban", cheat)["event"]
    assert [(mark["name"], mark["place"], mark["started"]) for mark in event["marks"]] == [
        ("Ana", 1, True),
        ("Opened", None, True),
        ("Idle", None, False),
    ]
    assert {bar["took"]: bar["people"] for bar in event["spread"] if bar["people"]} == {
        2: 1,
        None: 1,
    }

    room.do("challenge", lesson="stable")
    rows = room.fetch("results.json?event=1").json()["standings"]
    assert [(row["place"], row["name"], row["status"]) for row in rows] == [
        (1, "Ana", "solved"),
        (None, "Opened", "not solved"),
        (None, "Idle", "not started"),
        (None, "Cheat", "banned"),
    ]
    for report in (room.do("report", event=1), room.do("report")):
        assert [pupil["name"] for pupil in report["people"]] == ["Ana"]
        assert [(one["event"], one["who"]) for one in report["no_attempts"]] == [
            (1, ["Idle", "Opened"])
        ]
    room.deed("restore", cheat)
    assert room.fetch("results.json?event=1").json()["standings"][0]["name"] == "Cheat"


def test_a_result_stays_unnamed_after_its_player_deletes_their_data_unless_they_were_banned(http):
    room = Room.open(http, "Ana", "Cheat")
    room.do("challenge", game="sorting", options={"columns": 3}, secret="210")
    for person, moves in zip(room.people, (["AB", "BC"], ["AB"]), strict=True):
        attempt(room, person, *moves, "210")
    room.do("end")
    room.deed("ban", room.people[1])
    for person in room.people:
        http.delete("/api/me", headers=person.headers)
    marks = room.seen()["event"]["marks"]
    assert [(mark["name"], mark["count"]) for mark in marks] == [("Former player", 2)]
