"""Looks up the best guess in each position that best play reaches in a game of 6 guesses.

With it the hard player needs no search. `scripts/write_perry_book.py` makes the file.
"""

import json
from functools import cache
from importlib.resources import files
from itertools import permutations
from typing import NamedTuple

from fewest.games.perry.kinds import Guess, Kinds, guesses_that_matter, members

BOOK_FILE = "hard_book.json"
BOOK_GUESSES = 6

_RELABELLINGS = [
    (label, [sum(1 << label[kind] for kind in members(options)) for options in range(16)])
    for label in permutations(range(4))
]


class BookKey(NamedTuple):
    """The text under which a position is filed, and the order of kinds and cells in its entry."""

    text: str
    label: tuple[int, ...]
    cells: list[int]


def key_of(kinds: Kinds, guesses: int, orientations: int) -> BookKey:
    """Make the key. Positions that differ only in the names of cells and kinds share its text."""
    sure_win = guesses_that_matter(kinds, guesses, orientations) + 1
    rules = f"{orientations} {min(guesses, sure_win)}"
    keys = []
    for label, renamed in _RELABELLINGS:
        options = [renamed[options] for options in kinds.options]
        cells = sorted(range(len(options)), key=options.__getitem__)
        tiles = "".join(str(kinds.tiles[label.index(kind)]) for kind in range(4))
        text = f"{rules} {tiles} {''.join(f'{options[cell]:x}' for cell in cells)}"
        keys.append(BookKey(text, label, cells))
    return min(keys)


def look_up(kinds: Kinds, guesses: int, orientations: int) -> Guess | None:
    text, label, cells = key_of(kinds, guesses, orientations)
    if (entry := entries().get(text)) is None:
        return None
    return tuple(label.index(int(entry[cells.index(cell)])) for cell in range(len(cells)))


@cache
def entries() -> dict[str, str]:
    found: dict[str, str] = json.loads(files(__package__).joinpath(BOOK_FILE).read_bytes())
    return found
