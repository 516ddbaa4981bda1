"""Finds the exact cost of a position and of any question in it, for hints and reviews.

Up to 8 columns they come from the book; above that from a search, which may run out of time.
"""

import time
from collections.abc import Callable

from fewest.coach.advice import Goal
from fewest.games.sorting.solver import book
from fewest.games.sorting.solver.order import PartialOrder, Question

Pause = Callable[[], None]
"""A search calls its pause now and then, and the pause can end the search by raising."""

NO_CAP = 1 << 40


class OutOfTime(Exception):
    """A search ran out of time, and has no result."""


def go_on() -> None:
    """Do nothing, as the pause of a search that has no time limit."""


def time_limit(seconds: float | None) -> Pause:
    """Make a pause that raises `OutOfTime` once this many seconds have passed."""
    if seconds is None:
        return go_on
    deadline = time.monotonic() + seconds

    def pause() -> None:
        if time.monotonic() > deadline:
            raise OutOfTime

    return pause


def least_cost(order: PartialOrder, goal: Goal, pause: Pause = go_on, cap: int = NO_CAP) -> int:
    """Count the questions of best play, summed over all secrets left or in the worst case.

    With a `cap`, a result above it may be only a lower bound.
    """
    if order.columns <= book.BOOK_COLUMNS:
        costs = book.costs(order)
        return costs.worst if goal == "worst" else costs.total
    from fewest.games.sorting.solver.searcher import shape_of, shared_searcher

    return shared_searcher().least(shape_of(order)[0], goal, cap, pause).cost


def question_cost(
    order: PartialOrder, question: Question, goal: Goal, pause: Pause = go_on, cap: int = NO_CAP
) -> int:
    """Return the least cost if this question is asked first, even if its answer is known."""
    outcomes = order.outcomes(question)
    if goal == "worst":
        return 1 + max(least_cost(outcome, goal, pause, cap - 1) for outcome in outcomes)
    costs = [least_cost(outcome, goal, pause, 0) for outcome in outcomes]
    orders = order.count()
    for side, outcome in enumerate(outcomes):
        spare = cap - orders - sum(costs)
        if spare >= 0:
            costs[side] = least_cost(outcome, goal, pause, costs[side] + spare)
    return orders + sum(costs)


def best_questions(order: PartialOrder, goal: Goal, pause: Pause = go_on) -> list[Question]:
    """List every question that achieves the least cost, in alphabetical order."""
    least = least_cost(order, goal, pause)
    return [
        question
        for question in order.open_questions()
        if question_cost(order, question, goal, pause, least) == least
    ]


def evenest_questions(order: PartialOrder) -> list[Question]:
    """List the questions whose likelier answer leaves the fewest secrets. This needs no search."""
    orders = order.count()
    lean = {q: abs(2 * order.learning(*q).count() - orders) for q in order.open_questions()}
    return [question for question in lean if lean[question] == min(lean.values())]


def information_bound(orders: int, goal: Goal) -> int:
    """Return the cost of the most even tree of yes-or-no questions with this many leaves."""
    depth = (orders - 1).bit_length()
    return depth if goal == "worst" else orders * (depth + 1) - 2**depth
