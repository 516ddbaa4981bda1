"""Many games of Mastermind, or of Bulls and Cows, at once."""

import numpy as np

from fewest.agents.batch import Endings, GameBatch
from fewest.agents.encoding import IntArray
from fewest.games.mastermind.env.encoding import MastermindEncoding


def keys(secrets: IntArray, guesses: IntArray, colours: int) -> tuple[IntArray, IntArray]:
    """Count the black and the white keys for each pair of a secret and a guess."""
    # NumPy is quick only along a long last axis, so the games go there.
    secrets, guesses = np.ascontiguousarray(secrets.T), np.ascontiguousarray(guesses.T)
    each = np.arange(1, colours + 1, dtype=np.int8)[:, None, None]
    hidden, tried = ((codes == each).sum(axis=1, dtype=np.int8) for codes in (secrets, guesses))
    black = (secrets == guesses).sum(axis=0, dtype=np.int8)
    return black, np.minimum(hidden, tried).sum(axis=0, dtype=np.int8) - black


class MastermindBatch(GameBatch):
    def __init__(self, encoding: MastermindEncoding, count: int) -> None:
        super().__init__(encoding, count)
        self._rows, self._used = len(encoding.upper_bounds), np.zeros(count, np.intp)

    def start(self, games: IntArray, secrets: IntArray) -> None:
        super().start(games, secrets)
        self._used[games] = 0

    def play(self, games: IntArray, actions: IntArray) -> Endings:
        pegs, row = self.codes.length, self._used[games]
        guesses, whole = self._extend_codes(games, actions)
        self.observations[games, row, :pegs] = guesses
        games, row, guesses = games[whole], row[whole], guesses.compress(whole, axis=0)
        black, white = keys(self._secrets.take(games, axis=0), guesses, len(self.codes.symbols))
        self.observations[games, row, pegs] = black
        self.observations[games, row, pegs + 1] = white
        self._used[games] = row + 1
        won = black == pegs
        over = won | (row + 1 == self._rows)
        return Endings(games[over], won[over], (won * (self._rows - row))[over])
