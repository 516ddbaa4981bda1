"""An import adds what is new, loses nothing, and changes nothing the second time."""

import asyncio
import json
from datetime import date
from math import inf
from random import Random

import pytest

from fewest.games.course import course
from fewest.learn.puzzle_kind import GRADES
from fewest.learn.puzzles import Puzzle
from fewest.play.goodies import GOODIES
from fewest.play.requests import Stale
from fewest.service.storage import StorageFailed
from fewest.static_site.worker.storage import PLAYER, BrowserStorage
from fewest.static_site.worker.transfer import erase_data, export_data, import_data
from tests.static_site.storage.tabs import in_a_loop, new, open_tab, play, play_on
from tests.support.key_value import MemoryStore

NOTHING = "Nothing in this file was new."
DAY = date(2031, 3, 6)


def browser(entries=()):
    store = MemoryStore(entries)
    return store, BrowserStorage(store, lambda table: "board")


async def carry(source, target):
    """Imports one store's export into another, twice, and returns what the first import said."""
    content = (await export_data(source)).encode()
    said, after = await import_data(target, content), dict(target.entries)
    assert (await import_data(target, content), target.entries) == (NOTHING, after)
    return said


async def logs(storage):
    tables = [await storage.history(PLAYER, is_over, 99, inf) for is_over in (True, False)]
    return sorted(table.log for some in tables for table in some)


@in_a_loop
async def test_a_longer_log_replaces_the_stored_one_and_an_open_tab_catches_up():
    home, at_home = browser()
    table = await play(at_home, new("t", "sorting", length=2), moves=3)
    away, on_the_road = browser(home.entries)
    table = await play_on(on_the_road, table)
    assert await carry(home, away) == NOTHING
    async with open_tab(at_home) as tab:
        await tab.tables.view("t", PLAYER)
        assert await carry(away, home) == "Added 1 game's later moves."
        assert (await tab.manager.get("t")).log == table.log
    assert "preview/t" not in home.entries
    assert await at_home.purse_of("me") == (2, 2)


@in_a_loop
async def test_a_game_played_on_in_two_browsers_is_kept_twice_however_often_files_cross():
    home, at_home = browser()
    start = await play(at_home, new("t"), moves=1)
    away, on_the_road = browser(home.entries)
    ours = await play_on(at_home, start, moves=1, seed=1)
    theirs = await play_on(on_the_road, start, moves=1, seed=2)
    assert await carry(away, home) == "Added 1 second version of a game."
    assert await at_home.load_table("t") == ours
    theirs = await play_on(on_the_road, theirs, moves=1)
    assert await carry(away, home) == "Added 1 game's later moves."
    assert await carry(home, away) == "Added 1 second version of a game."
    assert await carry(away, home) == NOTHING
    assert await logs(at_home) == await logs(on_the_road) == sorted([ours.log, theirs.log])


@in_a_loop
async def test_an_open_tab_cannot_write_over_another_copy_that_has_taken_its_table_s_place():
    (home, at_home), (away, on_the_road) = browser(), browser()
    ours = await play(at_home, new("t"), moves=2, seed=1)
    theirs = await play(on_the_road, new("t"), moves=2, seed=2)
    await erase_data(home)
    await carry(away, home)
    with pytest.raises(Stale, match="Reload"):
        await play_on(at_home, ours)
    assert await at_home.load_table("t", ours) == theirs


@pytest.mark.parametrize("here", ["untried", "open", "missed", "solved"])
@pytest.mark.parametrize("there", ["untried", "missed", "solved"])
@in_a_loop
async def test_two_puzzles_of_one_day_keep_the_solved_day_and_every_attempt(here, there):
    (home, at_home), (away, on_the_road) = browser(), browser()
    for seed, (storage, outcome) in enumerate([(at_home, here), (on_the_road, there)]):
        drawn = course().kind("code").generate("easy", Random(seed))
        await storage.add_puzzle(puzzle := Puzzle(str(DAY), "code", "easy", *drawn))
        moves = {"untried": [], "open": ["1234"], "missed": [None], "solved": [puzzle.answer]}
        for move in moves[outcome]:
            await storage.try_puzzle(PLAYER, puzzle, move)
    for source, target in [(away, home), (home, away), (away, home)]:
        assert await carry(source, target) in (NOTHING, "Added 1 puzzle.")
    for store, storage in [(home, at_home), (away, on_the_road)]:
        progress = await storage.load_progress(PLAYER, DAY)
        assert progress.streak == ("solved" in (here, there))
        assert progress.solved("code", "easy") == [here, there].count("solved")
        exported = json.loads(await export_data(store))
        assert exported["damaged"] == {}
        assert len(exported["puzzles"]) == max(1, 2 - [here, there].count("untried"))


@pytest.mark.parametrize("kind", course().kinds.values(), ids=course().kinds)
@in_a_loop
async def test_a_puzzle_of_every_kind_and_grade_can_be_carried_over(kind):
    store, storage = browser()
    for n, grade in enumerate(GRADES):
        await storage.add_puzzle(Puzzle(str(n), kind.id, grade, *kind.generate(grade, Random(n))))
    assert await carry(store, MemoryStore()) == "Added 3 puzzles."


@in_a_loop
async def test_points_spent_in_both_browsers_keep_both_goodies_and_leave_no_negative_balance():
    home, at_home = browser()
    await play(at_home, new("t", "sorting", length=6, columns=3))
    away, on_the_road = browser(home.entries)
    await at_home.buy("me", GOODIES["chips"])
    await at_home.pass_step(PLAYER, "pairs", 1)
    for name, step in [("sweets", 1), ("pencils", 2)]:
        await on_the_road.buy("me", GOODIES[name])
        await on_the_road.pass_step(PLAYER, "pairs", step)
    assert await carry(away, home) == "Added 1 lesson step and 2 goodies."
    assert await at_home.owned_goodies("me") == {"chips": True, "pencils": True, "sweets": False}
    assert await at_home.purse_of("me") == (0, 6)


@in_a_loop
async def test_an_import_mends_a_damaged_table():
    store, storage = browser()
    table = await play(storage, new("t"))
    backup, store.entries["table/t"] = MemoryStore(store.entries), "{"
    assert await carry(backup, store) == "Added 1 game."
    assert await storage.load_table("t") == table


@pytest.mark.parametrize("seed", range(5))
@in_a_loop
async def test_imports_and_moves_at_the_same_time_lose_nothing(seed):
    away, on_the_road = browser()
    start = await play(on_the_road, new("t"), moves=1)
    home = MemoryStore(away.entries, Random(seed))
    theirs = await play_on(on_the_road, start, moves=2)
    content = (await export_data(away)).encode()
    async with open_tab(BrowserStorage(home)) as tab:
        moved, *_ = await asyncio.gather(
            tab.tables.move("t", PLAYER, "6655", 1),
            import_data(home, content),
            import_data(home, content),
            return_exceptions=True,
        )
        stored = await logs(tab.storage)
    stored.remove(theirs.log)
    assert [log[-1].text for log in stored] == ([] if isinstance(moved, Stale) else ["6655"])


@in_a_loop
async def test_an_import_into_a_full_store_adds_nothing():
    (store, storage), full = browser(), MemoryStore()
    await play(storage, new("t"))
    await storage.pass_step(PLAYER, "pairs", 1)
    full.failure = "The storage is full."
    with pytest.raises(StorageFailed, match="full"):
        await carry(store, full)
    (commit,) = (changes for call, changes in full.calls if call == "commit")
    assert {"table/t", "lesson/pairs"} <= commit.keys()
