"""What a lesson or a puzzle shows: a real board, and what the teacher says beside it.

In any text, a code or a tile in square brackets, such as `[1122]`, is drawn as pieces.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from fewest.core.game import View
from fewest.core.messages import tr
from fewest.core.refusals import Illegal, Refusal, Unreadable

Pairing = tuple[str, str]
"""Two of a game's pieces, by id, about which the game's own script can show evidence."""


@dataclass(frozen=True)
class Figure:
    """How many secrets are left, and the data for the game's diagram of what is known."""

    left: int
    picture: dict[str, Any] | None


class OffMethod(Illegal):
    """The rules allow the move, but it is not what is being taught. Its text says why."""

    def __init__(self, message: str, pairings: Sequence[Pairing] = ()) -> None:
        super().__init__(message)
        self.pairings = tuple(pairings)


@dataclass(frozen=True)
class Choice:
    """A button that sends `move`. `sizes` are the groups into which that splits what is left."""

    move: str
    label: str
    sizes: tuple[int, ...] = ()


@dataclass(frozen=True)
class Scene:
    view: View
    state: Literal["open", "slipped", "passed", "failed"] = "open"
    remark: str = ""
    on_board: bool = True
    """Whether the board takes the next move. If not, one of the choices is it."""
    choices: tuple[Choice, ...] = ()
    figure: Figure | None = None
    pairings: tuple[Pairing, ...] = ()
    tip: str | None = None
    model: str | None = None
    """A move that would be accepted, for a learner who asks to be shown."""


class Exercise(Protocol):
    def scene(self, moves: Sequence[str], random: Random) -> Scene:
        """Checks these moves, and shows the result. The same `random` gives the same deal."""


class LessonStep(NamedTuple):
    """`text` teaches, and `task` says in one line what to do."""

    text: str
    task: str
    exercise: Exercise


@dataclass(frozen=True)
class Lesson:
    """A few steps on one idea. Its `id` is stored and appears in links, so it never changes.

    `cures` maps each fault that the lesson helps with, by its id in a review, to words for it.
    `searches` says that a step can take more than some milliseconds, so it needs a solver process.
    """

    id: str
    game: str
    title: str
    summary: str
    steps: tuple[LessonStep, ...]
    moral: str
    cures: Mapping[str, str] = field(default_factory=dict)
    searches: bool = False

    def scene(self, step: int, deal: int, moves: Sequence[str]) -> Scene:
        """Steps count from 1. A last move that is refused leaves the board as it was."""
        if not 1 <= step <= len(self.steps):
            raise Unreadable(
                tr(
                    "This lesson has steps 1 to {last}, not {step}.",
                    last=len(self.steps),
                    step=str(step),
                )
            )
        exercise = self.steps[step - 1].exercise
        try:
            return exercise.scene(moves, Random(deal))
        except Refusal as refusal:
            before = exercise.scene(moves[:-1], Random(deal))
            if before.state != "open":
                raise
            pairings = refusal.pairings if isinstance(refusal, OffMethod) else ()
            return replace(before, state="slipped", remark=refusal.message, pairings=pairings)


def only_move(moves: Sequence[str]) -> str:
    if len(moves) > 1:
        raise Illegal(tr("This step takes one move."))
    return moves[0]
