"""Daily games and challenges in the browser's store."""

import json
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from fewest.core.refusals import Unreadable
from fewest.service.solo import SoloServices
from fewest.static_site.worker.inline_workers import InlineWorkers
from fewest.static_site.worker.storage import PLAYER, BrowserStorage, challenge_links
from fewest.static_site.worker.transfer import export_data, import_data
from tests.static_site.storage.tabs import in_a_loop
from tests.support.clock import set_clock
from tests.support.key_value import MemoryStore

RELEASED = Path(__file__).parent / "released" / "entries-1-runs.json"
RELEASED_LINK = (
    "13IGI-U4DufcAKRarAR7-uSF8mHN4Af4lfTpbisDtJHLIRTuc2HwRdv5-H4J"
    "WyZVYw5L0C0DqtcO6VXV2rUqscJJmXgR7SFG3tEgJxHyBrqNrN4zRwhvtmSo"
)
SECRET_OF_THE_7TH = "3412"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    set_clock(monkeypatch, "2031-03-07T12:00Z")


@asynccontextmanager
async def browser(store):
    services = SoloServices(BrowserStorage(store), InlineWorkers())
    yield services
    await services.table_manager.close()


async def play_daily(store, *moves):
    async with browser(store) as services:
        table = await services.daily.start(PLAYER, "mastermind", {})
        for move in moves:
            table = await services.tables.move(table.id, PLAYER, move, table.version)
        return table, (await services.daily.standing(PLAYER, "mastermind")).record


@in_a_loop
async def test_released_runs_open_whole_and_survive_an_export():
    stored, imported = MemoryStore(json.loads(RELEASED.read_text())), MemoryStore()
    await import_data(imported, (await export_data(stored)).encode())
    for store in (stored, imported):
        table, record = await play_daily(store)
        assert (table.status, record.streak, record.distribution.found) == ("over", 2, {1: 1, 2: 1})
        async with browser(store) as services:
            taken = await services.challenges.take(RELEASED_LINK, PLAYER)
        assert taken.view["history"] == [{"move": "2222", "answer": "-b--"}]


def test_a_released_link_keeps_its_meaning_and_a_damaged_one_has_none():
    challenge = challenge_links.read(RELEASED_LINK)
    assert (challenge.secret, challenge.moves) == ("1231", ("1111", "1231"))
    assert (challenge.options["keys"], challenge.options["palette"]) == ("placed", "brown,grey,red")
    for end in range(len(RELEASED_LINK)):
        assert challenge_links.read(RELEASED_LINK[:end]) is None
    assert challenge_links.read(f"1é{RELEASED_LINK}") is None


@in_a_loop
async def test_of_two_games_on_one_day_the_first_to_end_counts():
    phone, tablet = MemoryStore(), MemoryStore()
    await play_daily(phone, "1111")
    await play_daily(tablet, "2222", "3333", SECRET_OF_THE_7TH)
    await import_data(phone, (await export_data(tablet)).encode())
    table, record = await play_daily(phone)
    assert (len(table.view["history"]), record.streak, record.distribution.found) == (3, 1, {3: 1})


@in_a_loop
async def test_an_import_refuses_a_daily_game_of_no_date():
    await play_daily(store := MemoryStore(), "1111")
    damaged = (await export_data(store)).replace("2031-03-07", "someday")
    with pytest.raises(Unreadable, match="cannot be imported"):
        await import_data(MemoryStore(), damaged.encode())
