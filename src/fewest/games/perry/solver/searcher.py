"""Drives the compiled search, and translates between its packed words and `Kinds`."""

import threading
from collections.abc import Sequence

import numpy as np

from fewest.games.perry.kinds import ANY_KIND, Guess, Kinds
from fewest.games.perry.searcher import KindSearcher, Rated
from fewest.games.perry.solver import arrangements, search
from fewest.games.perry.solver.arrangements import ALL_GUESSES, FRESH_GUESSES
from fewest.kernels import Ints


class CompiledSearcher(KindSearcher):
    """Searches in Numba, with one memo of fixed size."""

    def __init__(self, *, retries: bool = True) -> None:
        super().__init__(retries=retries)
        self._memo = np.zeros(search.MEMO_WORDS, np.int64)
        self._lock = threading.Lock()

    def fresh_guesses(self, kinds: Kinds) -> list[Guess]:
        return _unpack_guesses(kinds, arrangements.arrange(_pack(kinds), FRESH_GUESSES))

    def rate(
        self, kinds: Kinds, guesses: int, orientations: int, among: Sequence[Guess] | None = None
    ) -> Rated:
        position = _pack(kinds)
        if among is None:
            rated = arrangements.arrange(position, ALL_GUESSES if self.retries else FRESH_GUESSES)
        else:
            rated = _pack_guesses(kinds, among)
        rules = guesses | orientations << search.ORIENTATIONS_AT | self.retries * search.RETRIES
        with self._lock:
            loss = search.rate(position, rated, rules, self._memo)
        ideal = kinds.count() * min(guesses, orientations) ** len(kinds.options)
        return ideal - loss, _unpack_guesses(kinds, rated[rated >= 0])


def _pack(kinds: Kinds) -> int:
    word = sum(1 << 4 * (options - 1) for options in kinds.options if options != ANY_KIND)
    word += sum(left << arrangements.TILES_AT + 2 * kind for kind, left in enumerate(kinds.tiles))
    return word - (word >> 63 << 64)  # as a signed word


def _pack_guesses(kinds: Kinds, guesses: Sequence[Guess]) -> Ints:
    cells = list(enumerate(kinds.in_order()))
    words = [sum(1 << 4 * place + guess[cell] for place, cell in cells) for guess in guesses]
    return np.array(words, np.int64)


def _unpack_guesses(kinds: Kinds, words: Ints) -> list[Guess]:
    places = list(map(kinds.in_order().index, range(len(kinds.options))))
    return [
        tuple((word >> 4 * place & 15).bit_length() - 1 for place in places)
        for word in words.tolist()
    ]
