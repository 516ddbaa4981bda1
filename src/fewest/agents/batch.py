"""Many games as arrays. A game with a native vector environment has a `Batch` in its `batch`.

A batch restates its game's rules and coding, and the tests hold it to them.
"""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fewest.agents.codes import Codes
from fewest.agents.coding import Mask, Numbers

Flags = NDArray[np.bool_]


class Endings(NamedTuple):
    """The games that a step has finished."""

    games: Numbers
    won: Flags
    rewards: Numbers


class Batch(ABC):
    """`games` is always an array of indices. Symbols count from 1, and 0 is an empty place."""

    def __init__(self, coding: Any, count: int) -> None:
        self.codes: Codes = coding.codes
        self.observations: Numbers = np.zeros((count, *coding.highest.shape), np.int8)
        self._secrets = np.zeros((count, self.codes.length), np.int8)
        self._drafts = np.zeros_like(self._secrets)
        self._filled = np.zeros(count, np.intp)
        self._spelled = np.array([self.codes.numbers(name) for name in self.codes.names], np.int8)
        self._varies = self.codes.by_piece and not self.codes.repeats
        self._unused = np.ones((count, len(self.codes.symbols)), np.int8)

    def start(self, games: Numbers, secrets: Numbers) -> None:
        self.observations[games] = 0
        self._secrets[games] = secrets
        self._clear_drafts(games)

    def masks(self) -> Mask:
        """A new array, with a row for each game."""
        if self._varies:
            return self._unused.copy()
        return np.ones((len(self._secrets), len(self.codes.names)), np.int8)

    def allows(self, games: Numbers, actions: Numbers) -> Flags:
        """What `masks` says of one action in each game, without making the rest."""
        return self._unused[games, actions] > 0 if self._varies else np.ones(len(games), bool)

    @abstractmethod
    def play(self, games: Numbers, actions: Numbers) -> Endings:
        """One legal action in each of these games."""

    def _spell(self, games: Numbers, actions: Numbers) -> tuple[Numbers, Flags]:
        """Adds to each game's code, and gives the codes so far and which of them are whole."""
        if not self.codes.by_piece:
            return self._spelled.take(actions, axis=0), np.ones(len(games), bool)
        filled = self._filled[games]
        self._drafts[games, filled] = actions + 1
        self._filled[games] = filled + 1
        if self._varies:
            self._unused[games, actions] = 0
        codes, whole = self._drafts.take(games, axis=0), filled + 1 == self.codes.length
        self._clear_drafts(games[whole])
        return codes, whole

    def _clear_drafts(self, games: Numbers) -> None:
        if self.codes.by_piece:
            self._drafts[games] = self._filled[games] = 0
        if self._varies:
            self._unused[games] = 1
