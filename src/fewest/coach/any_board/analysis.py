"""The values and best moves of one position: proven if there is time, and estimated if not."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from fewest.coach.advice import Advice, BestMoves, Goal, Node, OutOfTime
from fewest.coach.any_board.greedy import AnswerColumns
from fewest.coach.plain.answers import Answers
from fewest.coach.plain.solver import PlainSolver
from fewest.coach.plain.strategies import game_lengths
from fewest.coach.study import Cost

T = TypeVar("T")

_EXACT_SHARE = 0.75
"""The search may use this part of the time, and the estimate gets the rest."""

_LONGEST_ESTIMATE = 2.0


class BoardAnalysis:
    """Costs are counted as if the seeker never ran out of moves."""

    def __init__(self, answers: Answers, secrets: Sequence[str]) -> None:
        self._answers, self._secrets = answers, secrets
        self._solver = PlainSolver(answers, secrets)
        self._greedy_trees: dict[str | None, Node] = {}
        self._estimate_seconds = _LONGEST_ESTIMATE

    @cached_property
    def columns(self) -> AnswerColumns:
        return AnswerColumns(self._answers, self._secrets)

    def advice(self, goal: Goal, seconds: float) -> Advice:
        self.allow(seconds)
        cost = self._cost(None)
        move = self.proven(lambda solver: solver.move(goal)) if cost.exact else None
        best = self.proven(lambda solver: solver.best(goal)) if move else None
        move = move or self.greedy_tree()["move"]
        found = best or BestMoves.of([move])
        # A move that is not proven best may be worse than the position by as much as its own cost.
        margin = 0.0 if best else max(cost.margin, self._cost(move).mean - cost.mean)
        return Advice(
            left=len(self._secrets),
            move=move,
            best=found.including(move),
            best_count=found.total,
            exact=best is not None,
            expected=cost.mean,
            guaranteed=cost.guaranteed,
            margin=margin,
        )

    def cost_with(self, move: str, seconds: float) -> Cost:
        self.allow(seconds)
        return self._cost(move)

    def totals(self, seconds: float | None) -> dict[str, int]:
        """The least total that starts with each move. Nothing is estimated."""
        self._solver.deadline = None if seconds is None else time.monotonic() + seconds
        if (totals := self.proven(PlainSolver.totals)) is None:
            raise OutOfTime
        return totals

    def allow(self, seconds: float | None) -> None:
        """Sets the time for the searches that follow. Asking for the answers is not counted."""
        _ = self.columns
        if seconds is not None:
            self._solver.deadline = time.monotonic() + _EXACT_SHARE * seconds
            self._estimate_seconds = min((1 - _EXACT_SHARE) * seconds, _LONGEST_ESTIMATE)

    def proven(self, search: Callable[[PlainSolver], T]) -> T | None:
        """What the search finds, or None if it runs out of time or is too deep for Python."""
        with suppress(OutOfTime, RecursionError):
            return search(self._solver)
        return None

    def greedy_tree(self, first: str | None = None) -> Node:
        if first not in self._greedy_trees:
            tree = self.columns.greedy_tree(first, self._estimate_seconds)
            self._greedy_trees |= {first: tree, tree["move"]: tree}
        return self._greedy_trees[first]

    def _cost(self, move: str | None) -> Cost:
        """An estimate is what a real strategy achieves, and its margin reaches down to a bound."""
        left = len(self._secrets)
        total = self.proven(lambda solver: solver.total(move))
        guaranteed = total and self.proven(lambda solver: solver.guaranteed(move))
        if total and guaranteed:
            return Cost(total / left, guaranteed, True)
        lengths = game_lengths(self._answers.board, self.greedy_tree(move), self._secrets)
        most, least = total or sum(lengths), total or self.columns.lower_bound(move)
        return Cost(most / left, max(lengths), False, (most - least) / left)
