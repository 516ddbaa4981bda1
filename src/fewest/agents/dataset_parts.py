"""What a guessing game provides in order to have datasets. None of it needs NumPy.

One version and seed must always give the same file. So a change to any of these parts that changes
a row needs a new version of the datasets, beside the old one.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from fewest.agents.dice import Dice
from fewest.agents.replies import Mention
from fewest.core.board import Turn
from fewest.core.game import View
from fewest.core.options import Given, Options


class Stage(NamedTuple):
    """A position that a game has reached."""

    secret: str
    history: tuple[Turn, ...]
    left: int
    knowledge: object
    """Its `repr` is the same for two histories just when they leave the same secrets."""


@dataclass(frozen=True)
class DatasetParts:
    """A game's `dataset` module provides this as `DATASET`."""

    boards: Mapping[str, Sequence[Given]]
    """The boards that the rows vary among, by the game's id."""
    check_board: Callable[[Any], None]
    """Refuses a board on which not every move can be valued."""
    play: Callable[[Any, Dice], Iterator[Stage]]
    """Plays one game on a board, plausibly but not well, and yields the stage after each turn."""
    likeness: Callable[[Any, Any], object]
    """Takes a board and a stage's knowledge. No symmetry of the game changes the result."""
    prompt: Callable[[Options, Sequence[Turn], Dice], str]
    mentions: Callable[[str, View], Iterable[Mention]]
    read: Callable[[str, View], str]
    """Gives a move as a row's losses name it."""
    shorthand: Callable[[str, View], Mention | None] | None = None
    looks: Callable[[Options, Dice], Options] = lambda options, dice: {}
    """Chooses options that change no value, such as a palette."""
