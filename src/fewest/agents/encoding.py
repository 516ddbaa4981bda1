"""How a game's views become observations, and how actions become its moves.

An encoding is given a seat's view and never the state, so it cannot show an agent what is hidden.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from fewest.core.game import View

IntArray = NDArray[np.integer[Any]]
Mask = NDArray[np.int8]

Draft = tuple[int, ...]
"""The actions taken so far in a move that needs several."""

NO_ACTION = -1


class Encoding(ABC):
    names: Sequence[str]
    """What each action stands for."""
    upper_bounds: IntArray
    """The largest value of each entry of an observation. The smallest is 0."""
    seats = 2

    @abstractmethod
    def observe(self, view: View, draft: Draft) -> IntArray: ...

    @abstractmethod
    def mask(self, view: View, draft: Draft) -> Mask:
        """Mark exactly those actions that can lead the seat on turn to a legal move."""

    @abstractmethod
    def move(self, view: View, draft: Draft) -> str | None:
        """Return the move that the actions make, or None while it is incomplete."""

    @abstractmethod
    def actions_for(self, move: str) -> list[int]:
        """Return the actions that make a move, which is given in standard notation."""

    @abstractmethod
    def reward(self, view: View, won: bool) -> float:
        """Return the seat's reward for a finished game."""

    def secret(self, generator: np.random.Generator) -> str | None:
        """Draw the next secret just as the game's batch would, or return None to let a bot hide."""
        return None

    def action_space(self) -> Discrete[np.int64]:
        return Discrete(len(self.names))

    def observation_space(self) -> Box[Any]:
        return Box(
            np.zeros_like(self.upper_bounds), self.upper_bounds, dtype=self.upper_bounds.dtype.type
        )

    def read(self, action: Any) -> int:
        """Turn whatever an agent sent into an action's number, or else `NO_ACTION`."""
        try:
            number = operator.index(action)
        except TypeError:
            return NO_ACTION
        return number if 0 <= number < len(self.names) else NO_ACTION
