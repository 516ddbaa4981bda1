"""How far each kind of estimate can be from the exact value, in guesses.

The figures are the worst errors that `python -m benchmarks.estimates` measures, with room to
spare. docs/estimates.md has the measurements.
"""

from collections.abc import Iterable
from math import log2

from fewest.coach.bounds import fullest_tree_total
from fewest.games.mastermind.rules import CodeBoard

VARIANT_PLAY_OUT_MARGIN = 0.3
"""The margin of the plain engine's play-out. `benchmarks.variant_estimates` measures its errors."""


def book_margin(left: int) -> float:
    """The margin of a value from the search behind the record for 5 pegs and 8 colours."""
    return 0.1 if left <= 1000 else 0.06 if left <= 20_000 else 0.03


def play_out_margin(left: int, *, tries_every_guess: bool) -> float:
    """The margin of a mean that a strategy which looks one guess ahead was seen to achieve."""
    margin = 0.35 if left <= 30 else 0.25 if left <= 300 else 0.12
    return margin if tries_every_guess else margin + 0.15


def one_step_mean(left: int, bits: float, best_bits: float, *, can_win: bool) -> float:
    """Estimates a guess by the bits that its answer tells, beside those of the best guess.

    Each later guess is taken to tell as much as the best does now, and the last one nothing.
    """
    later = (log2(left) - bits) / best_bits if left > 1 else 0
    return 2 + later - can_win / left


def one_step_margin(mean: float) -> float:
    """The margin of a `one_step_mean`."""
    return max(1.0, 0.5 * mean)


def least_total(pegs: int, codes: int) -> int:
    """A total that no strategy beats: each guess finds one code at most, and has few answers."""
    return fullest_tree_total(codes, branching=(pegs + 1) * (pegs + 2) // 2 - 2)


def least_total_on(board: CodeBoard) -> int:
    """The same for a whole board, with its own kind of keys."""
    if board.keys == "counted":
        return least_total(board.pegs, board.secret_count)
    branching = board.pegs if board.keys == "black" else 3**board.pegs - 1
    return fullest_tree_total(board.secret_count, branching)


def least_total_after(pegs: int, codes: int, groups: Iterable[int]) -> int:
    """The same for a guess that leaves groups of these sizes, apart from the code that it finds."""
    return codes + sum(least_total(pegs, size) for size in groups)
