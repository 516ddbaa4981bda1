"""The Perry solver's plain twins: lists of layouts, every legal guess, no bound or symmetry."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import product

Layout = tuple[int, ...]
Turned = tuple[tuple[int, int], ...]
"""A kind and an orientation for each cell."""


@cache
def arrangements(tiles: Layout) -> list[Layout]:
    """Every way to lay these tiles, given in rising order, in a row."""
    firsts = [tiles.index(kind) for kind in set(tiles)]
    rows = [(tiles[i], *rest) for i in firsts for rest in arrangements(tiles[:i] + tiles[i + 1 :])]
    return rows or [()]


def fitting(options: Iterable[int], tiles: Iterable[int]) -> frozenset[Layout]:
    """The layouts in which each cell holds one of its options, given as bits."""
    allowed = list(options)
    laid = tuple(kind for kind, copies in enumerate(tiles) for _ in range(copies))
    return frozenset(
        row
        for row in arrangements(laid)
        if all(o >> k & 1 for o, k in zip(allowed, row, strict=True))
    )


def split(layouts: Iterable[Layout], guess: Layout) -> list[frozenset[Layout]]:
    """For each answer, the layouts that give it, without the cells that were hit."""
    groups = defaultdict(set)
    for layout in layouts:
        missed = tuple(cell for cell, kind in enumerate(layout) if kind != guess[cell])
        groups[missed].add(tuple(layout[cell] for cell in missed))
    return [frozenset(group) for group in groups.values()]


class NaiveKinds:
    """Searches for the kinds, and gives a found cell one try at its orientation a guess."""

    def __init__(self, orientations: int, retries: bool = True) -> None:
        self.orientations, self.retries = orientations, retries
        self.wins = cache(self._wins)

    def _wins(self, layouts: frozenset[Layout], guesses: int) -> int:
        """How many of the layouts, each turned in every way, best play wins."""
        tiles = tuple(sorted(next(iter(layouts))))
        if not tiles or not guesses:
            return int(not tiles)
        allowed = arrangements(tiles) if self.retries else layouts
        return max(self.wins_after(layouts, guess, guesses) for guess in allowed)

    def wins_after(self, layouts: frozenset[Layout], guess: Layout, guesses: int) -> int:
        tries = min(guesses, self.orientations)
        return sum(
            tries ** (len(guess) - len(next(iter(group)))) * self.wins(group, guesses - 1)
            for group in split(layouts, guess)
        )


def whole_game_chance(tiles: Layout, orientations: int, guesses: int) -> Fraction:
    """By the rules as written, orientations and all, on a board of just these tiles."""
    turnings = list(product(range(orientations), repeat=len(tiles)))
    boards = [tuple(zip(row, t, strict=True)) for row in arrangements(tiles) for t in turnings]

    @cache
    def wins(secrets: frozenset[Turned], kept: tuple[tuple[int, ...], ...], left: int) -> int:
        """`kept` is what each cell must keep: nothing, a Perry's kind, or a Master's tile."""
        if left == 1 or len(secrets) == 1:
            return 1
        best = 0
        for guess in boards:
            if all(tile[: len(keep)] == keep for tile, keep in zip(guess, kept, strict=True)):
                groups = defaultdict(set)
                for secret in secrets:
                    pairs = zip(guess, secret, strict=True)
                    groups[tuple(g[: (g[0] == s[0]) + (g == s)] for g, s in pairs)].add(secret)
                best = max(best, sum(wins(frozenset(g), k, left - 1) for k, g in groups.items()))
        return best

    return Fraction(wins(frozenset(boards), ((),) * len(tiles), guesses), len(boards))
