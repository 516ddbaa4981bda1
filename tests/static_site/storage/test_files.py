"""Files as people save them are imported, and a bad one is refused whole, with its cause."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from fewest.core.limits import IMPORT_BYTES
from fewest.core.refusals import Unreadable
from fewest.static_site.worker.storage import BrowserStorage
from fewest.static_site.worker.transfer import import_data
from tests.static_site.storage.tabs import in_a_loop
from tests.support.key_value import MemoryStore

RELEASED = (Path(__file__).parent / "released" / "export-1.json").read_text()
TABLE, PUZZLE = ("tables", "mastermind"), ("puzzles", "2027-01-15")


def small_export():
    data = json.loads(RELEASED)
    data["tables"] = {"mastermind": data["tables"]["mastermind"]}
    data["puzzles"] = {PUZZLE[1]: data["puzzles"][PUZZLE[1]]}
    return data


def edited(*path, to):
    data = small_export()
    reduce(getitem, path[:-1], data)[path[-1]] = to
    return json.dumps(data).encode()


def reversed_keys(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(pairs[::-1])))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=4).replace("\n", "\r\n").encode(),
        lambda text: reversed_keys(text).encode(),
    ],
)
@in_a_loop
async def test_a_file_saved_another_way_gives_the_same_entries(save):
    plain, other, text = MemoryStore(), MemoryStore(), json.dumps(small_export())
    assert await import_data(other, save(text)) == await import_data(plain, text.encode())
    assert other.entries == plain.entries


BAD_FILES = [
    (b"", "is empty"),
    (RELEASED.encode()[:500], "breaks off or is wrong at line"),
    (b"\x89PNG\r\n\x1a\n", "not Unicode text"),
    (b"[" * 200_000, "nested too deeply"),
    (b"1" * 5000, "number that is too long"),
    (b"[1, 2]", "not an export"),
    (b'{"tables": {}, "tables": {}}', "'tables' twice"),
    (b'{"format": 1, "player": {}, "rooms": [], "tables": []}', "from a Fewest server"),
    (b'{"format": 1, "game": "mastermind", "options": {}, "tree": {}}', "strategy file"),
    (edited("format", to=2), "newer Fewest"),
    (edited("extra", to=2), "unknown key 'extra'"),
    (edited("tables", "../x", to={}), "tables has the key '../x'"),
    (edited(*TABLE, to={}), "tables.mastermind lacks the key"),
    (edited(*TABLE, "created", to=float("nan")), "created must be a time"),
    (edited(*TABLE, "log", 1, 4, to=1e18), r"log\[1\]\[4\] must be a time"),
    (edited(*TABLE, "games", to=True), "games must be a whole number"),
    (edited(*TABLE, "seats", 0, to="open"), r"seats\[0\] must be me, easy"),
    (edited(*TABLE, "seats", to=["me"]), "The game 'mastermind' cannot be imported"),
    (edited(*TABLE, "options", "pegs", to=99), "pegs must be from"),
    (edited(*TABLE, "log", 1, 2, to="9999"), "Entry 2 in the log of the game 'mastermind'"),
    (edited(*TABLE, "log", 1, 2, to="\ud800"), "must be a line"),
    (edited(*TABLE, "log", 1, 1, to=0), "Entry 2"),
    (edited(*TABLE, "log", 1, 1, to=7), "no seat 7"),
    (edited(*TABLE, "log", 1, 3, to=7), "responds to a later entry"),
    (edited(*TABLE, "log", 1, 0, to="rematch"), "must be move, undo"),
    (edited(*TABLE, "log", 2, 0, to="undo"), "none can be taken back"),
    (edited(*TABLE, "log", 0, 0, to="resign"), "No person has seat 0"),
    (edited("lessons", "pairs", to=[0]), r"lessons.pairs\[0\] must be"),
    (edited("goodies", "sweets", "paid", to=-5), "paid must be"),
    (edited("goodies", "crown", to={"paid": 1, "worn": True}), "goodie 'crown'"),
    (edited(*PUZZLE, "kind", to="riddle"), "no puzzle 'riddle'"),
    (edited(*PUZZLE, "position", to={}), "does not fit its game's rules"),
    (edited(*PUZZLE, "position", "turns", to=[["1111", "0,0"]] * 99), "at most 400"),
    (edited(*PUZZLE, "position", "turns", to=[]), "not the one answer"),
    (edited(*PUZZLE, "position", "columns", to=10**6), "no number above 20"),
    (edited(*PUZZLE, "tries", to=[]), "does not follow from its tries"),
    (edited(*PUZZLE, "tries", 0, to="x"), "The puzzle '2027-01-15' cannot be imported"),
]


@pytest.mark.parametrize(("content", "cause"), BAD_FILES, ids=[cause for _, cause in BAD_FILES])
@in_a_loop
async def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_stored(content, cause):
    store = MemoryStore()
    with pytest.raises(Unreadable, match=cause):
        await import_data(store, content)
    assert store.entries == {}


@in_a_loop
async def test_a_file_past_the_limit_is_refused_for_its_size():
    with pytest.raises(Unreadable, match="at most 64 MB"):
        await import_data(MemoryStore(), bytes(IMPORT_BYTES + 1))


@in_a_loop
async def test_points_come_from_the_log_and_not_from_what_the_file_claims():
    store = MemoryStore()
    await import_data(store, edited(*TABLE, "points", to=40))
    assert (await BrowserStorage(store).purse_of("me")).earned == 1
