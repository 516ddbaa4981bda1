"""A game is reviewed once, and every page reuses that, unless the review was short of time."""

import threading
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest
from sqlalchemy import func, select, update

from fewest.coach.guessing import GuessingCoach
from fewest.coach.protocol import REVIEW_SECONDS
from fewest.play import grading
from fewest.server import lanes
from fewest.server.pool import WorkerPool
from fewest.service import grading as grading_service
from fewest.store import schema
from tests.support.client import Person, at_once
from tests.support.rooms import Room
from tests.support.site import client_for

GAME = ("AB", "AB", "01234")
FOUND = schema.room_tables.c.findings.is_not(None)


@pytest.fixture(autouse=True)
def coach(monkeypatch):
    """Runs every job on a thread, notes each review, and grades nothing until it is asked to."""
    coach = SimpleNamespace(budgets=[], is_exact=True, seconds=None, may_end=threading.Event())
    coach.may_end.set()
    run, review = WorkerPool.run, GuessingCoach.review_position

    async def run_here(pool, job):
        seconds = job.seconds and (coach.seconds or job.seconds)
        return await run(pool, replace(job, effort="light", seconds=seconds))

    def noted_review(self, end, seconds, **named):
        coach.budgets.append(seconds)
        coach.may_end.wait()
        return replace(review(self, end, **named), exact=coach.is_exact)

    monkeypatch.setattr(WorkerPool, "run", run_here)
    monkeypatch.setattr(WorkerPool, "prepare", lambda *_: None)
    monkeypatch.setattr(GuessingCoach, "review_position", noted_review)
    monkeypatch.setattr(grading, "time", SimpleNamespace(monotonic=float, process_time=float))
    monkeypatch.setattr(grading_service, "DELAY_SECONDS", 3600)
    yield coach
    coach.may_end.set()


@pytest.fixture
def grading_at_once(monkeypatch):
    monkeypatch.setattr(grading_service, "DELAY_SECONDS", 0)


def rows(http, table, *conditions):
    with http.app.state.services.store.engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table).where(*conditions))


def wait_until(condition):
    while not condition():
        time.sleep(0.01)


def review_of(http, table):
    reply = http.get(f"/api/coach/tables/{table['id']}/review")
    assert reply.status_code == 200, reply.text
    return reply.json()["review"]


def progress_of(person):
    return person.http.get("/progress", headers=person.headers).text


def grade_all(person):
    while person.post("/api/learn/gradings").json()["waiting"]:
        pass


def class_game(http, *moves):
    room = Room.open(http, "Ada")
    [ada] = room.people
    room.do("challenge", game="sorting", secret="01234")
    table = ada.get({"id": room.do("attempts", ada)["you"]["table"]})
    return room, ada, ada.play(table, *moves)


@pytest.mark.usefixtures("grading_at_once")
@pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)
def test_a_game_is_graded_when_it_ends_for_every_page_and_every_later_server(database, coach):
    with client_for(database) as http:
        room, ada, table = class_game(http, *GAME)
        wait_until(lambda: rows(http, schema.room_tables, FOUND))
        first = review_of(http, table)
    with client_for(database) as http:
        assert review_of(http, table) == first
        shown = progress_of(ada.at(http))
        assert "grading.js" not in shown
        assert f'oldest game first: {round(first["accuracy"])}"' in shown
        report = room.host.at(http).post(f"{room.path}/report").json()
        assert (report["waiting"], report["games"]) == (0, 1)
        assert report["people"][0]["accuracy"] == round(first["accuracy"], 1)
    assert coach.budgets == [REVIEW_SECONDS]


@pytest.mark.usefixtures("grading_at_once")
def test_a_game_that_the_host_stops_is_graded_too(http):
    room, _, _ = class_game(http, "AB")
    room.do("end")
    wait_until(lambda: rows(http, schema.reviews))
    assert room.do("report")["games"] == 1


@pytest.mark.usefixtures("grading_at_once")
def test_only_peoples_games_are_graded_each_as_it_ends_and_as_it_was_left(ana, http, coach):
    table = ana.play(ana.open("sorting", "easy", "me", games=2, practice=True), "AB", "AC")
    table = ana.play(ana.do(table, "undo", version=table["version"]), "01234")
    wait_until(lambda: rows(http, schema.reviews))
    assert [move["move"] for move in review_of(http, table)["moves"]] == ["AB", "01234"]
    assert ana.play(table, "01234")["status"] == "over"
    wait_until(lambda: rows(http, schema.gradings))
    assert len(coach.budgets) == 1


