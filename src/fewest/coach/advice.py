"""What each guessing game's `coach` module offers: advice in a position, and whole strategies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal

from fewest.core.board import Turn
from fewest.core.options import Given, Options
from fewest.core.refusals import Refusal, Unreadable

Goal = Literal["expected", "worst"]

BEST_MOVES_LISTED = 50

Node = dict[str, Any]
"""A strategy tree: `{"move": text, "next": {answer: node}}`. A winning answer has no entry."""


@dataclass(frozen=True)
class Position:
    """Settled options, and turns in standard notation whose answers may contradict each other."""

    game: str
    options: Options
    turns: tuple[Turn, ...] = ()


@dataclass(frozen=True)
class Advice:
    """`move` is None once the game is over. Master Perry gives `win` in place of the two counts."""

    left: int
    move: str | None
    best: tuple[str, ...]
    exact: bool
    expected: float | None = None
    guaranteed: int | None = None
    win: float | None = None
    note: str | None = None
    """A sentence for people, such as what is gained by a guess that cannot be the secret."""


@dataclass(frozen=True)
class Suspect:
    """A turn, counted from 1, whose answer alone could be the mistake, and answers that fit."""

    turn: int
    answers: tuple[str, ...]


class Untrue(Refusal):
    """Input that is well formed but false, such as a strategy that misses a secret."""


class Contradiction(Untrue):
    """No secret gives all these answers."""

    def __init__(self, message: str, suspects: Sequence[Suspect] = ()) -> None:
        super().__init__(message)
        self.suspects = tuple(suspects)


def _quietly(stage: str, done: int, total: int) -> None:
    """The default way to report progress."""


@dataclass(frozen=True)
class Task:
    """A strategy to build. The coach settles `options`, since it may allow more than the game."""

    game: str
    options: Given
    strategy: str
    max_guesses: int | None = None
    threads: int | None = None
    scheduler: str | None = None
    seconds: float | None = None
    table_mb: int | None = None
    checkpoint: Path | None = None
    wants_tree: bool = False
    """A file will be written, so a game or size that has none is refused before the search."""
    progress: Callable[[str, int, int], None] = _quietly

    def refuse_spreading(self, title: str) -> None:
        """For a game whose searches are too short to share among machines or to resume."""
        for name in ("scheduler", "checkpoint"):
            if getattr(self, name) is not None:
                raise Unreadable(f"{title} is solved in one short run, so it takes no {name}.")


@dataclass(frozen=True)
class Solution:
    """A whole strategy and what it achieves. Fields that do not apply to the game are None."""

    options: Options
    optimal: bool
    secrets: int | None = None
    total: int | None = None
    worst: int | None = None
    histogram: tuple[int, ...] | None = None
    first: str | None = None
    lower_bound: int | None = None
    win: Fraction | None = None
    note: str | None = None
    tree: Callable[[], Node] | None = None
    """Builds the tree on demand; None where the game or size has no strategy file."""
