"""Several tabs on one store, and a store that fails."""

import asyncio
from random import Random

import pytest

from fewest.core.refusals import Refusal
from fewest.games.course import course
from fewest.learn.puzzles import Puzzle
from fewest.play.goodies import GOODIES
from fewest.play.requests import Stale
from fewest.service.storage import StorageFailed
from fewest.service.tables.table_manager import NoSuchTable
from fewest.static_site.worker.storage import PLAYER, BrowserStorage
from fewest.static_site.worker.transfer import erase_data
from tests.static_site.storage.tabs import in_a_loop, new, open_tab, play
from tests.support.key_value import MemoryStore

seeded = pytest.mark.parametrize("seed", range(5))


@seeded
@in_a_loop
async def test_two_tabs_that_race_store_every_accepted_move_once(seed):
    store, accepted = MemoryStore(random=Random(seed)), []

    async def guess_on(tab, first):
        for second in "123456" * 9:
            seen = await tab.tables.view("t", PLAYER)
            if seen.status == "over":
                break
            try:
                await tab.tables.move("t", PLAYER, f"{first}{second}{first}{second}", seen.version)
            except Refusal:
                continue
            accepted.append(f"{first}{second}{first}{second}")
        return seen

    async with open_tab(BrowserStorage(store)) as one, open_tab(BrowserStorage(store)) as other:
        await one.tables.add(new("t"))
        last_seen = await asyncio.gather(guess_on(one, 1), guess_on(other, 2))
    table = await BrowserStorage(store).load_table("t")
    assert sorted(entry.text for entry in table.log if entry.seat == 1) == sorted(accepted)
    assert [seen.version for seen in last_seen] == [table.version] * 2
    assert (await BrowserStorage(store).purse_of(PLAYER.id)).earned == 1
    assert store.conflicts


@seeded
@in_a_loop
async def test_tabs_that_buy_at_once_cannot_overspend(seed):
    store = MemoryStore(random=Random(seed))
    await play(BrowserStorage(store), new("t", "sorting", length=4, columns=3))
    buying = (BrowserStorage(store).buy("me", GOODIES[name]) for name in ("sweets", "pencils"))
    outcomes = await asyncio.gather(*buying, return_exceptions=True)
    assert sorted(map(str, outcomes)) == ["None", "That costs 3 points, and you have 1."]
    assert await BrowserStorage(store).purse_of("me") == (1, 4)


@seeded
@in_a_loop
async def test_steps_and_tries_made_at_once_all_count(seed):
    store = MemoryStore(random=Random(seed))
    puzzle = Puzzle("ab", "code", "easy", *course().kind("code").generate("easy", Random(1)))
    await BrowserStorage(store).add_puzzle(puzzle)
    await asyncio.gather(
        *(BrowserStorage(store).pass_step(PLAYER, "pairs", step) for step in (1, 2, 3)),
        *(BrowserStorage(store).try_puzzle(PLAYER, puzzle, move) for move in ("1234", "4321")),
    )
    storage = BrowserStorage(store)
    assert (await storage.load_progress(PLAYER, None)).steps == {"pairs": {1, 2, 3}}
    assert sorted((await storage.attempt_at(PLAYER, "ab")).tries) == ["1234", "4321"]


@in_a_loop
async def test_a_move_that_cannot_be_stored_is_not_shown_and_can_be_made_again():
    store = MemoryStore()
    async with open_tab(BrowserStorage(store, lambda table: str(table.version))) as tab:
        seen = await tab.tables.add(new("t"))
        before, store.failure = dict(store.entries), "The storage is full."
        async with tab.manager.watch("t", PLAYER) as updates:
            updates.get_nowait()
            with pytest.raises(StorageFailed, match="full"):
                await tab.tables.move("t", PLAYER, "1122", seen.version)
            assert updates.empty()
        assert (await tab.tables.view("t", PLAYER), store.entries) == (seen, before)
        store.failure = None
        moved = await tab.tables.move("t", PLAYER, "1122", seen.version)
    assert store.entries["preview/t"] == str(moved.version) == str(seen.version + 1)


@in_a_loop
async def test_a_tab_that_was_open_during_an_erasure_brings_nothing_back():
    store = MemoryStore()
    async with open_tab(BrowserStorage(store)) as tab:
        seen = await tab.tables.add(new("t"))
        await erase_data(store)
        with pytest.raises(NoSuchTable):
            await tab.tables.move("t", PLAYER, "1122", seen.version)
        with pytest.raises(Stale):
            await tab.storage.add_grading(PLAYER, "t", [])
    assert store.entries == {}
