"""What the plain and the compiled search have in common: their interface, and their time limit."""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol, TypeVar

from fewest.coach.advice import Goal, OutOfTime
from fewest.games.sorting.order import PartialOrder, Question

Pause = Callable[[], None]
"""A search calls its pause now and then, and the pause can end the search by raising."""

NO_CAP = 1 << 40

ShapeT = TypeVar("ShapeT", bound=Hashable)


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


class ShapeLabels(NamedTuple):
    """Maps a shape back to an order: the column for each item, and whether it is upside down."""

    columns: tuple[int, ...]
    upside_down: bool


class ShapeCost(NamedTuple):
    """A least cost and a question that achieves it; or, where not exact, a lower bound."""

    cost: int
    exact: bool
    question: Question


class OrderSearcher(Protocol[ShapeT]):
    """Searches shapes: orders without their names, their direction and the columns in place.

    Each engine holds a shape in its own way.
    """

    opened: int
    """This counts the shapes that have been searched so far."""

    def shape_of(self, order: PartialOrder) -> tuple[ShapeT, ShapeLabels]: ...

    def order_of(self, shape: ShapeT) -> PartialOrder: ...

    def least(self, shape: ShapeT, goal: Goal, cap: int, pause: Pause) -> ShapeCost:
        """Find the least cost, exactly if it is at most `cap`. `pause` may raise to end it."""
