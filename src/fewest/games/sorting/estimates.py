"""What can be said of a position without a search, and how far from the truth it can be."""

from math import inf

from fewest.coach.advice import Goal
from fewest.games.sorting.order import PartialOrder, Question

_MARGINS = ((300, 0.26), (35_000, 0.19), (300_000, 0.09), (inf, 0.05))
"""The margin for up to so many orders left, on a board of up to 10 columns.

`scripts/check_sorting_margins.py` solves every such position, to show that none exceeds it.
"""


def evenest_questions(order: PartialOrder) -> list[Question]:
    """List the questions whose likelier answer leaves the fewest secrets."""
    orders = order.count()
    lean = {q: abs(2 * order.learning(*q).count() - orders) for q in order.open_questions()}
    return [question for question in lean if lean[question] == min(lean.values())]


def information_bound(orders: int, goal: Goal) -> int:
    """Return the cost of the most even tree of yes-or-no questions with this many leaves."""
    depth = (orders - 1).bit_length()
    return depth if goal == "worst" else orders * (depth + 1) - (1 << depth)


def mean_margin(orders: int) -> float:
    """Return the most by which the least mean can exceed the mean of the information bound."""
    return next(margin for most_orders, margin in _MARGINS if orders <= most_orders)
