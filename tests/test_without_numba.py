"""Fewest where NumPy and Numba cannot be imported, in the command, the server and its workers."""

import json
import os
from importlib.metadata import version
from random import Random

import httpx
import pytest

import fewest
from fewest.games.course import course
from tests.support.client import Person
from tests.support.command import Server, run

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def blocked(tmp_path_factory):
    """An environment in which every Python process lacks them."""
    folder = tmp_path_factory.mktemp("blocked")
    (folder / "sitecustomize.py").write_text(
        "import sys; sys.modules.update(numpy=None, numba=None)"
    )
    return {"PYTHONPATH": str(folder)}


def reply_to(command, environment):
    return json.loads(run(*command.split(), "--json", env=environment).stdout)


def test_the_commands_fall_to_the_plain_engine(blocked):
    solved = reply_to("solve mastermind --pegs 3", blocked)
    assert (solved["total"], solved["optimal"], solved["game"]) == (854, True, "mastermind")
    assert (solved["options"]["pegs"], solved["version"]) == (3, version("fewest"))
    for strategy, total, worst in (("optimal", 5625, 6), ("optimal-worst", 5626, 5)):
        read = reply_to(f"solve mastermind --strategy {strategy}", blocked)
        assert (read["total"], read["worst"], "the books" in read["note"]) == (total, worst, True)
    advice = reply_to("hint bulls-and-cows 0123=0,1 --goal worst", blocked)
    assert (advice["left"], advice["guaranteed"], advice["exact"]) == (1440, 6, True)
    huge = reply_to("hint mastermind 11111111=1,0 --pegs 8 --colours 10", blocked)
    assert (huge["left"], huge["exact"]) == (8 * 9**7, False)
    assert (
        "needs NumPy and Numba" in reply_to("hint mastermind --engine compiled", blocked)["error"]
    )


def test_a_server_coaches_teaches_and_plays(blocked, tmp_path):
    lines = {
        "mastermind": ({}, "3456", ["1111", "2222", "3345", "3456"]),
        "bulls-and-cows": ({}, "7382", ["0123", "0124", "5678", "7382"]),
        "sorting": ({"columns": 8}, "10432765", ["AB", "AC", "CD"]),
        "perry": ({}, *perry_game()),
    }
    with (
        Server(tmp_path / "fewest.db", env=os.environ | blocked) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        ana = Person(http)
        for game, (options, secret, moves) in lines.items():
            body = {"game": game, "options": options, "secret": secret, "moves": moves}
            review = ana.post("/api/coach/review", **body).json()["review"]
            expected = fewest.review(game, secret, moves, **options)
            assert (review["exact"], review["accuracy"]) == (True, expected.accuracy)
        for lesson in course().lessons.values():
            for step in range(1, len(lesson.steps) + 1):
                path = f"/api/learn/lessons/{lesson.id}"
                assert ana.post(path, step=step, deal=1, moves=[]).status_code == 200

        table = ana.open("mastermind", "me", "hard", pegs=5, colours=8)
        table = ana.play(table, "87654")
        while table["status"] == "playing":
            table = ana.get(table)
        assert table["view"]["history"][0]["move"] == "11223"
        assert table["view"]["history"][-1]["move"] == "87654"


def perry_game():
    rules, random = fewest.game("perry"), Random(0)
    board = rules.board(rules.settle({}))
    return board.random_secret(random), [board.random_secret(random)]
