"""Many games of Mastermind, or of Bulls and Cows, at once."""

import numpy as np

from fewest.agents import batch
from fewest.agents.batch import Endings
from fewest.agents.coding import Numbers
from fewest.games.mastermind.env.coding import Coding


def keys(secrets: Numbers, guesses: Numbers, colours: int) -> tuple[Numbers, Numbers]:
    """Black and white, for each secret and the guess beside it."""
    # NumPy is quick only along a long last axis, so the games go there.
    secrets, guesses = np.ascontiguousarray(secrets.T), np.ascontiguousarray(guesses.T)
    each = np.arange(1, colours + 1, dtype=np.int8)[:, None, None]
    hidden, tried = ((codes == each).sum(axis=1, dtype=np.int8) for codes in (secrets, guesses))
    black = (secrets == guesses).sum(axis=0, dtype=np.int8)
    return black, np.minimum(hidden, tried).sum(axis=0, dtype=np.int8) - black


class Batch(batch.Batch):
    def __init__(self, coding: Coding, count: int) -> None:
        super().__init__(coding, count)
        self._rows, self._used = len(coding.highest), np.zeros(count, np.intp)

    def start(self, games: Numbers, secrets: Numbers) -> None:
        super().start(games, secrets)
        self._used[games] = 0

    def play(self, games: Numbers, actions: Numbers) -> Endings:
        pegs, row = self.codes.length, self._used[games]
        guesses, whole = self._spell(games, actions)
        self.observations[games, row, :pegs] = guesses
        games, row, guesses = games[whole], row[whole], guesses.compress(whole, axis=0)
        black, white = keys(self._secrets.take(games, axis=0), guesses, len(self.codes.symbols))
        self.observations[games, row, pegs] = black
        self.observations[games, row, pegs + 1] = white
        self._used[games] = row + 1
        won = black == pegs
        over = won | (row + 1 == self._rows)
        return Endings(games[over], won[over], (won * (self._rows - row))[over])
