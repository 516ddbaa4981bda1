"""The static site's Python, without a browser."""

import asyncio
import json
import os
import subprocess
import sys
from datetime import timedelta

import pytest

from fewest.core.refusals import MistypedLink
from fewest.games.course import course
from fewest.learn.puzzle_kind import GRADES
from fewest.play.requests import NothingHere
from fewest.service.days import today
from fewest.service.solo import SoloServices
from fewest.static_site.worker import routing
from fewest.static_site.worker.inline_workers import InlineWorkers
from fewest.static_site.worker.seeded_puzzles import SeededLearningService
from fewest.static_site.worker.storage import BrowserStorage
from tests.support.key_value import MemoryStore

EVERY_PUZZLE = """
import json, random
from fewest.games.course import course
kinds, grades = course().kinds.values(), ("easy", "medium", "hard")
print(json.dumps([kind.generate(grade, random.Random("id")) for kind in kinds for grade in grades]))
"""


def learning():
    storage = BrowserStorage(MemoryStore())
    return SoloServices(storage, InlineWorkers(), learning=SeededLearningService).learning


def test_a_puzzles_id_gives_the_same_puzzle_in_another_browser():
    async def compare():
        ours, theirs = learning(), learning()
        for kind in course().kinds:
            made = await ours.new_puzzle(kind, GRADES[0])
            assert (made.kind, made.grade) == (kind, GRADES[0])
            assert await theirs.find_puzzle(made.id) == made
        day = today().isoformat()
        assert await ours.find_puzzle(day) == await theirs.find_puzzle(day)

    asyncio.run(compare())


@pytest.mark.slow
def test_no_puzzle_depends_on_the_order_of_a_set():
    drawn = [
        subprocess.check_output(
            [sys.executable, "-c", EVERY_PUZZLE], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    ]
    assert drawn[0] == drawn[1]
    assert len(json.loads(drawn[0])) == len(course().kinds) * len(GRADES)


@pytest.mark.parametrize("name", ["", "x", "0" * 12, (today() + timedelta(2)).isoformat()])
def test_an_unknown_or_future_puzzle_is_not_found(name):
    async def find():
        await learning().find_puzzle(name)

    with pytest.raises(NothingHere):
        asyncio.run(find())


def test_an_address_gives_a_function_its_arguments_by_type():
    def page(name: str, player, game: int | None = None, wide: bool = False):
        return name, player, game, wide

    def ask(address):
        function, texts = routing.find({"/a/{name}": page}, address)
        return asyncio.run(routing.call(function, texts, player="me"))

    assert ask("/a/b%20c?game=2&wide=on&name=x&player=x&utm=1") == ("b c", "me", 2, True)
    assert ask("/a/b") == ("b", "me", None, False)
    for query in ("game=two", "game=", "wide=perhaps"):
        with pytest.raises(MistypedLink):
            ask(f"/a/b?{query}")
    with pytest.raises(NothingHere):
        ask("/a/b/c")
