"""The compiled engine's analysis of a position: the codes left, its value, and what to play."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from fewest.coach.advice import Advice, BestMoves, Goal
from fewest.coach.study import Cost
from fewest.core.board import History
from fewest.games.mastermind.analysis import DEFAULT_SECONDS, FOUND, CodeAnalysis
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver.codes.encoding import CodeShape, code_number, code_text
from fewest.games.mastermind.solver.hints.clues import fitting_clues
from fewest.games.mastermind.solver.hints.estimate import Estimate, Estimator
from fewest.games.mastermind.solver.hints.exact import ExactValues, compile_search, separating_codes
from fewest.games.mastermind.solver.search.guess_table import is_within_reach
from fewest.games.mastermind.solver.stopping import SearchStopped, StopFlag

T = TypeVar("T")

ALWAYS_EXACT = 1296
"""On a board of up to this many codes any position takes a moment, and no budget applies."""

_EXACT_SHARE = 0.8
"""The exact search may use this part of a budget, and the estimate gets the rest."""


class CompiledAnalysis(CodeAnalysis):
    """Compiling the kernels does not count against a question's budget."""

    def __init__(self, board: CodeBoard, history: History) -> None:
        self._shape = CodeShape.of(board)
        self._clues, self._left = fitting_clues(board, history)
        self._solved = board.is_solved(history)
        super().__init__(board, history, self._left.count)
        self._is_searchable = is_within_reach(self._shape, self.left)
        self._estimator: Estimator | None = None
        self._proven_best: tuple[int, float] | None = None
        self._seconds_in_vain = 0.0

    def secrets(self) -> list[str]:
        return [code_text(self.board, code) for code in self._left.codes.tolist()]

    def value(self, guess: str | None = None, seconds: float | None = None) -> Cost:
        if self._solved:
            return Cost(0.0, 0, True)
        first = None if guess is None else code_number(self.board, self.board.read_move(guess))
        if first is None and self._separating_codes:
            return Cost(2 - 1 / self.left, min(2, self.left), True)
        budget = self._budget(seconds)
        total = self._exactly(budget, lambda exact, stop: exact.total(stop, first))
        guaranteed = self._exactly(budget, lambda exact, stop: exact.guaranteed(stop, first))
        if total is not None and guaranteed is not None:
            return Cost(total / self.left, guaranteed, True)
        estimator = self._estimator_within(budget)
        if first is not None and total is None and self._proven_best:
            return self._partly_exact(None, guaranteed, estimator.beside(first, *self._proven_best))
        return self._partly_exact(total, guaranteed, estimator.estimate(first))

    def move(self, seconds: float | None = None) -> str:
        if self._separating_codes:
            return code_text(self.board, self._separating_codes[0])
        budget = self._budget(seconds)
        move = self._exactly(budget, lambda exact, stop: exact.move("expected", stop))
        if move is None:
            move = self._estimator_within(budget).estimate().guess
        return code_text(self.board, move)

    def advice(self, goal: Goal = "expected", seconds: float | None = None) -> Advice:
        if self._solved:
            return FOUND
        separating = self._separating_codes
        # For the worst case other guesses do as well, and only a search can list them.
        are_all_best = goal == "expected" or self.left == 1
        if separating and (are_all_best or not self._is_searchable):
            value = self.value()._replace(exact=are_all_best)
            return self._advised(separating[0], value, self._best(separating))
        budget = self._budget(seconds)
        move = self._exactly(budget, lambda exact, stop: exact.move(goal, stop))
        total = self._exactly(budget, ExactValues.total)
        guaranteed = self._exactly(budget, ExactValues.guaranteed)
        best = self._exactly(budget, lambda exact, stop: self._best(exact.best(goal, stop)))
        if move is None:
            self._seconds_in_vain = DEFAULT_SECONDS if seconds is None else seconds
        elif total and goal == "expected":
            self._proven_best = move, total / self.left
        if move is not None and total and guaranteed and best:
            value = Cost(total / self.left, guaranteed, True)
            return self._advised(move, value, best)
        estimate = self._estimator_within(budget).estimate(move)
        value = self._partly_exact(total, guaranteed, estimate)
        return self._advised(estimate.guess, value)

    @cached_property
    def _separating_codes(self) -> list[int]:
        return separating_codes(self._shape, self._left.codes)

    @cached_property
    def _exact(self) -> ExactValues:
        return ExactValues(self._shape, self._clues, self._left.codes)

    def _budget(self, seconds: float | None) -> tuple[float, float]:
        """Return the exact search's deadline, and the seconds that the estimate gets after it."""
        seconds = DEFAULT_SECONDS if seconds is None else seconds
        # A search that ran out of time is not begun again with hardly more.
        is_hopeless = seconds <= 1.5 * self._seconds_in_vain and self._shape.size > ALWAYS_EXACT
        if is_hopeless or not self._is_searchable:
            return 0, seconds
        compile_search()
        return time.monotonic() + _EXACT_SHARE * seconds, (1 - _EXACT_SHARE) * seconds

    def _exactly(
        self, budget: tuple[float, float], find: Callable[[ExactValues, StopFlag], T]
    ) -> T | None:
        seconds = None if self._shape.size <= ALWAYS_EXACT else budget[0] - time.monotonic()
        if self._is_searchable and (seconds is None or seconds > 0):
            stop = StopFlag()
            with suppress(SearchStopped), stop.after(seconds):
                return find(self._exact, stop)
        return None

    def _estimator_within(self, budget: tuple[float, float]) -> Estimator:
        """The first budget settles the method, so that all estimates here can be compared."""
        if self._estimator is None:
            self._estimator = Estimator(self._shape, self._clues, self._left, budget[1])
        return self._estimator

    def _partly_exact(self, total: int | None, worst: int | None, rest: Estimate) -> Cost:
        expected, margin = (rest.expected, rest.margin) if total is None else (total / self.left, 0)
        return Cost(expected, worst or rest.guaranteed, False, margin)

    def _advised(self, move: int, value: Cost, best: BestMoves | None = None) -> Advice:
        return self.advised(code_text(self.board, move), value, best)

    def _best(self, codes: Iterable[int]) -> BestMoves:
        return BestMoves.of(code_text(self.board, code) for code in codes)
