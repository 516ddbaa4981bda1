"""Computes 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

Interval = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)
_FEW_DEGREES = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def of_mean(values: Sequence[float]) -> Interval | None:
    """Student's t interval. Above 4 degrees of freedom, the quantile comes from a power series."""
    if (degrees := len(values) - 1) < 1:
        return None
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    quantile = _FEW_DEGREES.get(degrees) or sum(t / degrees**n for n, t in enumerate(terms))
    mean, spread = fmean(values), quantile * stdev(values) / sqrt(len(values))
    return mean - spread, mean + spread


def of_share(hits: int, tries: int) -> Interval:
    """Wilson's score interval, which stays sensible when all or none of the tries are hits."""
    centre = (hits + _Z**2 / 2) / (tries + _Z**2)
    spread = _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)
