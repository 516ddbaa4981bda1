"""Assignments through the API: setting them, doing them, and who may see what."""

import json
from functools import partial

import pytest

from fewest.games.course import course, lesson_scene
from fewest.games.sorting.builder.design import Design
from fewest.rooms.due_dates import as_iso, read_due
from fewest.store import assignment_changes, tables
from tests.support.assignments import (
    SMALL,
    assign,
    listed,
    next_table,
    on_two_devices,
    rows_of,
    secret_of,
    statuses,
    work,
)
from tests.support.client import Person, at_once
from tests.support.clock import set_clock
from tests.support.rooms import Room
from tests.support.site import client_for


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return str(tmp_path_factory.mktemp("assignments") / "fewest.db")


@pytest.fixture(scope="module")
def http(database):
    """The tests share a site, since starting its workers takes longer than they do."""
    with client_for(database) as client:
        yield client


@pytest.mark.parametrize(
    ("due", "zone", "moment"),
    [
        ("2031-03-06T17:00+01:00", "Asia/Tokyo", "2031-03-06T16:00:00"),
        ("2031-03-06", None, "2031-03-06T23:59:59"),
        ("2031-03-29", "Europe/Madrid", "2031-03-29T22:59:59"),
        ("2031-03-30", "Europe/Madrid", "2031-03-30T21:59:59"),  # The clocks go forward.
        ("2031-03-30T02:30", "Europe/Madrid", "2031-03-30T01:30:00"),  # It never comes.
        ("2031-10-26T02:30", "Europe/Madrid", "2031-10-26T01:30:00"),  # It comes twice.
    ],
)
def test_a_due_date_is_read_in_the_hosts_zone(due, zone, moment):
    assert as_iso(read_due(due, zone)) == f"{moment}+00:00"


def test_homework_and_a_live_event_leave_each_other_alone(http, monkeypatch):
    room = Room.open(http, "Ada", "Ben")
    ada, ben = room.people
    same = assign(room, "Same", game="mastermind", options={"hard_mode": True}, count=2, same=True)
    own, other = next_table(room, ada, same), next_table(room, ben, same)
    assert own["options"]["hard_mode"] and not own["hints_allowed"] and not own["view"]["secret"]
    assert room.seen(ada)["you"]["table"] is None
    monkeypatch.setattr(tables, "UNFINISHED_IN_A_DAY", 2)
    room.do("tournament", **SMALL)
    assert room.seen(ada)["you"]["table"] not in (own["id"], None)
    room.deed("withdraw", ada)
    room.do("end")
    room.do("challenge", **SMALL)
    live = room.do("attempts", ben)["you"]["table"]
    assert next_table(room, ben, same)["id"] == other["id"] != live
    room.do("end")
    assert [ada.get(own)["status"], ben.get(other)["status"]] == ["playing"] * 2
    assert secret_of(ada, own) == secret_of(ben, other)
    assert room.do("report", event=2)["games"] == 0
    assert ada.ask(own, "challenge").status_code == 422

    stranger, address = Person(http), f"tables/{own['id']}"
    for path in (f"/api/{address}", f"/api/coach/{address}/review", f"/{address}"):
        for headers in (ben.headers, stranger.headers, {}):
            assert http.get(path, headers=headers).status_code == 403
    assert room.host.get(own)["view"]["secret"]
    assert not any(ben.ask(own, action).is_success for action in ("join", "resign", "call", "here"))
    assert room.fetch(f"assignments/{same}/work?member={ada.member}", ben).status_code == 403
    assert room.fetch("assignments", stranger).status_code == 403
    second = next_table(room, ben, same)
    for deed in ("remove", "ban"):
        room.deed(deed, ben)
        assert room.ask("attempts", ben, assignment=same).status_code == 403
        assert ben.send(second, "1122").status_code == 403


