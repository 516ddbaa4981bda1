"""Names the rate at which a series of measurements grows."""

from collections.abc import Callable, Mapping, Sequence
from math import log, log2

SIZES = (16, 32, 64, 96, 128, 192, 256)

CURVES: Mapping[str, Callable[[int], float]] = {
    "1": lambda n: 1,
    "log n": log2,
    "n": lambda n: n,
    "n log n": lambda n: n * log2(n),
    "n²": lambda n: n * n,
}


def rise(values: Sequence[float]) -> float:
    """How many times larger the last value is than the first."""
    return values[-1] / values[0]


def curve(growth: str) -> list[float]:
    return [CURVES[growth](n) for n in SIZES]


def nearest_growth(values: Sequence[float]) -> str:
    """The curve whose rise over SIZES is nearest, as a ratio, to that of the values."""
    return min(CURVES, key=lambda growth: abs(log(rise(values) / rise(curve(growth)))))
