"""Finds the exact cost of a position and of any question in it, for hints, reviews and bots."""

from typing import Any

from fewest.coach.advice import Goal
from fewest.coach.engines import Engine, uses_compiled
from fewest.games.sorting import book
from fewest.games.sorting.order import PartialOrder, Question
from fewest.games.sorting.plain import search as plain
from fewest.games.sorting.searching import NO_CAP, OrderSearcher, time_limit


class OrderCosts:
    """The costs of best play on a board of this many columns.

    Up to 8 columns they come from the book, unless an engine is named, and `seconds` is ignored.
    Above that they come from a search, and every method raises `OutOfTime` once it has run out.
    """

    def __init__(self, columns: int, engine: Engine = "auto", seconds: float | None = None) -> None:
        is_small = columns <= book.BOOK_COLUMNS
        self._pause = time_limit(None if is_small else seconds)
        self._searcher = None if is_small and engine == "auto" else _shared_searcher(engine)

    def least(self, order: PartialOrder, goal: Goal, cap: int = NO_CAP) -> int:
        """Count the questions of best play, summed over all secrets left or in the worst case.

        With a `cap`, a result above it may be only a lower bound.
        """
        if self._searcher is None:
            costs = book.costs(order)
            return costs.worst if goal == "worst" else costs.total
        return self._searcher.least(self._searcher.shape_of(order)[0], goal, cap, self._pause).cost

    def asking(self, order: PartialOrder, question: Question, goal: Goal, cap: int = NO_CAP) -> int:
        """Return the least cost if this question is asked first, even if its answer is known."""
        outcomes = order.outcomes(question)
        if goal == "worst":
            return 1 + max(self.least(outcome, goal, cap - 1) for outcome in outcomes)
        costs = [self.least(outcome, goal, 0) for outcome in outcomes]
        orders = order.count()
        for side, outcome in enumerate(outcomes):
            spare = cap - orders - sum(costs)
            if spare >= 0:
                costs[side] = self.least(outcome, goal, costs[side] + spare)
        return orders + sum(costs)

    def best_questions(self, order: PartialOrder, goal: Goal) -> list[Question]:
        """List every question that achieves the least cost, in alphabetical order."""
        least = self.least(order, goal)
        return [q for q in order.open_questions() if self.asking(order, q, goal, least) == least]


def _shared_searcher(engine: Engine) -> OrderSearcher[Any]:
    if not uses_compiled(engine):
        return plain.shared_searcher()
    from fewest.games.sorting.solver.searcher import shared_searcher

    return shared_searcher()