def test_a_card_game_is_played_against_the_computer(http):
    room = Room.open(http, "Ada", "Ben")
    options = {"players": 3, "deck": "beginner", "window": 10}
    cards = assign(room, "Cards", game="casino", options=options, level="easy", same=True)
    first, second = (next_table(room, person, cards) for person in room.people)
    assert [seat["level"] for seat in first["seats"]] == [None, "easy", "easy"]
    phone, _ = on_two_devices(room, room.people[0])
    assert phone.get(first)["self_timed"] is False
    ended = phone.do(first, "resign"), room.people[1].do(second, "resign")
    assert ended[0]["seal"]["text"] == ended[1]["seal"]["text"]
    assert statuses(room, phone) == {"Cards": "done"}


def test_puzzles_belong_to_the_member_and_not_to_the_computer(http, database):
    room = Room.open(http, "Ada", "Ben")
    ada, ben = room.people
    own = assign(room, "Own", puzzle="code", grade="medium", count=2)
    same = assign(room, "Same", puzzle="code", same=True)
    phone, computer = on_two_devices(room, ada)
    for assignment in (own, same):
        starts = (
            partial(room.do, "attempts", who, assignment=assignment)
            for who in (phone, computer, ben)
        )
        assert [seen["you"]["table"] for seen in at_once(*starts)] == [None] * 3
    [stored] = rows_of(database, "assignment_puzzles")
    puzzles = {row.owner: row.content for row in stored}
    assert len(stored) == 3 and puzzles[ada.member]["grade"] == puzzles[ben.member]["grade"]
    first, answer = f"assignments/{own}/puzzles/1", puzzles[ada.member]["answer"]
    assert not room.fetch(first, phone).json()["view"]["secret"]
    assert room.fetch(f"assignments/{own}/puzzles/2", phone).status_code == 404
    assert http.get(f"/api/learn/puzzles/{puzzles[ada.member]['id']}").status_code == 404
    assert room.ask(f"{first}?member={ada.member}", move=None).status_code == 403
    assert room.do(first, computer, move=answer)["state"] == "passed"
    room.do("attempts", phone, assignment=own)
    assert room.do(f"assignments/{own}/puzzles/2", phone, move=None)["state"] == "failed"
    assert [one["outcome"] for one in work(room, computer, own)["puzzles"]] == ["solved", "missed"]
    assert statuses(room, computer) == {"Own": "done", "Same": "started"}
    code = room.do("pupil-codes", members=[ben.member])["codes"][0]["code"]
    room.do("join", computer, code=code)
    assert room.fetch(first, computer).json()["tries"] == 0
    assert room.ask(f"{first}?member={ada.member}", computer, move=None).status_code == 403
    room.do(f"assignments/{own}", method="PATCH", closed=True)
    assert "closed" in room.ask(first, computer, move=None).json()["error"]


def passing(lesson, step):
    moves = []
    while (scene := lesson_scene(lesson, step, 1, moves)).state != "passed":
        moves.append(scene.model)
    return {"step": step, "deal": 1, "moves": moves}


def test_a_lesson_counts_the_steps_passed_since_it_was_set(http):
    room = Room.open(http, "Ada")
    [ada] = room.people
    lesson = next(one for one in course().lessons.values() if not one.searches)
    assert ada.post(f"/api/learn/lessons/{lesson.id}", **passing(lesson.id, 1)).is_success
    steps = assign(room, "Steps", lesson=lesson.id)
    for step in range(2, len(lesson.steps) + 1):
        room.do(f"assignments/{steps}/steps", ada, **passing(lesson.id, step))
    assert statuses(room, ada) == {"Steps": "started"}
    ada.post(f"/api/learn/lessons/{lesson.id}", **passing(lesson.id, 1))
    assert statuses(room, ada) == {"Steps": "done"}


def strategy(cost):
    """The choices of one who always asks the question that costs least, with four columns."""
    design = Design(4, {})
    while branch := next(filter(design.is_open, design.positions(design.start).values()), None):
        question = min(branch.order.open_questions(), key=partial(cost, branch.order))
        design = design.choosing(branch, question)
    return design.choices


