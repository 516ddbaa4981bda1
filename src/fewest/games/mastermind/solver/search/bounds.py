"""What the size of a set says about its total, given its reach (see scan.py)."""

from functools import lru_cache

import numpy as np

from fewest.games.mastermind.solver.search.workspace import IMPOSSIBLE, UNLIMITED
from fewest.kernels.arrays import Ints

ESTIMATE_UNIT = 16
_DEEPEST = 12


def _branches(win: int, reach: int) -> int:
    """The most groups that a guess leaves. One of the answers below a win never occurs."""
    return min(reach, win - 1)


@lru_cache(maxsize=32)
def floors(win: int, sizes: int) -> Ints:
    """By reach and size, a total that no set can beat.

    Charge each code d guesses, and let `saved` be the most that any strategy gets back from codes
    found sooner. For d = 2 it is 1, and for d = 3 the reach. For d + 1, the first guess saves d if
    it wins, and each of its groups saves at most the amount for d.
    """
    size = np.arange(sizes)
    table = np.tile(np.maximum(0, 2 * size - 1), (win + 2, 1))
    for reach in range(2, win + 2):
        saved = reach
        for depth in range(3, _DEEPEST):
            table[reach] = np.maximum(table[reach], depth * size - saved)
            saved = depth + _branches(win, reach) * saved
    return table


@lru_cache(maxsize=32)
def capacities(win: int) -> Ints:
    """By reach and guesses left, the most codes that can all be found."""
    table = np.zeros((win + 2, UNLIMITED), np.int64)
    for reach in range(2, win + 2):
        most = [0, 1, min(reach, win)]
        while len(most) < UNLIMITED:
            most.append(min(1 + _branches(win, reach) * most[-1], IMPOSSIBLE))
        table[reach] = most
    return table


@lru_cache(maxsize=32)
def estimates(win: int, sizes: int) -> Ints:
    """By size, a set's usual total in sixteenths. It orders guesses, and proves nothing."""
    size = np.arange(sizes)
    usual = size * (1 + 1.25 * np.log(np.maximum(size, 1)) / np.log(win))
    clashes = size * (size - 1) // 2 * (size < win)
    least = ESTIMATE_UNIT * (2 * size - 1) + clashes
    return np.asarray(np.maximum(ESTIMATE_UNIT * usual, least), np.int64)


@lru_cache(maxsize=32)
def weights(sizes: int) -> Ints:
    """By size, roughly how far a set's total lies above its first bound. It proves nothing."""
    return (1 + 16 * np.maximum(np.arange(sizes) - 3, 0) ** 0.8).astype(np.int64)
