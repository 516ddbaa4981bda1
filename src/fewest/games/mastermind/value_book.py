"""Exact values of the usual boards' large positions, which would take too long in plain Python.

A book has every position with over `LARGE` codes, and those with over `EARLY` codes that three
guesses can reach. `python scripts/write_mastermind_books.py` makes the books again.

A book is gzipped text, with a line for each position up to symmetry. A line holds a key, and then
the fields of `BookEntry`, with `-` for None. Guesses are given by their `StandardForm.kind`.
"""

import gzip
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from fewest.games.mastermind.book import FOLDER
from fewest.games.mastermind.plain.symmetry import StandardForm
from fewest.games.mastermind.rules import CodeBoard

LARGE = 200
EARLY = 60
EARLY_GUESSES = 3


class BookEntry(NamedTuple):
    total: int
    guaranteed: int
    safe: tuple[str, ...] | None
    """In a large position, the guesses with the least total among those that keep the guarantee."""
    best: tuple[str, ...]
    """The guesses with the least total."""

    def text(self) -> str:
        safe = ",".join(self.safe) if self.safe else "-"
        return f"{self.total} {self.guaranteed} {safe} {','.join(self.best)}"


def too_few(board: CodeBoard, turns: int) -> int:
    """No book has a position with so few codes left after so many turns.

    With placed keys a first guess leaves dozens of small positions, and a review needs them all.
    """
    return 2 if board.keys == "placed" and turns == 1 else EARLY


def key_of(form: StandardForm) -> str:
    return blake2b(form.codes.encode(), digest_size=8).hexdigest()


def look_up(file: str, form: StandardForm) -> BookEntry | None:
    if (text := lines_of(file).get(key_of(form))) is None:
        return None
    total, guaranteed, safe, best = text.split()
    safest = None if safe == "-" else tuple(safe.split(","))
    return BookEntry(int(total), int(guaranteed), safest, tuple(best.split(",")))


@cache
def lines_of(file: str) -> dict[str, str]:
    text = gzip.decompress((FOLDER / file).read_bytes()).decode("ascii")
    return dict(line.split(" ", 1) for line in text.splitlines())
