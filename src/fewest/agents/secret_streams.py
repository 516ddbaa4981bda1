"""The secrets of a batch: each game gets those that a single environment with its seed would."""

import numpy as np
from gymnasium.utils import seeding

from fewest.agents.code_actions import CodeActions
from fewest.agents.encoding import IntArray

AHEAD = 128
"""Calling a generator costs more than a whole step of its game, so each call draws this many."""


class SecretStreams:
    def __init__(self, codes: CodeActions, count: int) -> None:
        self._codes = codes
        self._generators: dict[int, np.random.Generator] = {}
        self._drawn = np.zeros((count, AHEAD, codes.length), np.int8)
        self._used = np.full(count, AHEAD)

    def seed(self, game: int, seed: int | None) -> None:
        """Restart a game's stream. With no seed, a stream that exists simply continues."""
        if seed is not None or game not in self._generators:
            self._generators[game], _ = seeding.np_random(seed)
            self._used[game] = AHEAD

    def take(self, games: IntArray) -> IntArray:
        """Return the next secret of each of these games."""
        if spent := games[self._used[games] == AHEAD].tolist():
            shape = AHEAD, self._codes.draws
            for game in spent:
                self._drawn[game] = self._codes.secrets(self._generators[game].random(shape))
            self._used[spent] = 0
        used = self._used[games]
        self._used[games] = used + 1
        secrets: IntArray = self._drawn[games, used]
        return secrets
