"""The questions that a guessing game's solver is asked, and the answers that it gives."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from fewest.coach.engines import Engine
from fewest.core.board import Turn
from fewest.core.messages import tr
from fewest.core.options import Given, Options
from fewest.core.refusals import Refusal, Unreadable

Goal = Literal["expected", "worst"]

BEST_MOVES_LISTED = 50

SEARCHES = ("optimal", "optimal-worst")
"""The strategies that are found by search: the least total, and the least worst case."""

Node = dict[str, Any]
"""A strategy tree: `{"move": text, "next": {answer: node}}`. A winning answer has no entry."""


@dataclass(frozen=True)
class Position:
    """A game's settled options and its turns so far, whose answers may contradict each other."""

    game: str
    options: Options = field(hash=False)  # A dict has no hash, and positions are keys of caches.
    turns: tuple[Turn, ...] = ()
    engine: Engine = "auto"
    """Which solver is to work on it."""

    def before(self, index: int) -> "Position":
        """The position in which the turn at this index was made."""
        return replace(self, turns=self.turns[:index])


@dataclass(frozen=True)
class Advice:
    """The best move in a position, which is None once the game is over, and what it achieves.

    A game whose aim is to win at all gives `win`, in place of `expected` and `guaranteed`.
    """

    left: int
    move: str | None
    best: tuple[str, ...]
    exact: bool
    expected: float | None = None
    guaranteed: int | None = None
    win: float | None = None
    note: str | None = None
    """A sentence for people, such as what is gained by a guess that cannot be the secret."""
    margin: float = 0.0
    """How far an estimate could be from the truth."""
    best_count: int | None = None
    """How many moves `best` had before it was cut, or None if there was no time to count them."""
    losses: dict[str, float] | None = field(default=None, hash=False)
    """What each legal move loses against best play, if that was asked for."""

    def __post_init__(self) -> None:
        if len(self.best) < BEST_MOVES_LISTED:
            object.__setattr__(self, "best_count", len(self.best))


HintFunction = Callable[[Position, Goal, float | None], Advice]
"""Advises within about that many seconds, or raises `Contradiction` if no secret fits."""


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


class OutOfTime(Exception):
    """A search has reached its deadline. What it proved before that is kept."""


class BestMoves(NamedTuple):
    """The values of `Advice.best` and `Advice.best_count`."""

    listed: tuple[str, ...]
    total: int | None

    @classmethod
    def of(cls, moves: Iterable[str]) -> "BestMoves":
        """Lists the first moves and counts the rest. If time ends after the list, that stands."""
        found = iter(moves)
        listed = tuple(islice(found, BEST_MOVES_LISTED))
        with suppress(OutOfTime):
            return cls(listed, len(listed) + sum(1 for _ in found))
        return cls(listed, None)

    def including(self, move: str) -> tuple[str, ...]:
        """The list, with the advised move in the last place if it is not there yet."""
        return self.listed if move in self.listed else (*self.listed[: BEST_MOVES_LISTED - 1], move)


def ignore_progress(stage: str, done: int, total: int) -> None:
    """Stands in when nobody wants to hear of the search's progress."""


@dataclass(frozen=True)
class Task:
    """A strategy to build. The coach settles `options`, since it may allow more than the game."""

    options: Given
    strategy: str
    engine: Engine = "auto"
    max_guesses: int | None = None
    threads: int | None = None
    scheduler: str | None = None
    seconds: float | None = None
    table_mb: int | None = None
    checkpoint: Path | None = None
    wants_tree: bool = False
    """Whether the caller needs `Solution.tree`. If there can be none, the task is refused early."""
    takes_record: bool = False
    """Whether the best strategy known will do, where no search could match it in time."""
    progress: Callable[[str, int, int], None] = ignore_progress

    def refuse_spreading(self, title: str) -> None:
        """Refuses a cluster or a checkpoint, for a game whose searches are too short for them."""
        for name in ("scheduler", "checkpoint"):
            if getattr(self, name) is not None:
                raise Unreadable(
                    tr(
                        "{game} is solved in one short run, so it takes no {option}.",
                        game=title,
                        option=name,
                    )
                )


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
    """Builds the strategy's tree. It is None if the game or its size has no strategy file."""
