"""The plain engine's analysis of a position: exact if it can be in the time, or else estimated."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from math import inf
from typing import TypeVar

from fewest.coach.advice import Advice, BestMoves, Goal, OutOfTime
from fewest.coach.plain.answers import TooManyAnswers
from fewest.coach.plain.play_out import PlayOutSolver
from fewest.coach.plain.solver import PlainSolver
from fewest.coach.study import Cost
from fewest.core.board import History
from fewest.games.mastermind.analysis import DEFAULT_SECONDS, FOUND, CodeAnalysis
from fewest.games.mastermind.answers import (
    contradiction,
    refuse_forbidden_guesses,
    refuse_turns_after_a_win,
)
from fewest.games.mastermind.plain.code_answers import answers_after, guess_count
from fewest.games.mastermind.plain.estimate import PlayOutEstimator, SampleEstimator
from fewest.games.mastermind.plain.filter import CodeFilter
from fewest.games.mastermind.rules import CodeBoard

T = TypeVar("T")

MOST_GUESSES = 100_000
MOST_PAIRS = 26_000_000
"""A search is tried if there are no more guesses, and pairs of a guess and a code left."""

_PLAYED_OUT_PAIRS = 6_000_000
_EXACT_SHARE = 0.8

_BLACK_REACH = 256
"""With black keys only and more codes left, a search hardly ever ends in the usual time."""


class PlainAnalysis(CodeAnalysis):
    def __init__(self, board: CodeBoard, history: History) -> None:
        refuse_turns_after_a_win(board, history)
        refuse_forbidden_guesses(board, history)
        left, self._codes = CodeFilter(board).codes_left(history)
        if not left:
            raise contradiction(board, history)
        super().__init__(board, history, left)

    def secrets(self) -> list[str]:
        return self._codes

    def value(self, guess: str | None = None, seconds: float | None = None) -> Cost:
        if self.board.is_solved(self.history):
            return Cost(0.0, 0, True)
        if guess:
            self.board.check_move(self.history, guess := self.board.read_move(guess))
        if guess in (None, *self._separating) and self._separating:
            return Cost(2 - 1 / self.left, min(2, self.left), True)
        found = self._exactly(seconds, lambda solver: self._cost(solver, guess))
        return found or self._estimator.cost(guess)

    def move(self, seconds: float | None = None) -> str:
        if self._separating:
            return self._separating[0]
        found = self._exactly(seconds, lambda solver: solver.move("expected"))
        return found or self._estimator.guess

    def advice(self, goal: Goal = "expected", seconds: float | None = None) -> Advice:
        def proven(solver: PlainSolver) -> Advice:
            return self.advised(solver.move(goal), self._cost(solver, None), solver.best(goal))

        if self.board.is_solved(self.history):
            return FOUND
        separating = self._separating
        # For the worst case other guesses do as well, and only a search can list them.
        if separating and (goal == "expected" or self.left == 1):
            return self.advised(separating[0], self.value(), BestMoves.of(separating))
        if found := self._exactly(seconds, proven):
            return found
        if separating:
            value = self.value()._replace(exact=False)
            return self.advised(separating[0], value, BestMoves.of(separating))
        return self.advised(self._estimator.guess, self._estimator.cost(None))

    @cached_property
    def _separating(self) -> list[str]:
        return list(self.listed.separating())

    @cached_property
    def _solver(self) -> PlayOutSolver:
        return PlayOutSolver(answers_after(self.board, self.history, self._codes), self._codes)

    @cached_property
    def _estimator(self) -> PlayOutEstimator | SampleEstimator:
        """A variant has no compiled engine to fall back on, so it gets the better estimate."""
        if not self.board.is_classic and self._pairs <= _PLAYED_OUT_PAIRS:
            with suppress(TooManyAnswers):
                return PlayOutEstimator(self._solver, self.left)
        return SampleEstimator(self.board, self._codes, self.left)

    def _cost(self, solver: PlainSolver, guess: str | None) -> Cost:
        return Cost(solver.total(guess) / self.left, solver.guaranteed(guess), True)

    @cached_property
    def _pairs(self) -> float:
        """The size of the solver's table, which is endless if the guesses are too many to list."""
        board, rows = self.board, self.left
        guesses = self.left if board.hard_mode else board.secret_count
        if board.blanks and (guesses := guess_count(board)) <= MOST_GUESSES and board.hard_mode:
            guesses = rows = len(answers_after(board, self.history, self._codes).moves)
        return guesses * rows if guesses <= MOST_GUESSES else inf

    def _is_worth_searching(self, seconds: float) -> bool:
        keys, is_hurried = self.board.keys, seconds <= DEFAULT_SECONDS
        if keys == "black" and not self.board.hard_mode and is_hurried and self.left > _BLACK_REACH:
            return False
        # Placed keys have many more answers, and the table has a bit for each.
        return self._pairs <= (_PLAYED_OUT_PAIRS if keys == "placed" else MOST_PAIRS)

    def _exactly(self, seconds: float | None, find: Callable[[PlainSolver], T]) -> T | None:
        seconds = DEFAULT_SECONDS if seconds is None else seconds
        if not self._is_worth_searching(seconds):
            return None
        self._solver.deadline = time.monotonic() + _EXACT_SHARE * seconds
        try:
            return find(self._solver)
        except (OutOfTime, TooManyAnswers):
            return None
        finally:
            self._solver.deadline = None
