"""Bounds the worth of a plan from above, by an easier game.

In the *free game* a guess may test any option in every cell, whatever tiles are left. So a retry
never helps there, a cell whose kind is certain has no bearing on the others, and a further test
never lowers the worth. A plan's *ceiling* is at least its worth if the free game followed it.

Ceilings are found for all sets of tiles at once. A *table* is one integer, with 64 bits for each
number of tiles of the first three kinds; the other cells hold the fourth. To add a cell that holds
some kind is then to shift the table.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from operator import itemgetter
from struct import Struct

from fewest.games.perry.kinds import members
from fewest.games.perry.plain.plans import ONE_IN, SLOTS, UNTESTED, slots_of
from fewest.games.perry.plain.positions import LABELS, RENAMED, name_of

_ENTRIES = [tiles[::-1] for tiles in product(range(4), repeat=3)]
_TABLE = Struct(f"<{len(_ENTRIES)}Q")
_ENTRY = 2**64 - 1


def _table(entries: Sequence[int]) -> int:
    return int.from_bytes(_TABLE.pack(*entries), "little")


def _entries(table: int) -> tuple[int, ...]:
    return _TABLE.unpack(table.to_bytes(_TABLE.size, "little"))


def _place(tiles: Sequence[int]) -> int:
    return tiles[0] + 4 * tiles[1] + 16 * tiles[2]


_HAS_ROOM = [_table([_ENTRY * (tiles[kind] < 3) for tiles in _ENTRIES]) for kind in range(3)]
_TOP_BITS = _table([2**63] * len(_ENTRIES))
_OTHER_BITS = _table([2**63 - 1] * len(_ENTRIES))
_ONLY_UNTESTED_PAIRS = 16**6


def ceiling(plan: int, tiles: Sequence[int], guesses: int, tries: int) -> int:
    """`tries` is the number of orientations that a cell gets to try, if this guess finds it."""
    return _ceilings(plan, guesses, tries) >> 64 * _place(tiles) & _ENTRY


def free_worth(cells: bytes, tiles: Sequence[int], guesses: int, tries: int) -> int:
    """Return the highest ceiling of a position in the free game, where no plan is unplayable."""
    return _free_worths(cells, guesses, tries) >> 64 * _place(tiles) & _ENTRY


@lru_cache(maxsize=1 << 15)
def _ceilings(plan: int, guesses: int, tries: int) -> int:
    """Return a plan's table, from those of the plans that lack its last cell."""
    later = min(tries, guesses - 1)
    if plan < _ONLY_UNTESTED_PAIRS:
        if not plan or not later:
            return int(not plan)
        cells = bytearray(16)
        for options, _, count in slots_of(plan):
            cells[options] = count
        return _free_worths(bytes(cells), guesses - 1, later)
    options, kind = slot = SLOTS[plan.bit_length() - 1 >> 2]
    others = plan - ONE_IN[slot]
    if kind == UNTESTED and options & options - 1:
        # Dropping each option in turn counts every layout twice or more, and only helps the player.
        narrowed = (others + ONE_IN[options ^ 1 << one, UNTESTED] for one in members(options))
        return sum(_ceilings(each, guesses, tries) for each in narrowed) >> 1 & _OTHER_BITS
    table = _ceilings(others, guesses, tries)
    if kind == UNTESTED:
        return later * _with_tile(table, options.bit_length() - 1)
    hit, missed = tries * _with_tile(table, kind), options ^ 1 << kind
    if missed & missed - 1:
        return hit + _ceilings(others + ONE_IN[missed, UNTESTED], guesses, tries)
    return hit + later * _with_tile(table, missed.bit_length() - 1) if missed else hit


def _with_tile(table: int, kind: int) -> int:
    return table if kind == 3 else (table & _HAS_ROOM[kind]) << (64 << 2 * kind)


@lru_cache(maxsize=1 << 13)
def _free_worths(cells: bytes, guesses: int, tries: int) -> int:
    _, label = name_of(cells)
    renamed = bytearray(16)
    for options, count in enumerate(cells):
        renamed[RENAMED[label][options]] = count
    entries = _highest_ceilings(bytes(renamed), guesses, tries)
    return _table(_renamed_entries(label, sum(cells))((*entries, 0)))


@cache
def _renamed_entries(label: int, cells: int) -> "itemgetter[tuple[int, ...]]":
    """Pick each entry from the table of the renamed cells, or from after its end if it has none."""
    places = []
    for three in _ENTRIES:
        tiles = (*three, cells - sum(three))
        renamed = [tiles[LABELS[label].index(kind)] for kind in range(4)]
        places.append(_place(renamed) if 0 <= tiles[3] <= 3 else len(_ENTRIES))
    return itemgetter(*places)


@lru_cache(maxsize=1 << 12)
def _highest_ceilings(cells: bytes, guesses: int, tries: int) -> tuple[int, ...]:
    plans = {0}
    for options, count in enumerate(cells):
        for _ in range(count):
            tests = [ONE_IN[options, kind] for kind in members(options)]
            plans = {plan + test for plan in plans for test in tests}
    highest = 0
    for plan in sorted(plans):
        table = _ceilings(plan, guesses, tries)
        # An entry keeps its top bit through the subtraction where the new table's is no lower.
        is_higher = (table | _TOP_BITS) - highest & _TOP_BITS
        highest ^= (highest ^ table) & is_higher - (is_higher >> 63)
    return _entries(highest)
