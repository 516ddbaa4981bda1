"""A game as numbers. Each game's `coding` module has a `Coding`.

It is given a seat's view and never the state, so it cannot show an agent what is hidden.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from fewest.core.game import View
from fewest.core.options import Options

Numbers = NDArray[np.integer[Any]]
Mask = NDArray[np.int8]

Draft = tuple[int, ...]
"""The actions so far of a move that takes several."""

NO_ACTION = -1


class Coding(ABC):
    names: Sequence[str]
    """What each action stands for."""
    highest: Numbers
    """The most that each entry of an observation can be. The least is 0."""

    @abstractmethod
    def __init__(self, options: Options, by_piece: bool | None) -> None: ...

    @abstractmethod
    def observe(self, view: View, draft: Draft) -> Numbers: ...

    @abstractmethod
    def mask(self, view: View, draft: Draft) -> Mask:
        """For the seat that is to move: exactly the actions that can lead to a legal move."""

    @abstractmethod
    def move(self, view: View, draft: Draft) -> str | None:
        """The move that the actions spell, once it is whole."""

    @abstractmethod
    def spell(self, move: str) -> list[int]:
        """The actions of a move in standard notation."""

    @abstractmethod
    def reward(self, view: View, won: bool) -> float:
        """For a finished game."""

    def secret(self, generator: np.random.Generator) -> str | None:
        """The next secret, where a batch must draw the same. None leaves it to the game."""
        return None

    def action_space(self) -> Discrete[np.int64]:
        return Discrete(len(self.names))

    def observation_space(self) -> Box[Any]:
        return Box(np.zeros_like(self.highest), self.highest, dtype=self.highest.dtype.type)

    def read(self, action: Any) -> int:
        """Whatever an agent sent, as an action's number or `NO_ACTION`."""
        try:
            number = operator.index(action)
        except TypeError:
            return NO_ACTION
        return number if 0 <= number < len(self.names) else NO_ACTION
