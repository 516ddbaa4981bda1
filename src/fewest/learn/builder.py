"""What shared code knows of a game's strategy builder, in which a player designs a strategy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from fewest.core.messages import trc
from fewest.core.options import Given, Option, Options

Choices = Mapping[str, str]
"""A player's work, as small JSON: the move that they chose for each position. It starts empty."""

TITLES = {"good": trc("title earned", "Good"), "master": trc("title earned", "Master")}


@dataclass(frozen=True)
class StrategyResult:
    """What a player's choices achieve. A strategy is complete once no position is open."""

    complete: bool
    worst: int | None
    """The most moves that any secret takes. It is None until the strategy is complete."""
    mean: float | None
    """The mean number of moves over all secrets. It is None until the strategy is complete."""
    title: str | None
    """A key of `TITLES`, if the strategy is complete and has earned one."""
    mark: int
    """From 0 to 100. An unfinished strategy gets less than any complete one."""


class Builder(Protocol):
    """Every method is quick, and needs only the standard library."""

    game: str
    title: str
    """What a link to the builder says."""
    summary: str
    options: Sequence[Option]
    """What a host may choose when they set a strategy as an assignment."""

    def settle(self, given: Given) -> Options:
        """Checks the options and adds the defaults, or raises `Unreadable`."""

    def describe(self, options: Options) -> str:
        """A label for the task, such as "A strategy for 5 columns"."""

    def address(self, options: Options) -> str:
        """The builder's page. It has a query, to which `&room=ID&assignment=ID` can be added."""

    def read_choices(self, options: Options, given: object) -> Choices:
        """Checks any JSON value, and returns the choices to store, or raises `Unreadable`."""

    def result(self, options: Options, choices: Choices) -> StrategyResult:
        """Judges choices that `read_choices` has returned."""
