"""Estimates a position: by a play-out, or by how much one guess tells about a sample of it."""

from collections import Counter
from math import log2
from random import Random

from fewest.coach.plain.play_out import PlayOutSolver
from fewest.coach.study import Cost
from fewest.games.mastermind import margins
from fewest.games.mastermind.plain.scoring import code_list
from fewest.games.mastermind.rules import CodeBoard

_SECRETS = 2000
_PAIRS = 2_000_000
"""So many pairs of a guess and a secret are scored, however long the caller could wait."""

_MOST_GUESSES = 4000


class PlayOutEstimator:
    """Gives the mean that a real strategy achieves. `guess` is its first."""

    def __init__(self, solver: PlayOutSolver, left: int) -> None:
        self._solver, self._left, self.guess = solver, left, solver.good_move()

    def cost(self, guess: str | None) -> Cost:
        mean = self._solver.good_total(guess or self.guess) / self._left
        return Cost(mean, None, False, margins.VARIANT_PLAY_OUT_MARGIN)


class SampleEstimator:
    """`guess` tells most, among some guesses that could win and some drawn from the whole board."""

    def __init__(self, board: CodeBoard, codes: list[str], left: int) -> None:
        random, self._left = Random(0), left
        self._sample = code_list(board, random.sample(codes, min(len(codes), _SECRETS)))
        count = min(_MOST_GUESSES, _PAIRS // len(self._sample.codes)) // 2
        others = [] if board.hard_mode else [board.random_secret(random) for _ in range(count)]
        self.guess = max([*self._sample.codes[:count], *others], key=self._bits_told)

    def cost(self, guess: str | None) -> Cost:
        """The cost of starting with this guess, or with the one that looks best."""
        guess = guess or self.guess
        bits = self._bits_told(guess), self._bits_told(self.guess)
        mean = margins.one_step_mean(self._left, *bits, can_win=guess in self._sample.codes)
        return Cost(mean, None, False, margins.one_step_margin(mean))

    def _bits_told(self, guess: str) -> float:
        sizes, count = Counter(self._sample.answers(guess)).values(), len(self._sample.codes)
        # Without rounding, noise would decide between guesses that tell the same.
        return round(log2(count) - sum(size * log2(size) for size in sizes) / count, 9)
