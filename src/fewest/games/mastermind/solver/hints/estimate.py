"""Estimates the value of a position, for when the exact search would take too long."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from math import log2

import numpy as np

from fewest.games.mastermind.solver import plans
from fewest.games.mastermind.solver.codes import scoring, symmetry
from fewest.games.mastermind.solver.codes.encoding import Clue, CodeShape, all_codes
from fewest.games.mastermind.solver.codes.filter import CodesLeft
from fewest.games.mastermind.solver.heuristics import one_step
from fewest.games.mastermind.solver.plans import GUESS
from fewest.games.mastermind.solver.stopping import SearchStopped, StopFlag
from fewest.kernels import Ints

_EVERY_GUESS = 40_000
"""On a larger board a sample of the codes serves as guesses, beside those that could win."""

_SAMPLE = 8_000


@dataclass(frozen=True)
class Estimate:
    """A guess and its value. `guaranteed` is None unless a whole strategy was played out."""

    guess: int
    expected: float
    guaranteed: int | None


@cache
def compile_partition() -> None:
    shape = CodeShape(2, 3, True)
    one_step.ranked(shape, "entropy", all_codes(shape), symmetry.NO_SYMMETRY)


def estimate_position(
    shape: CodeShape, clues: Sequence[Clue], left: CodesLeft, seconds: float, guess: int | None
) -> Estimate:
    """Play the entropy strategy out if there is time; else judge one guess on a sample."""
    compile_partition()
    random, stop = np.random.default_rng(0), StopFlag()
    guesses = all_codes(shape) if shape.size <= _EVERY_GUESS else _random_codes(shape, random)
    if left.count <= (_EVERY_GUESS if shape.size <= _EVERY_GUESS else _SAMPLE):
        # A sample may lack the lowest guess of a kind, so there no guess is skipped as symmetric.
        symmetries = symmetry.NO_SYMMETRY
        if len(guesses) == shape.size:
            symmetries = symmetry.in_position(shape, clues, shape.absent_from(left.codes))
        with suppress(SearchStopped), stop.after(seconds):
            plan = one_step.greedy_plan(
                shape, "entropy", left.codes, symmetries, stop, guesses, guess
            )
            return Estimate(int(plan[0, GUESS]), plans.total(plan) / left.count, plans.worst(plan))
    secrets = np.sort(random.permutation(left.codes)[:_SAMPLE])
    guesses = np.concatenate([secrets, random.permutation(guesses)[:_SAMPLE]])
    best = int(guesses[one_step.costs(shape, "entropy", secrets, guesses).argmin()])
    guess = best if guess is None else guess
    # After this guess, each further one tells as much as the best does now; the last tells nothing.
    unknown = log2(left.count) - _bits_told(shape, guess, secrets)
    later = unknown / _bits_told(shape, best, secrets) if left.count > 1 else 0
    return Estimate(guess, 2 + later - (guess in secrets) / left.count, None)


def _random_codes(shape: CodeShape, random: np.random.Generator) -> Ints:
    if shape.repeats:
        digits = random.integers(shape.colours, size=(_SAMPLE, shape.pegs))
    else:
        digits = random.random((_SAMPLE, shape.colours)).argsort()[:, : shape.pegs]
    return np.sort(digits @ 16 ** np.arange(shape.pegs))


def _bits_told(shape: CodeShape, guess: int, secrets: Ints) -> float:
    sizes = np.bincount(scoring.answers_to(shape, guess, secrets))
    chances = sizes[sizes > 0] / len(secrets)
    return float(-chances @ np.log2(chances))
