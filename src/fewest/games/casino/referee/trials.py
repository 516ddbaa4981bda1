"""Finds each fact about an algorithm by running its code. Nothing here reads the card table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from statistics import fmean

from fewest.games.casino.referee.growth import SIZES, nearest_growth
from fewest.games.casino.referee.inputs import SHAPES, shuffled, with_ties
from fewest.sorts import SORTS
from fewest.sorts.memory import Footprint, footprint
from fewest.sorts.steps import SortTrace, watch

LONGEST_EXHAUSTIVE = 5
LONG_TRIALS = 20
RANDOM_TRIALS = 5
_AUDITION_SIZE = 64
_SAMPLE = (5, 2, 7, 1, 6, 3, 4)


@dataclass(frozen=True)
class Series:
    """One measurement for each of SIZES, on inputs of one shape."""

    shape: str
    values: tuple[float, ...]

    @property
    def growth(self) -> str:
        return nearest_growth(self.values)


def observed(algorithm: str, asks: str) -> bool | str:
    """What the runs show, in the terms of `cards.fact`."""
    match asks:
        case "stable":
            return reordering(algorithm) is None
        case "recursive":
            return max(nesting(algorithm).values) > 1
        case "method":
            run = sample(algorithm)
            return "digits" if run.digit_looks else "indexing" if run.looks else "comparing"
        case "space":
            return memory(algorithm).growth
        case _:
            return steps(algorithm, asks).growth


def sample(algorithm: str) -> SortTrace:
    """A run short enough to watch."""
    return watch(SORTS[algorithm], _SAMPLE)


@cache
def reordering(algorithm: str) -> SortTrace | None:
    """A run in which equal keys change order: a shortest one, if any short one exists."""
    long = ([key % 7 + 1 for key in shuffled(40, seed)] for seed in range(LONG_TRIALS))
    for keys in chain(with_ties(LONGEST_EXHAUSTIVE), long):
        run = watch(SORTS[algorithm], keys)
        if list(run.order) != sorted(range(len(keys)), key=keys.__getitem__):
            return run
    return None


@cache
def steps(algorithm: str, case: str) -> Series:
    """The steps taken on random input ("average"), or on the "best" or "worst" input."""

    def count(keys: Sequence[int]) -> int:
        return watch(SORTS[algorithm], keys).steps

    if case == "average":
        trials = range(RANDOM_TRIALS)
        return Series("random", tuple(fmean(count(shuffled(n, t)) for t in trials) for n in SIZES))
    costs = {shape: count(make(_AUDITION_SIZE)) for shape, make in SHAPES.items()}
    extreme = min(costs.values()) if case == "best" else max(costs.values())
    # Among shapes that cost about the same, the plainest makes the clearest evidence.
    shape = next(shape for shape, cost in costs.items() if abs(cost - extreme) <= extreme / 20)
    return Series(shape, tuple(count(SHAPES[shape](n)) for n in SIZES))


def memory(algorithm: str) -> Series:
    """The peak of extra memory, on the shape of input that needs most."""
    shape, peaks = _footprints(algorithm)
    return Series(shape, tuple(peak.extra for peak in peaks))


def nesting(algorithm: str) -> Series:
    """The most calls of one function that are open together, on the input of `memory`."""
    shape, peaks = _footprints(algorithm)
    return Series(shape, tuple(peak.nesting for peak in peaks))


@cache
def _footprints(algorithm: str) -> tuple[str, tuple[Footprint, ...]]:
    sort = SORTS[algorithm]
    shape = max(SHAPES, key=lambda shape: footprint(sort, SHAPES[shape](_AUDITION_SIZE)).extra)
    return shape, tuple(footprint(sort, SHAPES[shape](n)) for n in SIZES)
