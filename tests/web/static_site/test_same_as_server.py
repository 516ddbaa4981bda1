"""The same requests go to a real server and to the static site, and get the same replies."""

import json
import sqlite3
import sys
from contextlib import closing
from random import Random

import httpx
import pytest
from playwright.sync_api import expect

from fewest import games
from fewest.games.course import course
from tests.support.client import Person
from tests.support.command import Server
from tests.support.static_site import FileHost, SiteVisit

GUESSING = ["mastermind", "bulls-and-cows", "sorting", "perry"]
_LOG = """SELECT kind, seat, text, based_on, at, salt FROM entries
WHERE table_id = ? ORDER BY version"""
_WITH_SEEDED_CHANCE = """import random, runpy
from fewest.service.tables import bot_runner
bot_runner.SystemRandom = lambda: random.Random(7)
runpy.run_module("fewest", run_name="__main__")"""


def unsalted(data):
    """Each side draws its own salt for a seal, and so has its own commitment."""
    if isinstance(data, dict):
        drawn = {"salt", "commitment"}
        return {key: bool(one) if key in drawn else unsalted(one) for key, one in data.items()}
    return list(map(unsalted, data)) if isinstance(data, list | tuple) else data


class Both:
    """Tables go by the ids that they have on the server."""

    def __init__(self, site, http, database):
        self.site, self.player, self.database = site, Person(http, "Player"), database
        self.site_ids = {}

    def from_server(self, path, body=None):
        method = "GET" if body is None else "POST"
        reply = self.player.http.request(method, path, json=body, headers=self.player.headers)
        return reply.status_code, reply.json()

    def ask(self, path, body=None, refused=False):
        """The reply, which must be the same on both sides."""
        theirs, site_path = self.from_server(path, body), path
        for server_id, site_id in self.site_ids.items():
            site_path = site_path.replace(server_id, site_id)
        ours = self.site.exchange(site_path, body)
        if path == "/api/tables" and ours[0] == theirs[0] == 200:
            self.site_ids[theirs[1]["id"]] = ours[1]["id"]
        text = json.dumps(ours)
        for server_id, site_id in self.site_ids.items():
            text = text.replace(site_id, server_id)
        assert unsalted(json.loads(text)) == unsalted(theirs), (path, body)
        assert (theirs[0] != 200) == refused, (path, body, theirs)
        return theirs[1]

    def open(self, game, *seats, **options):
        return self.ask("/api/tables", terms(game, *seats, **options))

    def move(self, table, move):
        return self.ask(f"/api/tables/{table['id']}/moves", moving(table, move))

    def hint(self, table):
        """Asks for every step of a hint, and gives the table after that."""
        self.ask(f"/api/coach/tables/{table['id']}/hints", {"version": table["version"], "step": 3})
        return self.ask(f"/api/tables/{table['id']}")

    def copy_to_site(self, table):
        """Imports the server's stored log, which holds its shuffles and its bots' choices."""
        seats = [seat["level"] or "me" for seat in table["seats"]]
        twin = self.site.request("/api/tables", terms(table["game"], *seats, **table["options"]))
        export = json.loads(self.site.request("/api/me/export"))
        with closing(sqlite3.connect(self.database)) as connection:
            log = connection.execute(_LOG, [table["id"]]).fetchall()
        record = export["tables"][twin["id"]] | {"origin": table["id"], "log": log}
        file = json.dumps(export | {"tables": {table["id"]: record}})
        assert self.site.exchange("/api/me/import", file=file) == (200, "Added 1 game.")


def terms(game, *seats, **options):
    return {"game": game, "seats": seats, "options": options, "games": 1}


def moving(table, move):
    return {"move": move, "version": table["version"]}


def easy_move(table, random):
    return games.bot(table["game"], "easy")(table["view"], random)


@pytest.fixture(scope="module")
def site(browser, site_folder):
    with FileHost(site_folder) as host:
        person = SiteVisit(browser, host.url)
        person.page.goto("guide/")
        yield person
        person.page.context.close()
    assert person.faults == []


@pytest.fixture(scope="module")
def seeded_server(tmp_path_factory):
    """Its shuffles and its bots' choices are the same in every run."""
    command = [sys.executable, "-c", _WITH_SEEDED_CHANCE]
    with Server(tmp_path_factory.mktemp("seeded") / "fewest.db", command) as running:
        yield running


@pytest.fixture
def both(site, seeded_server):
    with httpx.Client(base_url=seeded_server.url, timeout=120) as http:
        yield Both(site, http, seeded_server.db)


@pytest.mark.parametrize("name", GUESSING)
def test_a_seeded_game_has_the_same_tables_hints_review_and_help(both, name):
    table, random = both.open(name, "me", "me", hints=True), Random(7)
    while table["status"] == "playing":
        move, history = easy_move(table, random), table["view"]["history"]
        if len(history) == 2:
            table = both.hint(table)
            again = moving(table, history[-1]["move"])
            assert both.ask(f"/api/coach/tables/{table['id']}/warnings", again)
            table = both.ask(f"/api/tables/{table['id']}")
        table = both.move(table, move)
    review = both.ask(f"/api/coach/tables/{table['id']}/review")
    assert review["review"]["exact"]
    assert review["hints"] > 1

    history, board = table["view"]["history"], {"game": name, "options": {}}
    moves = [turn["move"] for turn in history]
    both.ask("/api/coach/review", board | {"secret": review["secret"], "moves": moves[:2]})
    turns = [f"{turn['move']}={turn['answer']}" for turn in history]
    for known in (0, 2):
        both.ask("/api/coach/help", board | {"moves": turns[:known]})
    both.ask("/api/learn/fork", board | {"moves": turns[:1], "move": moves[1]})


