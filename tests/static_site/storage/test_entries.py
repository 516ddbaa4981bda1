"""What the store holds: previews, summaries, the review cache, and entries that cannot be read."""

import json
from dataclasses import replace
from math import inf

import pytest

from fewest.core.refusals import Illegal
from fewest.play import seating
from fewest.play.goodies import GOODIES
from fewest.play.grading import GameKey, Grade, GradedReview
from fewest.play.progress import TABLES_GRADED
from fewest.play.requests import NotFound
from fewest.service.storage import StorageFailed
from fewest.static_site.worker.storage import PLAYER, BrowserStorage, reviews
from fewest.static_site.worker.transfer import export_data, import_data
from tests.static_site.storage.tabs import START, in_a_loop, new, open_tab, play, play_on, save
from tests.support.key_value import MemoryStore

NEWER = '{"format":2,"value":"anything"}'


async def two_games():
    store = MemoryStore()
    storage = BrowserStorage(store)
    await play(storage, new("a", "sorting", columns=3))
    await play(storage, new("b", "sorting", columns=3, at=START + 100))
    return store, storage


async def finished(storage, most=10):
    return [table.id for table in await storage.history(PLAYER, True, most, inf)]


def review(accuracy, is_final):
    return GradedReview({"lines": [accuracy]}, Grade(4, accuracy, {}, False, is_final))


@in_a_loop
async def test_a_preview_is_written_and_deleted_in_the_commit_of_its_table():
    store = MemoryStore()
    storage = BrowserStorage(store, lambda table: None if table.status == "over" else "board")
    await play(storage, new("t"))
    commits = [changes for call, changes in store.calls if call == "commit"]
    assert all(changes.keys() == {"table/t", "summary/t", "preview/t"} for changes in commits)
    assert [changes["preview/t"] for changes in commits[-2:]] == ["board", None]


@in_a_loop
async def test_lists_of_2000_tables_read_no_log_but_those_that_they_return():
    store, storage = await two_games()
    for n in range(2000):
        store.entries |= {
            f"{kind}/n{n}": store.entries[f"{kind}/a"] for kind in ("table", "summary")
        }
    store.calls.clear()
    assert await storage.purse_of("me") == (2002, 2002)
    assert len(await storage.ungraded_tables(PLAYER)) == TABLES_GRADED
    assert len(await storage.revisions([f"n{n}" for n in range(2000)])) == 2000
    assert await finished(storage, 1) == ["b"]
    assert len(store.calls) < 10
    assert [key for _, key in store.calls if "table/".startswith(key[:6])] == ["table/b"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:50],
        lambda text: "[]",
        lambda text: '{"format":1,"value":{}}',
        lambda text: text.replace('["move",1,"', '["move",1,"??'),
    ],
)
@in_a_loop
async def test_a_damaged_table_leaves_the_others_and_the_export_working(spoil):
    store, storage = await two_games()
    store.entries["table/b"] = spoilt = spoil(store.entries["table/b"])
    async with open_tab(storage) as tab:
        assert await tab.learning.grade_some(PLAYER) == 0
        progress = await tab.learning.latest_progress(PLAYER)
        with pytest.raises(NotFound, match="damaged"):
            await tab.tables.view("b", PLAYER)
    assert ([result.table for result in progress.results], progress.waiting) == (["a"], 0)
    assert await finished(BrowserStorage(store), 1) == ["a"]
    exported = await export_data(store)
    assert json.loads(exported)["damaged"] == {"table/b": spoilt}
    said = await import_data(MemoryStore(), exported.encode())
    assert said == "Added 1 game. 1 damaged entry stayed in the file."


@in_a_loop
async def test_other_damaged_entries_are_made_again_or_passed_over():
    store, storage = await two_games()
    keys = "summary/b grading/a grades/a review/a/1/1 reviews goodies lesson/x puzzle/ab"
    store.entries |= dict.fromkeys(keys.split(), '{"format":1,"value":7}')
    async with open_tab(storage) as tab:
        await tab.learning.grade_some(PLAYER)
        assert len((await tab.learning.latest_progress(PLAYER)).results) == 2
        assert (await tab.rewards.shop(PLAYER)).balance == 2
    assert await finished(storage) == ["b", "a"]
    assert await storage.find_puzzle("ab") is None


@pytest.mark.parametrize("key", ["table/t", "summary/t", "lesson/pairs", "goodies"])
@in_a_loop
async def test_an_entry_of_a_newer_format_is_refused_and_left_untouched(key):
    store = MemoryStore()
    storage = BrowserStorage(store)
    table = await play(storage, new("t"), moves=2)
    exported = await export_data(store)
    store.entries[key] = NEWER
    before = dict(store.entries)
    change = {
        "lesson/pairs": lambda: storage.pass_step(PLAYER, "pairs", 1),
        "goodies": lambda: storage.buy("me", GOODIES["sweets"]),
    }.get(key, lambda: play_on(storage, table))
    for work in (change, lambda: import_data(store, exported.encode())):
        with pytest.raises(StorageFailed, match=r"newer Fewest.*Reload"):
            await work()
    assert store.entries == before


@in_a_loop
async def test_a_table_of_a_game_that_is_gone_is_unlisted_but_kept_and_exported():
    store, storage = await two_games()
    for key in ("table/b", "summary/b"):
        store.entries[key] = store.entries[key].replace('"sorting"', '"nim"')
    with pytest.raises(NotFound, match="nim, is no longer installed"):
        await storage.load_table("b")
    assert await finished(storage) == await storage.ungraded_tables(PLAYER) == ["a"]
    exported, other = await export_data(store), MemoryStore()
    assert "cannot show 1 of" in await import_data(other, exported.encode())
    assert json.loads(await export_data(other)) == json.loads(exported)
    assert await BrowserStorage(other).purse_of("me") == (2, 2)


@in_a_loop
async def test_only_the_latest_reviews_are_kept_but_all_their_grades(monkeypatch):
    monkeypatch.setattr(reviews, "REVIEWS_KEPT", 2)
    _, storage = await two_games()
    keys = [GameKey("a", 1, 1), GameKey("a", 2, 1), GameKey("b", 1, 1)]
    for key in keys:
        await storage.keep_review(key, review(50, True))
    assert [bool(await storage.find_review(key)) for key in keys] == [False, True, True]
    await storage.keep_review(keys[0], review(10, False))
    assert await storage.grades_at(["a", "b"]) == dict.fromkeys(keys, review(50, True).grade)


@in_a_loop
async def test_a_final_review_stays_until_the_edition_changes(monkeypatch):
    (_, storage), key = await two_games(), GameKey("a", 1, 1)
    for one in (review(10, False), review(20, True), review(30, True)):
        await storage.keep_review(key, one)
    assert await storage.find_review(key) == review(20, True)
    monkeypatch.setattr(reviews, "REVIEW_EDITION", reviews.REVIEW_EDITION + 1)
    assert (await storage.find_review(key), await storage.grades_at(["a"])) == (None, {})
    await storage.keep_review(key, review(40, False))
    assert await storage.grades_at(["a"]) == {key: review(40, False).grade}


@in_a_loop
async def test_what_needs_other_people_is_refused():
    store, storage = await two_games()
    table, before = await storage.load_table("a"), dict(store.entries)
    for work in (
        storage.add_table(new("c", seats=("me", "open"))),
        save(storage, table, seating.offer_rematch(table, PLAYER, "next", START)),
        save(storage, table, replace(table, chat=table.chat._replace(said=1))),
        storage.report_message("a", PLAYER, 1),
    ):
        with pytest.raises(Illegal, match="needs a Fewest server"):
            await work
    assert store.entries == before
