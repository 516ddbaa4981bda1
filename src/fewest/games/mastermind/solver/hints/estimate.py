"""Estimates the value of a position, for when the exact search would take too long."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from fewest.games.mastermind import margins
from fewest.games.mastermind.solver import plans
from fewest.games.mastermind.solver.codes import scoring, symmetry
from fewest.games.mastermind.solver.codes.encoding import Clue, CodeShape, all_codes
from fewest.games.mastermind.solver.codes.filter import CodesLeft
from fewest.games.mastermind.solver.heuristics import one_step
from fewest.games.mastermind.solver.plans import GUESS
from fewest.games.mastermind.solver.stopping import StopFlag
from fewest.kernels import Ints

_EVERY_GUESS = 40_000
"""On a larger board a sample of the codes serves as guesses, beside those that could win."""

_SAMPLE = 8_000

_PAIRS_A_SECOND = 600_000_000
"""A play-out takes about a second for so many codes left times guesses."""

_LEAST_SECONDS = 0.5
"""A play-out that is this short is always made, since the other method is far rougher."""


@dataclass(frozen=True)
class Estimate:
    """A guess and its value. `guaranteed` is None unless a whole strategy was played out."""

    guess: int
    expected: float
    guaranteed: int | None
    margin: float


@cache
def compile_partition() -> None:
    shape = CodeShape(2, 3, True)
    one_step.ranked(shape, "entropy", all_codes(shape), symmetry.NO_SYMMETRY)


class Estimator:
    """Estimates any guess in one position, all by one method, so that their gaps mean something.

    It plays the entropy strategy out if that should fit in the seconds, and otherwise judges one
    guess on a sample. The choice rests on sizes alone, so a busy machine gives the same figures.
    """

    def __init__(
        self, shape: CodeShape, clues: Sequence[Clue], left: CodesLeft, seconds: float
    ) -> None:
        compile_partition()
        self._shape, self._clues, self._left = shape, clues, left
        self._random = np.random.default_rng(0)
        self._has_every_guess = shape.size <= _EVERY_GUESS
        self._guesses = (
            all_codes(shape) if self._has_every_guess else _random_codes(shape, self._random)
        )
        affordable = _PAIRS_A_SECOND * max(seconds, _LEAST_SECONDS) / len(self._guesses)
        self._plays_out = left.count <= (affordable if self._has_every_guess else _SAMPLE)

    def estimate(self, guess: int | None = None) -> Estimate:
        """Estimate this guess, or else the one that looks best."""
        return self.played_out(guess) if self._plays_out else self.from_one_step(guess)

    def beside(self, guess: int, best: int, exact_mean: float) -> Estimate:
        """Estimate a guess by its gap to the best, whose value is known, so that biases cancel."""
        own, rival = self.estimate(guess), self.estimate(best)
        mean = exact_mean + max(0.0, own.expected - rival.expected)
        if own.guaranteed is None:
            return replace(own, expected=mean)
        # The truth lies within the margin below what was played out, and so must the mean.
        return replace(own, expected=min(max(mean, own.expected - own.margin), own.expected))

    def played_out(self, guess: int | None) -> Estimate:
        shape, codes, count = self._shape, self._left.codes, self._left.count
        # A sample may lack the lowest guess of a kind, so there no guess is skipped as symmetric.
        symmetries = symmetry.NO_SYMMETRY
        if self._has_every_guess:
            symmetries = symmetry.in_position(shape, self._clues, shape.absent_from(codes))
        plan = one_step.greedy_plan(
            shape, "entropy", codes, symmetries, StopFlag(), self._guesses, guess
        )
        total, least = plans.total(plan), margins.least_total(shape.pegs, count)
        if guess is not None:
            groups = map(plans.secrets, plans.replies(plan).values())
            least = margins.least_total_after(shape.pegs, count, groups)
        measured = margins.play_out_margin(count, tries_every_guess=self._has_every_guess)
        margin = min(measured, (total - least) / count)
        return Estimate(int(plan[0, GUESS]), total / count, plans.worst(plan), margin)

    def from_one_step(self, guess: int | None) -> Estimate:
        shape, count, (secrets, best) = self._shape, self._left.count, self._best_on_a_sample
        guess = best if guess is None else guess
        bits = _bits_told(shape, guess, secrets), _bits_told(shape, best, secrets)
        mean = margins.one_step_mean(count, *bits, can_win=guess in secrets)
        return Estimate(guess, mean, None, margins.one_step_margin(mean))

    @cached_property
    def _best_on_a_sample(self) -> tuple[Ints, int]:
        """A sample of the codes left, and the guess that tells most about it."""
        secrets = np.sort(self._random.permutation(self._left.codes)[:_SAMPLE])
        guesses = np.concatenate([secrets, self._random.permutation(self._guesses)[:_SAMPLE]])
        costs = one_step.costs(self._shape, "entropy", secrets, guesses)
        return secrets, int(guesses[costs.argmin()])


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