def test_many_reloads_of_a_missed_game_share_one_review(ana, http, coach, monkeypatch):
    table = ana.play(ana.open("sorting", "easy", "me"), *GAME)
    monkeypatch.setattr(grading_service, "GRADING_SECONDS", 0.01)
    coach.may_end.clear()
    replies = at_once(*[lambda: ana.post("/api/learn/gradings").json()] * 20)
    assert replies == [{"waiting": 1}] * 20
    coach.may_end.set()
    grade_all(ana)
    review_of(http, table)
    assert len(coach.budgets) == 1


@pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)
def test_a_hurried_estimate_is_shown_but_only_a_full_one_is_kept(http, coach):
    coach.is_exact, coach.seconds = False, 0.1
    room, ada, table = class_game(http, *GAME)
    assert not review_of(http, table)["exact"]
    shown = progress_of(ada)
    assert ("oldest game first" in shown, "grading.js" in shown) == (True, False)
    assert "oldest game first: ≈" in shown and "recent accuracy</dt><dd>≈" in shown
    assert [pupil["estimated"] for pupil in room.do("report")["people"]] == [True]
    assert (rows(http, schema.gradings), rows(http, schema.room_tables, FOUND)) == (0, 0)

    coach.seconds = None
    for _ in range(2):
        review_of(http, table)
        grade_all(ada)
        assert [pupil["estimated"] for pupil in room.do("report")["people"]] == [True]
    assert (rows(http, schema.gradings), rows(http, schema.room_tables, FOUND)) == (1, 1)
    assert coach.budgets == [0.1, REVIEW_SECONDS]


def test_a_hurried_review_of_a_line_is_not_remembered(ana, coach):
    coach.is_exact = False
    for coach.seconds in (0.1, 0.2, None, None):
        assert ana.post("/api/coach/review", game="sorting", secret="01234", moves=GAME).is_success
    assert coach.budgets == [0.1, 0.2, REVIEW_SECONDS]


@pytest.mark.parametrize(
    ("is_exact", "taken", "computed", "is_first", "is_final"),
    [
        (False, 10, 10, True, True),
        (False, 15, 15, False, True),
        (False, 15, 15, True, False),  # It was compiling.
        (False, 10, 5, False, False),  # Other programs had the processor.
        (True, 10, 5, True, True),
    ],
)
def test_an_estimate_is_final_only_if_it_had_the_processor(
    ana, http, coach, monkeypatch, is_exact, taken, computed, is_first, is_final
):
    clocks = {"monotonic": [taken, 0].pop, "process_time": [computed, 0].pop}
    monkeypatch.setattr(grading, "time", SimpleNamespace(**clocks))
    monkeypatch.setattr(grading, "_games_reviewed", set() if is_first else {"sorting"})
    coach.is_exact = is_exact
    ana.play(ana.open("sorting", "easy", "me"), *GAME)
    grade_all(ana)
    assert rows(http, schema.gradings) == is_final


def test_a_review_of_another_edition_is_made_again(database, coach):
    with client_for(database) as http:
        ana = Person(http)
        first = review_of(http, table := ana.play(ana.open("sorting", "easy", "me"), *GAME))
        with http.app.state.services.store.engine.begin() as connection:
            connection.execute(update(schema.reviews).values(edition=0, content={"old": "shape"}))
    for _ in range(2):
        with client_for(database) as http:
            assert review_of(http, table) == first
    assert len(coach.budgets) == 2


def test_reviews_are_deleted_with_their_player_even_while_one_is_made(ana, http, coach):
    review_of(http, ana.play(ana.open("sorting", "easy", "me"), *GAME))
    table = ana.play(ana.open("sorting", "easy", "me"), *GAME)
    coach.may_end.clear()

    def delete():
        wait_until(lambda: len(coach.budgets) == 2)
        assert http.delete("/api/me", headers=ana.headers).is_success
        coach.may_end.set()

    at_once(lambda: review_of(http, table), delete)
    assert rows(http, schema.reviews) == 0
    assert http.get(f"/api/coach/tables/{table['id']}/review").status_code == 404


def test_a_busy_coach_says_when_to_come_back(ana, http, monkeypatch):
    monkeypatch.setattr(lanes, "JOBS_WAITING", 0)
    ana.play(ana.open("sorting", "easy", "me"), *GAME)
    page = http.get("/puzzles/daily", headers={"accept": "text/html"})
    for reply in (
        ana.post("/api/coach/help", game="sorting"),
        ana.post("/api/learn/gradings"),
        page,
    ):
        assert (reply.status_code, reply.headers["retry-after"]) == (429, "2")
    assert page.headers["refresh"] == "2"
