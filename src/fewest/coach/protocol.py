"""What the coach of any game offers. A game's `coach.py` lists its coaches in `COACHES`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from fewest.core.game import Effort, Game, View
from fewest.core.messages import tr
from fewest.core.options import Options
from fewest.core.refusals import Unreadable

HINT_STEPS = 3
REVIEW_SECONDS = 12.0

REVIEW_EDITION = 2
"""Raise it when a review's fields, figures or words change. Stored ones are then made again."""


class Loss(NamedTuple):
    """How much worse than best play a move was, and whether that figure is proven."""

    loss: float = 0.0
    exact: bool = True


class Graded(Protocol):
    """What the review of any game has. A review is a dataclass, so that it can be sent as JSON.

    It may also have `exact`, which says whether all its figures are proven.
    """

    @property
    def accuracy(self) -> float | None:
        """A percentage, or None if the seat made no choice that could be graded."""

    @property
    def faults(self) -> dict[str, int]:
        """How often each kind of mistake was made, the most frequent first."""

    @property
    def used(self) -> int | None:
        """How many moves the seat needed, or None in a game whose aim is not to need few."""


class Coach(Protocol):
    """A coach can be pickled, so its methods can be sent to a worker process.

    Only the methods that take `seconds`, `warning` and `warm_up` may be slow or load a solver.
    A coach may also have a method `is_quick(options)`, which `coach_effort` reads.
    """

    @property
    def rules(self) -> Game[Any]: ...

    @property
    def fault_names(self) -> Mapping[str, str]:
        """A heading for each kind of mistake that a review can count, keyed by its id."""

    def hint_steps(self, view: View, steps: int, seconds: float) -> list[str]:
        """The first `steps` of three hints: an overview, a fact to deduce, and a move in notation.

        A remark on the move may follow it. Hints start from the seat's view, so they can never
        give away more than the seat could know.
        """

    def warning(self, view: View, move: str) -> str | None:
        """A sentence on what the seat already knows against a move that it is about to make."""

    def graded_seats(self, state: Any) -> Sequence[int]:
        """The seats whose choices are worth grading."""

    def review(self, state: Any, seat: int, seconds: float = REVIEW_SECONDS) -> Graded:
        """Grades the seat's moves in a game that has finished or was stopped."""

    def review_page(self, state: Any, seat: int) -> dict[str, Any]:
        """What the review's page needs besides the review, such as the `views` that it shows."""

    def review_text(self, review: Any) -> str:
        """One of this coach's reviews, written out for a terminal."""

    def loss(self, before: Any, after: Any, seat: int, seconds: float) -> Loss:
        """What the seat's choices lost between two states of one game."""

    def warm_up(self) -> None:
        """Compiles or loads whatever a review will need, so that the first one is quick."""


def coach_effort(coach: Coach, options: Options) -> Effort:
    """What a hint or a review takes with these options. It is long unless the coach says not."""
    is_quick: Callable[[Options], bool] | None = getattr(coach, "is_quick", None)
    return "short" if is_quick and is_quick(options) else "long"


def seat_to_review(coach: Coach, state: Any, named: int | None, preferred: Sequence[int]) -> int:
    """The seat that was named, or else the first graded seat, trying `preferred` ones first."""
    seats = coach.graded_seats(state)
    if named is not None and named not in seats:
        raise Unreadable(tr("Seat {seat} made no moves to review in this game.", seat=str(named)))
    return next(seat for seat in (named, *preferred, *seats) if seat is not None and seat in seats)
