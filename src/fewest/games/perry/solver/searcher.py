"""Drives the compiled search, and translates between its packed words and `Kinds`."""

import threading
from fractions import Fraction

import numpy as np

from fewest.games.perry.solver import arrangements, search
from fewest.games.perry.solver.arrangements import ALL_GUESSES, FRESH_GUESSES
from fewest.games.perry.solver.kinds import ANY_KIND, Guess, Kinds, guesses_that_matter
from fewest.kernels import Ints


class KindSearcher:
    """Searches with one memo of fixed size, which threads may share.

    A chance here is that of making every open cell a Master within the guesses.
    """

    def __init__(self) -> None:
        self._memo = np.zeros(search.MEMO_WORDS, np.int64)
        self._lock = threading.Lock()

    def best(
        self, kinds: Kinds, guesses: int, orientations: int, retries: bool = True
    ) -> tuple[Fraction, list[Guess]]:
        """Return the best chance and its guesses, ignoring swaps between cells of equal options.

        The first is one that would also do best with one guess fewer, and so on down. Where every
        guess without a retry is sure to win, no others are listed.
        """
        horizon = guesses_that_matter(kinds, guesses, orientations)
        is_sure = horizon < guesses
        which = ALL_GUESSES if retries and not is_sure else FRESH_GUESSES
        best = arrangements.arrange(_pack(kinds), which)
        chance = Fraction(1)
        if not is_sure:
            chance, best = self._rate(kinds, best, horizon, orientations, retries)
        soonest = best
        for fewer in range(min(horizon, guesses - 1), 0, -1):
            if len(soonest) > 1:
                soonest = self._rate(kinds, soonest, fewer, orientations, retries)[1]
        others = (_unpack(kinds, word) for word in best.tolist() if word != soonest[0])
        return chance, [_unpack(kinds, int(soonest[0])), *sorted(others, key=kinds.retries)]

    def chance_after(self, kinds: Kinds, guess: Guess, guesses: int, orientations: int) -> Fraction:
        """Return the chance if this guess is made next, and the best ones after it."""
        word = sum(1 << 4 * place + guess[cell] for place, cell in enumerate(kinds.in_order()))
        if guesses_that_matter(kinds, guesses - 1, orientations) < guesses - 1:
            return Fraction(1)
        return self._rate(kinds, np.array([word], np.int64), guesses, orientations, True)[0]

    def _rate(
        self, kinds: Kinds, candidates: Ints, guesses: int, orientations: int, retries: bool
    ) -> tuple[Fraction, Ints]:
        rules = guesses | orientations << search.ORIENTATIONS_AT | retries * search.RETRIES
        rated = candidates.copy()
        with self._lock:
            loss = search.rate(_pack(kinds), rated, rules, self._memo)
        cells, layouts = len(kinds.options), kinds.count()
        worth = layouts * min(guesses, orientations) ** cells - loss
        return Fraction(worth, layouts * orientations**cells), rated[rated >= 0]


def _pack(kinds: Kinds) -> int:
    word = sum(1 << 4 * (options - 1) for options in kinds.options if options != ANY_KIND)
    word += sum(left << arrangements.TILES_AT + 2 * kind for kind, left in enumerate(kinds.tiles))
    return word - (word >> 63 << 64)  # as a signed word


def _unpack(kinds: Kinds, word: int) -> Guess:
    laid = {cell: word >> 4 * place & 15 for place, cell in enumerate(kinds.in_order())}
    return tuple(laid[cell].bit_length() - 1 for cell in range(len(laid)))