def test_a_game_of_sortingcasino_from_one_shuffle_has_the_same_tables_hints_and_reviews(both):
    table, random = both.player.open("casino", "me", "me", window=0, hints=True), Random(7)
    both.copy_to_site(table)
    table = both.hint(both.ask(f"/api/tables/{table['id']}"))
    while table["status"] == "playing":
        table = both.move(table, easy_move(table, random))
    for seat in (0, 1):
        both.ask(f"/api/coach/tables/{table['id']}/review?seat={seat}")


@pytest.mark.parametrize(
    ("seats", "options"), [(["easy", "me", "medium"], {}), (["hard", "me"], {"devious": True})]
)
def test_the_log_of_a_game_against_the_computer_replays_the_same(both, seats, options):
    table, random = both.player.open("mastermind", *seats, rows=4, **options), Random(7)
    while table["status"] == "playing":
        is_to_move = table["seat"] in table["to_move"]
        table = both.player.play(table, easy_move(table, random)) if is_to_move else table
        table = both.player.get(table)
    both.copy_to_site(table)
    assert both.site.request(f"/api/tables/{table['id']}") == table
    assert both.ask(f"/api/coach/tables/{table['id']}/review")["review"]["exact"]


def test_every_lesson_step_is_dealt_and_judged_the_same(both):
    for name, lesson in course().lessons.items():
        for step in range(1, len(lesson.steps) + 1):
            path, dealt = f"/api/learn/lessons/{name}", {"step": step, "deal": 2**32 - step}
            scene = both.ask(path, dealt | {"moves": []})
            both.ask(path, dealt | {"moves": [scene["model"] or "?"]})


def test_the_helper_mends_a_clash_in_the_same_way(both):
    turns = {"game": "mastermind", "options": {}, "moves": ["1122=3,0", "3344=2,1"]}
    assert "contradict each other" in json.dumps(both.ask("/api/coach/help", turns))


def test_the_referee_gives_the_same_film_and_evidence(both):
    both.ask("/api/casino/film?algorithm=merge-sort&keys=3,1,2,1")
    both.ask("/api/casino/facts?algorithm=heap-sort&card=stable")


def test_bad_input_is_refused_with_the_same_status_and_sentence(both):
    table = both.move(both.open("bulls-and-cows", "me", "me", hints=True), "0395")
    own, coach = f"/api/tables/{table['id']}", f"/api/coach/tables/{table['id']}"
    board = {"game": "mastermind", "options": {}}
    for path, body in [
        ("/api/tables", terms("mastermind", "me", "easy") | {"games": 0}),
        ("/api/tables", terms("mastermind", "me")),
        ("/api/tables", terms("mastermind", "me", "genius")),
        ("/api/tables", terms("mastermind", "me", "easy", pegs=99)),
        ("/api/tables", terms("mastermind", "me", "easy", colours=3, no_repeats=True)),
        ("/api/tables", terms("sorting", "me", "easy", pegs=4)),
        ("/api/tables/unknown", None),
        (f"{own}/moves", moving(table, "8487")),
        (f"{own}/moves", moving(table, "<b>é")),
        (f"{own}/moves", moving(table, "1" * 5_000)),
        (f"{own}/moves", {"move": "0123", "version": 0}),
        (f"{own}/moves", moving(table, "0123") | {"seat": 0}),
        (f"{own}/undo", {"version": table["version"]}),
        (f"{coach}/review", None),
        (f"{coach}/review?game=7", None),
        (f"{coach}/hints", {"version": 0, "step": 1}),
        (f"{coach}/warnings", moving(table, "11")),
        ("/api/coach/help", board | {"moves": ["1192=1,0"]}),
        ("/api/coach/help", board | {"moves": ["1122"]}),
        ("/api/coach/help", board | {"game": "casino", "moves": []}),
        ("/api/coach/review", board | {"secret": "9999", "moves": ["1122"]}),
        ("/api/coach/review", board | {"secret": "1122", "moves": ["1122", "1123"]}),
        ("/api/coach/read", board | {"moves": ["112"]}),
        ("/api/learn/lessons/unknown", {"step": 1, "deal": 0, "moves": []}),
        ("/api/learn/lessons/pairs", {"step": 9, "deal": 0, "moves": []}),
        ("/api/learn/puzzles", {"kind": "code", "grade": "fiendish"}),
        ("/api/learn/puzzles/2999-01-01", None),
        ("/api/learn/puzzles/unknown", None),
        ("/api/goodies/sweets/wear", {}),
        ("/api/goodies/unknown/buy", {}),
        ("/api/casino/film?algorithm=quiksort&keys=1,2", None),
        ("/api/casino/film?algorithm=quick-sort&keys=1,b", None),
    ]:
        assert both.ask(path, body, refused=True)["error"]


@pytest.mark.parametrize(
    "link",
    [
        "mastermind/?pegs=5&colours=8&secret=12345&moves=11223",
        "mastermind/?pegs=8&colours=10&secret=12345678&moves=11223344",
        "sorting/?columns=10&secret=9014237856&moves=AB+AC",
    ],
)
def test_a_board_too_large_for_the_plain_solver_gets_estimates_that_say_so(site, link):
    site.page.goto(f"review/{link}")
    expect(site.page.locator("main")).to_contain_text("figures marked ≈ are estimates")
