"""Exact values of the first positions of the usual boards' variants.

The books have the form of those in `value_book`, but lack some large positions, for which there is
then only a search. `python scripts/write_mastermind_openings.py` makes them again.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import TypeVar

from fewest.coach.advice import Advice, Goal, OutOfTime
from fewest.coach.study import Cost
from fewest.games.mastermind.analysis import DEFAULT_SECONDS
from fewest.games.mastermind.book_analysis import BookAnalysis
from fewest.games.mastermind.notation import COLOUR_SYMBOLS, DIGITS
from fewest.games.mastermind.plain.code_answers import bare
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.value_book import LARGE

T = TypeVar("T")

_PATIENCE = 10.0
"""With white keys, a position that is in the book or not large is worth so many seconds."""

_USUAL = CodeBoard(4, COLOUR_SYMBOLS[:6], True, 0)

OPENINGS = {
    board: f"mastermind-{keys}{'-blanks' * blanks}{'-hard' * hard}-openings.txt.gz"
    for keys, blanks, hard in product(("counted", "placed", "black"), (False, True), (False, True))
    if not (board := replace(_USUAL, keys=keys, blanks=blanks, hard_mode=hard)).is_classic
    and (keys != "black" or (hard and not blanks))
} | {
    CodeBoard(
        digits, DIGITS, False, 0, hard_mode=True
    ): f"bulls-and-cows-{digits}-hard-openings.txt.gz"
    for digits in (3, 4)
}
"""Each board's file. The other boards with black keys only are beyond a proof."""


def openings_for(board: CodeBoard) -> str | None:
    return OPENINGS.get(bare(board))


class OpeningAnalysis(BookAnalysis):
    """Gives way to the estimate of `inner` when a position that the book lacks takes too long."""

    def value(self, guess: str | None = None, seconds: float | None = None) -> Cost:
        found = self._in_time(seconds, lambda: BookAnalysis.value(self, guess))
        return found or self._inner.value(guess, 0.0)

    def move(self, seconds: float | None = None) -> str:
        return super().move() if self._entry else self._inner.move(seconds)

    def advice(self, goal: Goal = "expected", seconds: float | None = None) -> Advice:
        found = self._in_time(seconds, lambda: BookAnalysis.advice(self, goal))
        return found or self._inner.advice(goal, 0.0)

    def _in_time(self, seconds: float | None, find: Callable[[], T]) -> T | None:
        self._seconds = DEFAULT_SECONDS if seconds is None else seconds
        if self.board.keys != "black" and (self._entry or self.left <= LARGE):
            self._seconds = max(self._seconds, _PATIENCE)
        self._deadline = time.monotonic() + self._seconds
        with suppress(OutOfTime):
            return find()
        return None
