"""Many games held as arrays, for a native vector environment.

A batch restates its game's rules and encoding in NumPy, and the tests check that they agree.
"""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fewest.agents.code_actions import CodeActions
from fewest.agents.encoding import IntArray, Mask

BoolArray = NDArray[np.bool_]


class Endings(NamedTuple):
    """The games that a step has finished."""

    games: IntArray
    won: BoolArray
    rewards: IntArray


class GameBatch(ABC):
    """`games` is always an array of indices. Symbols count from 1, and 0 is an empty place."""

    def __init__(self, encoding: Any, count: int) -> None:
        self.codes: CodeActions = encoding.codes
        self.observations: IntArray = np.zeros((count, *encoding.upper_bounds.shape), np.int8)
        self._secrets = np.zeros((count, self.codes.length), np.int8)
        self._drafts = np.zeros_like(self._secrets)
        self._filled = np.zeros(count, np.intp)
        self._masks_vary = self.codes.by_piece and (bool(self.codes.gap) or not self.codes.repeats)

    @cached_property
    def _allowed(self) -> Mask:
        """Each game's mask of the actions for a code. It is kept only if the masks vary."""
        return np.ones((len(self._secrets), len(self.codes.names)), np.int8)

    def start(self, games: IntArray, secrets: IntArray) -> None:
        self.observations[games] = 0
        self._secrets[games] = secrets
        self._clear_drafts(games)

    def masks(self) -> Mask:
        """Return a new array with the action mask of each game."""
        if self._masks_vary:
            return self._allowed.copy()
        return np.ones((len(self._secrets), len(self.codes.names)), np.int8)

    def allows(self, games: IntArray, actions: IntArray) -> BoolArray:
        """Say whether each game allows its action, without building the whole masks."""
        return self._allowed[games, actions] > 0 if self._masks_vary else np.ones(len(games), bool)

    @abstractmethod
    def play(self, games: IntArray, actions: IntArray) -> Endings:
        """Play one legal action in each of these games."""

    def _extend_codes(self, games: IntArray, actions: IntArray) -> tuple[IntArray, BoolArray]:
        """Add each action to its game's code. Return the codes, and which are complete."""
        if not self.codes.by_piece:
            return self.codes.numbered.take(actions, axis=0), np.ones(len(games), bool)
        filled = self._filled[games]
        self._drafts[games, filled] = actions + 1
        self._filled[games] = filled + 1
        codes, whole = self._drafts.take(games, axis=0), filled + 1 == self.codes.length
        if not self.codes.repeats:
            self._allowed[games, actions] = 0
        if self.codes.gap:
            gaps = (codes > len(self.codes.symbols)).sum(axis=1)
            self._allowed[games, -1] = gaps < self.codes.length - 1
        self._clear_drafts(games[whole])
        return codes, whole

    def _clear_drafts(self, games: IntArray) -> None:
        if self.codes.by_piece:
            self._drafts[games] = self._filled[games] = 0
        if self._masks_vary:
            self._allowed[games] = 1
