"""Lessons, puzzles, the explorer and progress, through the server."""

from datetime import date, timedelta

import pytest
from fastapi.testclient import TestClient

import fewest
from fewest import api
from fewest.games.course import course
from fewest.learn import puzzles
from fewest.service import days, explorer
from fewest.store.database import open_database
from fewest.web.site import create_site
from tests.support.client import Person

pytestmark = pytest.mark.slow

CODE_DAY = date(2031, 3, 6)


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    """One server for all, since its solver processes take a while to start."""
    database = open_database(str(tmp_path_factory.mktemp("learning") / "fewest.db"))
    with TestClient(create_site(database)) as client:
        yield client


def page(person, path):
    reply = person.http.get(path, headers=person.headers)
    assert reply.status_code == 200
    return reply.text


def fitting_code(seen):
    turns = [f"{turn['move']}={turn['answer']}" for turn in seen["view"]["history"]]
    advice = fewest.hint("mastermind", turns)
    assert advice.left == 1
    return advice.move


def test_only_a_step_that_was_passed_is_recorded_and_only_for_its_player(ana, ben):
    def send(step, *moves):
        return ana.post("/api/learn/lessons/reading-keys", step=step, deal=0, moves=moves).json()

    assert send(1, "2,0")["state"] == "slipped"
    assert send(2, "1,1")["state"] == send(2, "1,1")["state"] == "passed"
    assert "data-passed='[2]'" in page(ana, "/learn/reading-keys")
    assert "data-passed='[]'" in page(ben, "/learn/reading-keys")


def test_the_daily_is_the_same_for_all_and_exists_only_from_its_day(ana, ben, monkeypatch):
    monkeypatch.setattr(days, "today", lambda: CODE_DAY)
    path = f"/api/learn/puzzles/{CODE_DAY}"
    seen = ana.http.get(path, headers=ana.headers).json()
    assert ana.http.get(f"/api/learn/puzzles/{CODE_DAY + timedelta(days=1)}").status_code == 404
    answer = fitting_code(seen)

    rows = {turn["move"] for turn in seen["view"]["history"]}
    wrong = ana.post(path, move=min({symbol * 4 for symbol in "123456"} - rows - {answer}))
    assert (wrong.json()["tries"], wrong.json()["boast"]) == (1, None)
    assert answer not in wrong.text + page(ana, f"/puzzles/{CODE_DAY}")
    solved = ana.post(path, move=answer).json()
    assert solved["boast"].endswith("✗ ✓ ○ 2/3")

    monkeypatch.setattr(days, "today", lambda: CODE_DAY + timedelta(days=5))
    assert ben.http.get(path, headers=ben.headers).json() == seen
    assert ana.http.get(path, headers=ana.headers).json() == solved
    assert ben.post(path, move=None).json()["view"]["secret"] == answer


def test_the_date_does_not_settle_the_daily():
    drawn = [puzzles.make(str(CODE_DAY), course().kind("code"), "easy").position for _ in range(3)]
    assert drawn[0] != drawn[1] or drawn[0] != drawn[2]


def test_progress_grades_each_game_once_and_advises_on_its_faults(ana):
    table = ana.play(ana.open("sorting", "easy", "me"), "AB", "AB", "BA", "01234")
    hidden = ana.play(ana.open("sorting", "me", "hard"), "01234")
    resigned = ana.play(ana.open("sorting", "easy", "me"), "AB")
    assert ana.post(f"/api/tables/{resigned['id']}/resign").is_success
    assert table["status"] == hidden["status"] == "over"
    assert "grading.js" in page(ana, "/progress")
    while ana.post("/api/learn/gradings").json()["waiting"]:
        pass
    shown = page(ana, "/progress")
    review = ana.http.get(f"/api/coach/tables/{table['id']}/review").json()["review"]
    assert "grading.js" not in shown
    assert f'oldest game first: {round(review["accuracy"])}"' in shown
    assert "Twice in your last game: a question whose answer you knew." in shown
    assert [one["id"] in shown for one in (table, hidden, resigned)] == [True, False, False]
    assert "2 matches are not counted here" in shown
    assert "leaves out matches that you resigned" in shown


def test_a_players_progress_is_exported_and_deleted_with_them(http):
    cy = Person(http, "Cy")
    cy.post("/api/learn/lessons/reading-keys", step=1, deal=0, moves=["1,1"])
    puzzle = cy.post("/api/learn/puzzles", kind="sweep", grade="hard").json()["id"]
    cy.post(f"/api/learn/puzzles/{puzzle}", move=None)
    exported = http.get("/api/me/export", headers=cy.headers).text
    assert "reading-keys" in exported
    assert puzzle in exported
    assert http.delete("/api/me", headers=cy.headers).is_success
    assert http.get(f"/api/learn/puzzles/{puzzle}").json()["boast"] is None


def test_a_devious_table_has_no_seal_and_keeps_its_roles_in_a_rematch(ana):
    table = ana.play(ana.open("mastermind", "easy", "me", devious=True, rows=2), "1111")
    assert (table["seal"], table["view"]["secret"]) == (None, None)
    table = ana.play(table, "1111")
    assert [turn["answer"] for turn in table["view"]["history"]] == ["0,0", "0,0"]
    assert (table["status"], table["seal"]) == ("over", None)
    again = ana.post(f"/api/tables/{table['id']}/rematch").json()
    assert again["seats"][0]["level"] == "easy"
    refused = ana.post("/api/tables", game="sorting", seats=["me", "me"], options={"devious": True})
    assert "Only the computer" in refused.json()["error"]


@pytest.mark.parametrize("board", ["mastermind-3", "bulls-and-cows-3", "sorting-4"])
def test_every_strategy_on_the_shelf_starts_as_the_rules_say(board):
    shelved = course().boards[board]
    rules = fewest.game(shelved.game)
    secrets = rules.board(rules.settle(shelved.options)).secret_count
    for strategy in shelved.strategies:
        solved = explorer.solved(board, strategy)
        start = api.read_position(shelved.game, shelved.options, [])
        groups = explorer.fork(start, solved["tree"]["move"])["groups"]
        assert sum(solved["histogram"]) == sum(group["secrets"] for group in groups) == secrets
        assert {g["answer"] for g in groups if not g["wins"]} == set(solved["tree"]["next"])


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("lessons/nothing", {"step": 1, "deal": 0, "moves": []}, 404, "nothing at this address"),
        ("lessons/pairs", {"step": 9, "deal": 0, "moves": []}, 400, "steps 1 to 4"),
        ("lessons/pairs", {"step": 1, "deal": 0, "moves": ["1122"] * 31}, 400, "moves"),
        ("lessons/pairs", {"step": 1, "deal": 0, "moves": ["x", "1122"]}, 400, "not a colour"),
        ("puzzles", {"kind": "code", "grade": "cruel"}, 400, "easy, medium or hard"),
        ("puzzles/%00", {"move": None}, 404, "nothing at this address"),
        ("puzzles/2020-01-01", {"move": None}, 404, "nothing at this address"),
        ("fork", {"game": "casino", "move": "pass"}, 400, "no secret"),
        ("fork", {"game": "mastermind", "moves": ["1122=3,1"], "move": "1111"}, 400, "no code"),
    ],
)
def test_bad_input_is_refused_with_its_cause(ana, path, body, status, words):
    reply = ana.post(f"/api/learn/{path}", **body)
    assert reply.status_code == status
    assert words in reply.json()["error"]


def test_these_routes_are_not_part_of_the_public_api(http):
    assert not [path for path in http.get("/openapi.json").json()["paths"] if "learn" in path]
