"""Gives the compiled search its memory and its time, and turns partial orders into shapes."""

import threading
from functools import cache
from typing import NamedTuple

import numpy as np

from fewest.coach.advice import Goal
from fewest.games.sorting.order import PartialOrder
from fewest.games.sorting.searching import Pause, ShapeCost, ShapeLabels
from fewest.games.sorting.solver import search, shapes

_GOALS = {"expected": search.TOTAL, "worst": search.WORST}
_LEAST_STEPS = 2000
_SHARED_TABLE_MB = 32


class OrderShape(NamedTuple):
    low: int
    high: int
    orders: int


def shape_of(order: PartialOrder) -> tuple[OrderShape, ShapeLabels]:
    links, scratch = np.zeros(2 * shapes.ABOVE, np.int64), np.zeros(shapes.SCRATCH_WORDS, np.int64)
    links[: order.columns] = order.below
    links[shapes.ABOVE : shapes.ABOVE + order.columns] = order.above
    low, high = shapes.shape_of(links, order.columns, 0, 0, scratch)
    labels = ShapeLabels(
        tuple(scratch[: low >> shapes.SIZE_AT].tolist()), bool(scratch[shapes.REVERSED])
    )
    return OrderShape(low, high, order.count()), labels


def order_of(shape: OrderShape) -> PartialOrder:
    links = np.zeros(2 * shapes.ABOVE, np.int64)
    size = shapes.unpack(shape.low, shape.high, links)
    return PartialOrder(tuple(links[:size].tolist()))


class CompiledOrderSearcher:
    """Implements `OrderSearcher` with one table, which threads may share. It forgets when full."""

    shape_of = staticmethod(shape_of)
    order_of = staticmethod(order_of)

    def __init__(self, megabytes: int) -> None:
        self._table = np.zeros(2**17 << megabytes.bit_length() - 1, np.int64)
        self._ways = np.zeros(shapes.WAYS_WORDS, np.int64)
        self._stack = np.zeros(search.STACK_WORDS, np.int64)
        self._lock = threading.Lock()
        self.opened = 0

    def least(self, shape: OrderShape, goal: Goal, cap: int, pause: Pause) -> ShapeCost:
        """Find the least cost, exactly if it is at most `cap`. `pause` may raise to end it.

        The search starts by allowing no more than the information bound, which prunes hardest,
        and allows more each time that fails.
        """
        result = self._within(shape, goal, 0, pause)
        floor = result.cost
        while not result.exact and result.cost <= cap:
            allowed = result.cost if goal == "worst" else floor + 8 * (result.cost - floor)
            result = self._within(shape, goal, min(allowed, cap), pause)
        return result

    def _within(self, shape: OrderShape, goal: Goal, cap: int, pause: Pause) -> ShapeCost:
        # Compiled code cannot be interrupted, so it runs in slices and the table carries the work
        # over. The slices grow, so that even a table too small to do that lets the search end.
        steps = _LEAST_STEPS
        while True:
            pause()
            with self._lock:
                self._stack[-1] = steps
                found = search.search(
                    *shape, _GOALS[goal], cap, self._table, self._ways, self._stack
                )
                self.opened += steps - max(0, int(self._stack[-1]))
            if found != search.OUT_OF_STEPS:
                question = found >> 5 & 15, found >> 1 & 15
                return ShapeCost(found >> search.COST_AT, bool(found & 1), question)
            steps += steps // 50


@cache
def shared_searcher() -> CompiledOrderSearcher:
    """Return the searcher that all hints and reviews use, since their positions overlap."""
    return CompiledOrderSearcher(_SHARED_TABLE_MB)
