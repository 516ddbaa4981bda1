"""Analyses one position: which codes are left, what it is worth, and what to play."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from fewest.coach.advice import BEST_MOVES_LISTED, Advice, Goal
from fewest.coach.study import Cost
from fewest.core.board import History
from fewest.core.text import counted
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver.codes.encoding import CodeShape, code_number, code_text
from fewest.games.mastermind.solver.codes.scoring import score_one, split
from fewest.games.mastermind.solver.hints.clues import fitting_clues
from fewest.games.mastermind.solver.hints.estimate import Estimate, estimate_position
from fewest.games.mastermind.solver.hints.exact import ExactValues, compile_search, separating_codes
from fewest.games.mastermind.solver.search.answer_table import TABLE_BYTES, table_bytes
from fewest.games.mastermind.solver.stopping import SearchStopped, StopFlag

T = TypeVar("T")

DEFAULT_SECONDS = 4.0

ALWAYS_EXACT = 1296
"""On a board of up to this many codes any position takes a moment, and no budget applies."""

_EXACT_SHARE = 0.8
"""The exact search may use this part of a budget, and the estimate gets the rest."""


class Analysis:
    """Answers questions about a position. It raises `Contradiction` if no secret fits.

    Each question has its own budget in seconds, which compiling the kernels does not count against.
    One thread uses an analysis at a time.
    """

    def __init__(self, board: CodeBoard, history: History) -> None:
        self._board, self._shape = board, CodeShape.of(board)
        self._clues, self._left = fitting_clues(board, history)
        self._solved = board.is_solved(history)
        self.left = self._left.count
        self._has_table = table_bytes(self._shape, self.left) <= TABLE_BYTES

    def secrets(self) -> list[str]:
        """List the possible secrets, lowest first, or a sample if they exceed `filter.KEPT`."""
        return [code_text(self._board, code) for code in self._left.codes.tolist()]

    def value(self, guess: str | None = None, seconds: float | None = None) -> Cost:
        """Return the value of best play from here, or of this guess followed by best play."""
        if self._solved:
            return Cost(0.0, 0, True)
        first = None if guess is None else code_number(self._board, self._board.read_move(guess))
        if first is None and self._separating_codes:
            return Cost(2 - 1 / self.left, min(2, self.left), True)
        budget = self._budget(seconds)
        total = self._exactly(budget, lambda exact, stop: exact.total(stop, first))
        guaranteed = self._exactly(budget, lambda exact, stop: exact.guaranteed(stop, first))
        if total is not None and guaranteed is not None:
            return Cost(total / self.left, guaranteed, True)
        return self._partly_exact(total, guaranteed, self._estimate(budget, first))

    def move(self, seconds: float | None = None) -> str:
        """Return the guess that `advice` gives for the mean, without working out the rest."""
        if self._separating_codes:
            return code_text(self._board, self._separating_codes[0])
        budget = self._budget(seconds)
        move = self._exactly(budget, lambda exact, stop: exact.move("expected", stop))
        return code_text(self._board, self._estimate(budget).guess if move is None else move)

    def advice(self, goal: Goal = "expected", seconds: float | None = None) -> Advice:
        if self._solved:
            return Advice(1, None, (), True, 0.0, 0, note="The code is found; the game is over.")
        separating = self._separating_codes
        # For the worst case other guesses do as well, and only a table can list them.
        are_all_best = goal == "expected" or self.left == 1
        if separating and (are_all_best or not self._has_table):
            return self._advised(separating[0], separating, self.value(), are_all_best)
        budget = self._budget(seconds)
        move = self._exactly(budget, lambda exact, stop: exact.move(goal, stop))
        total = self._exactly(budget, ExactValues.total)
        guaranteed = self._exactly(budget, ExactValues.guaranteed)
        best = self._exactly(budget, lambda exact, stop: exact.best(goal, stop))
        if move is not None and total and guaranteed and best:
            value = Cost(total / self.left, guaranteed, True)
            return self._advised(move, best, value, True)
        estimate = self._estimate(budget, move)
        value = self._partly_exact(total, guaranteed, estimate)
        return self._advised(estimate.guess, [], value, False)

    @cached_property
    def _separating_codes(self) -> list[int]:
        return separating_codes(self._shape, self._left.codes)

    @cached_property
    def _exact(self) -> ExactValues:
        return ExactValues(self._shape, self._clues, self._left.codes)

    def _budget(self, seconds: float | None) -> tuple[float, float]:
        """Return the exact search's deadline, and the seconds that the estimate gets after it."""
        seconds = DEFAULT_SECONDS if seconds is None else seconds
        if not self._has_table:
            return 0, seconds
        compile_search()
        return time.monotonic() + _EXACT_SHARE * seconds, (1 - _EXACT_SHARE) * seconds

    def _exactly(
        self, budget: tuple[float, float], find: Callable[[ExactValues, StopFlag], T]
    ) -> T | None:
        seconds = None if self._shape.size <= ALWAYS_EXACT else budget[0] - time.monotonic()
        if self._has_table and (seconds is None or seconds > 0):
            stop = StopFlag()
            with suppress(SearchStopped), stop.after(seconds):
                return find(self._exact, stop)
        return None

    def _estimate(self, budget: tuple[float, float], guess: int | None = None) -> Estimate:
        return estimate_position(self._shape, self._clues, self._left, budget[1], guess)

    def _partly_exact(self, total: int | None, worst: int | None, rest: Estimate) -> Cost:
        expected = rest.expected if total is None else total / self.left
        return Cost(expected, worst or rest.guaranteed, False)

    def _advised(self, move: int, best: list[int], value: Cost, exact: bool) -> Advice:
        if move not in best:
            best = sorted([*best[: BEST_MOVES_LISTED - 1], move])
        texts = tuple(code_text(self._board, code) for code in best)
        text = code_text(self._board, move)
        note = self._why(move, exact)
        return Advice(self.left, text, texts, exact, value.mean, value.guaranteed, note=note)

    def _why(self, move: int, exact: bool) -> str | None:
        """Explain what a guess that cannot win gains, since people take such advice for a bug."""
        shape, codes, text = self._shape, self._left.codes, code_text(self._board, move)
        if all(score_one(shape.pegs, guess, move) == answer for guess, answer in self._clues):
            return None
        if not self._left.is_whole:
            return f"{text} cannot be the secret, but it did best on a sample of the codes."
        sizes = [len(group) for group in split(shape, move, codes).values()]
        if max(sizes) == 1:
            return f"{text} cannot be the secret, but it tells all {self.left} codes apart."
        gain = ", which saves guesses later" if exact else ""
        return (
            f"{text} cannot be the secret, but it splits the {self.left:,} codes into "
            f"{counted(len(sizes), 'group')} of at most {max(sizes):,}{gain}."
        )
