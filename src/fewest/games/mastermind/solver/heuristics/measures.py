"""How the one-step strategies judge a guess: by the sizes of the groups that it leaves."""

from collections.abc import Callable
from dataclasses import dataclass
from math import isqrt

import numpy as np

from fewest.games.mastermind.solver.search import bounds
from fewest.kernels.arrays import Ints


@dataclass(frozen=True)
class Measure:
    """A cost for a group of each size; the guess with the least sum, or least maximum, is played.

    Costs are convex from size 1 up, so that no split into k groups beats the even one.
    `win_bonus` is taken off for a guess that can be the secret.
    """

    costs: Ints
    maximum: bool = False
    win_bonus: int = 0


def _size_times_log(sizes: int) -> Ints:
    """Each logarithm is a sum over prime factors, so rounding never breaks a true tie."""
    is_prime = np.ones(sizes, bool)
    for factor in range(2, isqrt(sizes) + 1):
        is_prime[factor * factor :: factor] = False
    logs = np.zeros(sizes, np.int64)
    for prime in np.flatnonzero(is_prime)[2:].tolist():
        log, power = round(np.log2(prime) * 2**32), prime
        while power < sizes:
            logs[power::power] += log
            power *= prime
    return np.arange(sizes) * logs


def _floors(win: int, sizes: int) -> Measure:
    return Measure(bounds.floors(win, sizes)[win + 1], win_bonus=1)


def _estimates(win: int, sizes: int) -> Measure:
    return Measure(bounds.estimates(win, sizes), win_bonus=bounds.ESTIMATE_UNIT)


MEASURES: dict[str, Callable[[int, int], Measure]] = {
    "knuth": lambda _, sizes: Measure(np.arange(sizes), maximum=True),
    "consistent": lambda _, sizes: Measure(np.zeros(sizes, np.int64)),
    "expected-size": lambda _, sizes: Measure(np.arange(sizes) ** 2),
    "entropy": lambda _, sizes: Measure(_size_times_log(sizes)),
    "most-parts": lambda _, sizes: Measure(-np.minimum(np.arange(sizes), 1)),
    "floor": _floors,
    "estimate": _estimates,
}
"""By name: from the winning answer's number, a measure for groups of fewer than `sizes` codes."""
