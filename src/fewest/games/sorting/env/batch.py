"""Many Sorting games at once."""

from itertools import combinations

import numpy as np

from fewest.agents.batch import BoolArray, Endings, GameBatch
from fewest.agents.encoding import IntArray, Mask
from fewest.games.sorting.env.encoding import SortingEncoding
from fewest.games.sorting.rules import MOST_QUESTIONS


class SortingBatch(GameBatch):
    def __init__(self, encoding: SortingEncoding, count: int) -> None:
        super().__init__(encoding, count)
        self._pairs = len(encoding.questions)
        self._first, self._second = np.array(list(combinations(range(self.codes.length), 2))).T

    def masks(self) -> Mask:
        masks = np.ones((len(self._secrets), self._pairs + len(self.codes.names)), np.int8)
        masks[~self._may_ask(), : self._pairs] = 0
        if self.codes.by_piece:
            masks[:, self._pairs :] = super().masks()
        return masks

    def allows(self, games: IntArray, actions: IntArray) -> BoolArray:
        may_state = super().allows(games, np.maximum(0, actions - self._pairs))
        return np.where(actions < self._pairs, self._may_ask()[games], may_state)

    def play(self, games: IntArray, actions: IntArray) -> Endings:
        asks = actions < self._pairs
        self._ask(games[asks], actions[asks])
        return self._state(games[~asks], actions[~asks] - self._pairs)

    def _may_ask(self) -> BoolArray:
        may: BoolArray = (self.observations[:, -1] < MOST_QUESTIONS) & (self._filled == 0)
        return may

    def _ask(self, games: IntArray, questions: IntArray) -> None:
        first = self._secrets[games, self._first[questions]]
        second = self._secrets[games, self._second[questions]]
        self.observations[games, questions] = 1 + (second > first)
        self.observations[games, -1] += 1

    def _state(self, games: IntArray, actions: IntArray) -> Endings:
        stated, whole = self._extend_codes(games, actions)
        self.observations[games, self._pairs : -1] = stated
        games = games[whole]
        won = (stated.compress(whole, axis=0) == self._secrets.take(games, axis=0)).all(axis=1)
        worth = np.maximum(0, self._pairs - self.observations[games, -1])
        return Endings(games, won, np.where(won, worth, -1))
