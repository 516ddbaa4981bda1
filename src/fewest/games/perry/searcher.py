"""What the two engines offer, and which of several equally good guesses they advise."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction

from fewest.games.perry.kinds import Guess, Kinds, guesses_that_matter

Rated = tuple[int, list[Guess]]
"""The highest worth among some guesses, and those that have it."""


class KindSearcher(ABC):
    """Finds the best ways to lay the kinds. Threads may share one.

    A chance here is that of making every open cell a Master within the guesses. A *worth* is that
    chance times the number of secrets, counting every way to turn the open cells of every layout.
    A listed guess gives rising kinds to cells with equal options, and stands for their swaps too.
    """

    def __init__(self, *, retries: bool = True) -> None:
        self.retries = retries
        """Whether a guess may put a tile in a cell that cannot hold it."""

    @abstractmethod
    def fresh_guesses(self, kinds: Kinds) -> list[Guess]:
        """List the guesses that have no retry."""

    @abstractmethod
    def rate(
        self, kinds: Kinds, guesses: int, orientations: int, among: Sequence[Guess] | None = None
    ) -> Rated:
        """Rate these guesses, or else all, with best play after them."""

    def best(self, kinds: Kinds, guesses: int, orientations: int) -> tuple[Fraction, list[Guess]]:
        """Return the best chance and its guesses.

        The first is one that would also do best with one guess fewer, and so on down. Where every
        guess without a retry is sure to win, no others are listed.
        """
        horizon = guesses_that_matter(kinds, guesses, orientations)
        if horizon < guesses:
            chance, best = Fraction(1), self.fresh_guesses(kinds)
        else:
            worth, best = self.rate(kinds, guesses, orientations)
            chance = _chance(worth, kinds, orientations)
        cells = kinds.in_order()
        best.sort(key=lambda guess: [guess[cell] for cell in cells])
        soonest = best
        for fewer in range(min(horizon, guesses - 1), 0, -1):
            if len(soonest) > 1:
                kept = set(self.rate(kinds, fewer, orientations, soonest)[1])
                soonest = [guess for guess in soonest if guess in kept]
        others = (guess for guess in best if guess != soonest[0])
        return chance, [soonest[0], *sorted(others, key=kinds.retries)]

    def chance_after(self, kinds: Kinds, guess: Guess, guesses: int, orientations: int) -> Fraction:
        """Return the chance if this guess is made next, and the best ones after it."""
        if guesses_that_matter(kinds, guesses - 1, orientations) < guesses - 1:
            return Fraction(1)
        return _chance(self.rate(kinds, guesses, orientations, [guess])[0], kinds, orientations)


def _chance(worth: int, kinds: Kinds, orientations: int) -> Fraction:
    return Fraction(worth, kinds.count() * orientations ** len(kinds.options))