def test_the_best_strategy_that_was_on_time_stays_handed_in(http, monkeypatch):
    set_clock(monkeypatch, "2031-03-01T12:00Z")
    room = Room.open(http, "Ada", "Ben")
    ada, ben = room.people
    task = assign(room, "Build", strategy="sorting", options={"columns": 4}, due="2031-03-02")
    save = partial(room.do, f"assignments/{task}/work", method="PUT")
    worse = strategy(lambda order, question: 0)
    better = strategy(lambda order, question: max(one.count() for one in order.outcomes(question)))
    assert save(ada, choices={})["status"] == "started"
    assert save(ada, choices=worse)["status"] == "done"
    assert save(ada, choices={})["strategy"]["complete"] and not work(room, ada, task)["choices"]
    set_clock(monkeypatch, "2031-03-03T00:00Z")
    assert save(ada, choices=better)["status"] == "done"
    assert [save(ben, choices=one)["status"] for one in (worse, better, worse)] == ["late"] * 3
    shown = [work(room, room.host, task, member=one.member)["choices"] for one in (ada, ben)]
    assert shown == [worse, better]
    for path, who, choices, status in [
        ("", ada, [1], 400),
        (f"?member={ada.member}", None, {}, 403),
    ]:
        assert (
            room.ask(f"assignments/{task}/work{path}", who, "PUT", choices=choices).status_code
            == status
        )


def test_a_host_copies_only_to_their_own_rooms_and_hears_why_a_request_is_refused(
    http, monkeypatch
):
    room, foreign = Room.open(http, "Ada"), Room.open(http)
    [ada] = room.people
    second = Room(room.host, room.host.post("/api/rooms", title="7c").json()["id"])
    task = assign(room, "=Week 1", **SMALL, due="2031-03-06")
    next_table(room, ada, task)
    assert room.fetch("assignments").json()["other_rooms"] == [{"id": second.id, "title": "7c"}]
    copy = room.do(f"assignments/{task}/copies", room=second.id)
    assert listed(second, room.host) == [copy | {"started": 0, "finished": 0}]
    assert (copy["title"], copy["due"]) == ("=Week 1", "2031-03-06T23:59:59+00:00")
    assert room.ask(f"assignments/{task}/copies", room=foreign.id).status_code == 403
    assert foreign.ask(f"assignments/{task}", method="DELETE").status_code == 404
    assert room.ask("attempts", ada, assignment=copy["id"]).status_code == 404
    assert room.ask("attempts", ada, assignment="\0").status_code == 404
    assert room.ask("assignments", ada, title="Mine", **SMALL).status_code == 403
    for method in ("PATCH", "DELETE"):
        assert room.ask(f"assignments/{task}", ada, method).status_code == 403
    for body, cause in [
        ({"title": " ", **SMALL}, "empty"),
        ({"title": "x" * 81, **SMALL}, "80"),
        ({}, "only one"),
        ({"game": "sorting", "puzzle": "code"}, "only one"),
        ({"game": "mastermind", "count": 21}, "20"),
        ({"game": "mastermind", "count": 2, "secret": "1122"}, "one game"),
        ({"game": "mastermind", "options": {"practice": True}}, "practice"),
        ({"game": "casino", "secret": "1122"}, "no secret"),
        ({"game": "casino", "level": "mean"}, "mean"),
        ({"puzzle": "code", "secret": "1122"}, "Only a game"),
        ({"strategy": "mastermind"}, "no strategy builder"),
        ({"strategy": "sorting", "count": 2}, "several"),
        ({"due": "Friday", **SMALL}, "Friday"),
        ({"due": "9999-12-31T23:59-23:00", **SMALL}, "2999"),
        ({"due": "2031-03-06", "time_zone": "Europe", **SMALL}, "time zone"),
    ]:
        reply = room.ask("assignments", **{"title": "T"} | body)
        assert reply.status_code == 400 and cause in reply.json()["error"], (body, reply.text)
    monkeypatch.setattr(assignment_changes, "ROOM_ASSIGNMENTS", 1)
    assert "at most 1" in room.ask("assignments", title="T", **SMALL).json()["error"]
    assert "=Week 1" not in json.dumps(room.seen(ada))
