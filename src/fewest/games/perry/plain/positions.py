"""Holds a position in one integer, so that a hit or a miss is one addition.

From the low end, the integer has three rows of bytes. The first counts the open cells with each set
of options. The second has 128 plus the *spare* tiles of each set of kinds: its tiles, less the
cells that are confined to it. The third counts the tiles left of each kind. By Hall's theorem some
layout fits unless a spare count is negative, which clears the top bit of its byte.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from operator import mul
from struct import Struct

from fewest.games.perry.kinds import ANY_KIND, Kinds, members

_SETS = range(ANY_KIND + 1)
_SPARE = [1 << 8 * (16 + kinds) for kinds in _SETS]

CELL = [
    (1 << 8 * options) - sum(_SPARE[kinds] for kinds in _SETS if not options & ~kinds)
    for options in _SETS
]
"""What a cell with these options adds to a position."""
TILE = [
    (1 << 8 * (32 + kind)) + sum(_SPARE[kinds] for kinds in _SETS if kinds >> kind & 1)
    for kind in range(4)
]
"""What a tile of this kind adds to a position."""
FITS = 128 * sum(_SPARE)
"""Some layout fits a position that has all these bits. By itself it is the empty position."""

LABELS = list(permutations(range(4)))
"""The ways to rename the kinds."""
RENAMED = [
    [sum(1 << label[kind] for kind in members(options)) for options in _SETS] for label in LABELS
]
"""What each set of kinds becomes under each of the labels."""

_RENAMED_CELL = [[CELL[options] for options in renamed] for renamed in RENAMED]
_RENAMED_TILE = [[TILE[kind] for kind in label] for label in LABELS]
_ONE_SPARE = sum(_SPARE)
_NAMES = Struct(f"<{len(LABELS)}Q")
# What a cell and a tile add to a position's 24 names, which lie side by side.
_CELL_NAMES = [
    sum(16 ** (renamed[options] - 1) << 64 * place for place, renamed in enumerate(RENAMED))
    if 0 < options < ANY_KIND
    else 0
    for options in _SETS
]
_TILE_NAMES = [
    sum(4 ** (28 + label[kind]) << 64 * place for place, label in enumerate(LABELS))
    for kind in range(4)
]


def position_of(kinds: Kinds) -> int:
    return FITS + sum(CELL[options] for options in kinds.options) + _total(kinds.tiles, TILE)


def kinds_of(position: int) -> Kinds:
    options = (options for options, count in enumerate(cells_in(position)) for _ in range(count))
    return Kinds(tuple(options), tuple(tiles_in(position)))


def cells_in(position: int) -> bytes:
    """Return the number of open cells with each set of options."""
    return position.to_bytes(36, "little")[:16]


def tiles_in(position: int) -> bytes:
    """Return the number of tiles left of each kind."""
    return (position >> 8 * 32).to_bytes(4, "little")


def core_of(position: int) -> tuple[int, int]:
    """Take out the cells that have one option, and their tiles. Return the rest and their count."""
    certain = [cells_in(position)[1 << kind] for kind in range(4)]
    taken = _total(certain, [CELL[1 << kind] + TILE[kind] for kind in range(4)])
    return position - taken, sum(certain)


def canonical(position: int) -> int:
    """Rename the kinds by the label that gives the position its name."""
    cells, tiles = cells_in(position), tiles_in(position)
    _, label = name_of(cells, tiles)
    return FITS + _total(cells, _RENAMED_CELL[label]) + _total(tiles, _RENAMED_TILE[label])


def tightened(position: int) -> int:
    """Remove the options that no layout uses."""
    tight = _tightened_cells(position - _ONE_SPARE & FITS)
    return FITS + _total(cells_in(position), tight) + _total(tiles_in(position), TILE)


def name_of(cells: Sequence[int], tiles: Sequence[int] = ()) -> tuple[int, int]:
    """Return a number that renaming the kinds does not change, and the label that gives it."""
    names = _names(cells, tiles)
    least = min(names)
    return least, names.index(least)


def symmetries(position: int) -> list[int]:
    """List the labels that rename some kinds, and yet leave the position as it is."""
    names = _names(cells_in(position), tiles_in(position))
    return [label for label in range(1, len(LABELS)) if names[label] == names[0]]


def _names(cells: Sequence[int], tiles: Sequence[int]) -> tuple[int, ...]:
    side_by_side = _total(cells, _CELL_NAMES) + _total(tiles, _TILE_NAMES)
    return _NAMES.unpack(side_by_side.to_bytes(_NAMES.size, "little"))


@lru_cache(maxsize=1 << 12)
def _tightened_cells(with_spare_tiles: int) -> list[int]:
    """Say what each cell becomes. Kinds with no spare tile are left to their confined cells."""
    used_up = [kinds for kinds in _SETS if not with_spare_tiles & 128 * _SPARE[kinds]]
    tight = list(_SETS)
    for kinds in used_up:
        for options in _SETS:
            if options & ~kinds:
                tight[options] &= ~kinds
    return [CELL[options] for options in tight]


def _total(counts: Sequence[int], amounts: Sequence[int]) -> int:
    return sum(map(mul, counts, amounts))
