"""What a release stored or exported opens whole. The files in `released/` are never changed."""

import json
from datetime import date
from math import inf
from pathlib import Path

import pytest

from fewest.static_site.worker.storage import PLAYER, BrowserStorage
from fewest.static_site.worker.storage.entries import STORAGE_FORMAT
from fewest.static_site.worker.transfer import export_data, import_data
from fewest.static_site.worker.transfer.export_file import EXPORT_FORMAT
from tests.static_site.storage.tabs import in_a_loop, open_tab, play_on
from tests.support.key_value import MemoryStore

RELEASED = Path(__file__).parent / "released"
FINISHED = ["resigned", "casino", "perry", "sorting", "bulls-and-cows", "mastermind"]


def stored(number):
    return MemoryStore(json.loads((RELEASED / f"entries-{number}.json").read_text()))


async def check_whole(store):
    storage, exported = BrowserStorage(store), json.loads((RELEASED / "export-1.json").read_text())
    finished = await storage.history(PLAYER, True, 99, inf)
    (unfinished,) = await storage.history(PLAYER, False, 99, inf)
    assert [table.id for table in finished] == FINISHED
    for table in (*finished, unfinished):
        assert list(map(list, table.log)) == exported["tables"][table.id]["log"]
    progress = await storage.load_progress(PLAYER, date(2027, 1, 15))
    assert (progress.steps, progress.streak, len(progress.puzzles)) == ({"pairs": {1}}, 1, 2)
    async with open_tab(storage) as tab:
        scenes = [await tab.learning.view_puzzle(name, PLAYER) for name in exported["puzzles"]]
    assert [scene["state"] for scene in scenes] == ["passed", "failed", "open"]
    assert await storage.owned_goodies("me") == {"sweets": True}
    assert await storage.purse_of("me") == (2, 5)
    assert json.loads(await export_data(store))["damaged"] == {}
    assert (await play_on(storage, unfinished)).status == "over"


@pytest.mark.parametrize("number", range(1, STORAGE_FORMAT + 1))
@in_a_loop
async def test_the_entries_of_each_format_open_whole(number):
    store = stored(number)
    progress = await BrowserStorage(store).load_progress(PLAYER, date(2027, 1, 15))
    assert ([result.game for result in progress.results], progress.left_out) == (FINISHED[:0:-1], 1)
    await check_whole(store)


@pytest.mark.parametrize("number", range(1, EXPORT_FORMAT + 1))
@in_a_loop
async def test_the_export_of_each_format_opens_whole(number):
    store = MemoryStore()
    said = await import_data(store, (RELEASED / f"export-{number}.json").read_bytes())
    assert said == "Added 7 games, 1 lesson step, 3 puzzles and 1 goodie."
    await check_whole(store)


@in_a_loop
async def test_the_present_formats_are_those_of_the_latest_files():
    exported = json.loads(await export_data(stored(STORAGE_FORMAT)))
    assert exported == json.loads((RELEASED / f"export-{EXPORT_FORMAT}.json").read_text())
