"""An assignment, and each member's work on it.

Neither is part of the room's document. Work belongs to a member and never to a browser, since a
computer may be shared and a pupil may have several devices.

These classes are stored by their field names. To change one, see `store/document_formats.py`.
"""

from dataclasses import dataclass, field
from typing import Literal

from fewest.core.options import Value
from fewest.learn.builder import StrategyResult
from fewest.learn.puzzles import Attempt

AssignmentKind = Literal["lesson", "puzzles", "games", "strategy"]
WorkStatus = Literal["not-started", "started", "done", "late"]

NO_EVENT = -1
"""The event number under which the tables of assignments are stored among a room's tables."""


@dataclass(frozen=True)
class Assignment:
    id: str
    title: str
    created: float
    kind: AssignmentKind
    game: str
    count: int = 1
    """How many steps, puzzles or games it has. A strategy counts as one."""
    subject: str = ""
    """The id of the lesson, or of the kind of puzzle."""
    level: str = ""
    """The puzzles' grade, or the level of the computer that the games are played against."""
    options: dict[str, Value] = field(default_factory=dict)
    """Of the games and their tables, or of the strategy builder."""
    same: bool = False
    """Whether everyone gets the same secrets, deals or puzzles."""
    secret: str | None = None
    """The secret, if the host chose it."""
    due: float | None = None
    closed: bool = False

    def is_late(self, moment: float) -> bool:
        """The second in which it is due still counts as on time."""
        return self.due is not None and int(moment) > self.due


@dataclass(frozen=True)
class AssignedGame:
    """One of a member's games. `given_up` means resigned or out of time, and it still counts."""

    table: str
    over: bool = False
    won: bool = False
    given_up: bool = False
    moves: int | None = None
    """The seeker's counted moves once it is over, or None if the game has no seeker."""


@dataclass(frozen=True)
class Work:
    """What one member has done. `Work(assignment, member)` is the work of one who has not begun."""

    assignment: str
    member: str
    started: float | None = None
    finished: float | None = None
    games: tuple[AssignedGame, ...] = ()
    puzzles: tuple[Attempt, ...] = ()
    """Their tries at each puzzle that they have been dealt, in order."""
    steps: tuple[int, ...] = ()
    """The numbers of the lesson's steps that they have passed."""
    strategy: StrategyResult | None = None
    """The strategy that they handed in, or else the one that they are building."""

    @property
    def tables(self) -> tuple[str, ...]:
        return tuple(game.table for game in self.games)

    @property
    def done(self) -> int:
        """How many of the assignment's `count` parts are finished."""
        games = sum(game.over for game in self.games)
        puzzles = sum(attempt.outcome != "open" for attempt in self.puzzles)
        return games + puzzles + len(self.steps) + bool(self.strategy and self.strategy.complete)

    def status(self, assignment: Assignment) -> WorkStatus:
        """Lateness is never stored, so moving the due date judges the work again."""
        if self.finished is None:
            return "not-started" if self.started is None else "started"
        return "late" if assignment.is_late(self.finished) else "done"
