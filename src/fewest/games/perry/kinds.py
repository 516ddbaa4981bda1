"""Holds what is known of the kinds in the open cells, in plain Python.

Kinds are counted from 0 here. A cell's *options* are the kinds it may still hold, as bits.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import factorial, prod

ANY_KIND = 15

Guess = tuple[int, ...]
"""A guess gives a kind to each open cell."""


def members(kinds: int) -> list[int]:
    return [kind for kind in range(4) if kinds >> kind & 1]


@dataclass(frozen=True)
class Kinds:
    """The options of each open cell, and how many tiles of each kind are left for them."""

    options: tuple[int, ...]
    tiles: tuple[int, ...]

    def confined_to(self, kinds: int) -> list[int]:
        """List the cells that can hold nothing but these kinds."""
        return [cell for cell, options in enumerate(self.options) if not options & ~kinds]

    def spare(self, kinds: int) -> int:
        """Count the tiles of these kinds, less the cells that are confined to them."""
        return sum(self.tiles[kind] for kind in members(kinds)) - len(self.confined_to(kinds))

    def shortage(self) -> int | None:
        """Find a smallest set of kinds with too few tiles. If none, a layout fits (Hall)."""
        by_size = sorted(range(ANY_KIND), key=int.bit_count)
        return next((kinds for kinds in by_size if self.spare(kinds) < 0), None)

    def tightened(self) -> "Kinds":
        """Remove the options that no layout uses, because other cells need all those tiles."""
        used_up = [kinds for kinds in range(1, ANY_KIND) if self.spare(kinds) == 0]
        tight = list(self.options)
        for kinds in used_up:
            for cell, options in enumerate(self.options):
                if options & ~kinds:
                    tight[cell] &= ~kinds
        return Kinds(tuple(tight), self.tiles)

    def count(self) -> int:
        """Count the layouts that fit."""
        ways = Counter({self.tiles: 1})
        for options in self.options:
            earlier, ways = ways, Counter()
            for tiles, layouts in earlier.items():
                for kind in members(options):
                    if tiles[kind]:
                        ways[without(tiles, kind)] += layouts
        return ways.total()

    def most_options(self) -> int:
        """Return the most options of any cell. That many guesses without retries find them all."""
        return max(map(int.bit_count, self.options), default=0)

    def retries(self, guess: Guess) -> int:
        """Count the cells to which the guess gives a kind that they cannot hold."""
        return sum(
            not options >> kind & 1 for options, kind in zip(self.options, guess, strict=True)
        )

    def in_order(self) -> list[int]:
        """List the cells as the search orders them, with equal options side by side."""
        cells = range(len(self.options))
        return sorted(cells, key=lambda cell: (self.options[cell].bit_count(), self.options[cell]))

    def guesses_like(self, guess: Guess) -> Iterator[Guess]:
        """Yield the guess, and those made by swapping tiles between cells of equal options."""

        def filled(start: Guess, pairs: Counter[tuple[int, int]]) -> Iterator[Guess]:
            if len(start) == len(guess):
                yield start
                return
            for kind in dict.fromkeys((guess[len(start)], *range(4))):
                if (pair := (self.options[len(start)], kind)) in pairs:
                    yield from filled((*start, kind), pairs - Counter([pair]))

        return filled((), Counter(zip(self.options, guess, strict=True)))

    def count_like(self, guess: Guess) -> int:
        """Count the guesses that `guesses_like` yields."""
        swaps = prod(map(factorial, Counter(self.options).values()))
        pairs = Counter(zip(self.options, guess, strict=True))
        return swaps // prod(map(factorial, pairs.values()))


def without(tiles: Sequence[int], kind: int) -> tuple[int, ...]:
    return (*tiles[:kind], tiles[kind] - 1, *tiles[kind + 1 :])


def guesses_that_matter(kinds: Kinds, guesses: int, orientations: int) -> int:
    """Return the guesses in hand or, if those are sure to win, the most that would not be.

    Playing as if there were only so many keeps the sure win, and tends to finish sooner.
    """
    return max(1, min(guesses, orientations + kinds.most_options() - 2))
