"""Lays out the answers of every guess to a set of secrets, as the search reads them."""

import numpy as np

from fewest.games.mastermind.solver.codes import scoring, symmetry
from fewest.games.mastermind.solver.codes.encoding import CodeShape, all_codes
from fewest.games.mastermind.solver.search import memo
from fewest.kernels import Ints

TABLE_BYTES = 256 << 20
"""Hints and timed searches build no table larger than this, though a proof may."""


class AnswerTable:
    """A table serves any subset of its secrets. It never changes, so threads can share it."""

    def __init__(self, shape: CodeShape, secrets: Ints) -> None:
        self.shape = shape
        self.secrets = secrets
        self.absent = shape.absent_from(secrets)
        self.guesses = all_codes(shape)
        lineup = scoring.every_code_lined_up(shape)
        if self.absent.bit_count() > 1:
            self.guesses = symmetry.distinct(shape, symmetry.NO_SYMMETRY, self.absent, self.guesses)
            lineup = scoring.line_up(shape, self.guesses)
        self.guess_of = np.searchsorted(self.guesses, secrets)
        self.colours = shape.colours_in(secrets)
        self.hashes = memo.hashes(secrets)
        self.bits = scoring.answer_bits(shape, secrets, lineup)
        self.answers = scoring.answers(shape, self.guesses, scoring.line_up(shape, secrets))
        self.bytes = self.bits.nbytes + self.answers.nbytes

    def index_of(self, guess: int) -> int:
        """Return the index of the guess, or of one that differs only in absent colours."""
        if len(self.guesses) < self.shape.size:
            code = np.array([guess])
            guess = symmetry.representatives(self.shape, symmetry.NO_SYMMETRY, self.absent, code)[0]
        return int(self.guesses.searchsorted(guess))


def table_bytes(shape: CodeShape, secrets: int) -> int:
    """Return the most memory that a table and one search of it take. Rows are whole vectors."""
    return shape.size * (secrets * scoring.plane_count(shape) + max(secrets, 128) + 128)
