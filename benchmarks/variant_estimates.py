"""Does for the variants what `benchmarks.estimates` does for the classic boards.

Run `python -m benchmarks.variant_estimates`. It fails if any error exceeds its margin.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from benchmarks.estimates import Measurement, board_of, is_beyond, positions, report
from fewest.coach.plain.play_out import PlayOutSolver
from fewest.games.mastermind.plain.code_answers import answers_after
from fewest.games.mastermind.plain.estimate import PlayOutEstimator, SampleEstimator
from fewest.games.mastermind.plain.filter import CodeFilter
from fewest.games.mastermind.rules import CodeBoard

GAMES = 4

SIZES = {
    (2, 10): (100, 12),
    (3, 8): (512, 70),
    (4, 6): (300, 70),
    (5, 4): (120, 50),
    (8, 2): (30, 30),
}
"""Pegs and colours, with the most codes left that are solved quickly, with and without whites."""


def boards() -> Iterator[tuple[str, CodeBoard, int]]:
    for (size, most), keys, rule in product(
        SIZES.items(), ("counted", "placed", "black"), ("", "blanks", "hard mode")
    ):
        board = replace(
            board_of(*size), keys=keys, blanks=rule == "blanks", hard_mode=rule == "hard mode"
        )
        if not board.is_classic:
            name = ", ".join(map(str, filter(None, (*size, keys, rule))))
            yield name, board, most[keys == "black"] * (1 + 2 * board.hard_mode)


def measure(name: str, board: CodeBoard, most_left: int) -> Iterator[Measurement]:
    for history, played in dict.fromkeys(positions(board, GAMES)):
        left, codes = CodeFilter(board).codes_left(history)
        if 2 < left <= most_left:
            solver = PlayOutSolver(answers_after(board, history, codes), codes)
            for method, estimator in (
                ("play-out", PlayOutEstimator(solver, left)),
                ("one step", SampleEstimator(board, codes, left)),
            ):
                for guess in None, played:
                    cost, truth = estimator.cost(guess), solver.total(guess) / left
                    yield Measurement(method, name, left, cost.mean - truth, cost.margin)


if __name__ == "__main__":
    measurements = [one for board in boards() for one in measure(*board)]
    report(measurements)
    sys.exit(any(map(is_beyond, measurements)))
