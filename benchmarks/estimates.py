"""Measures how far Mastermind's estimates are from exact values, and checks their margins.

Run `python -m benchmarks.estimates`. It fails if any error exceeds its margin. The positions are
seeded and no clock is used, so every machine gives the same table.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from fewest.core.board import History, Turn
from fewest.games.mastermind import margins
from fewest.games.mastermind.bots import guess_from_memory
from fewest.games.mastermind.notation import COLOUR_SYMBOLS, DIGITS
from fewest.games.mastermind.plain.estimate import SampleEstimator
from fewest.games.mastermind.record_book import BOARD, OPENINGS, look_up
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver import plans
from fewest.games.mastermind.solver.codes import scoring
from fewest.games.mastermind.solver.codes.encoding import (
    CodeShape,
    all_codes,
    code_number,
    code_text,
)
from fewest.games.mastermind.solver.hints.clues import fitting_clues
from fewest.games.mastermind.solver.hints.estimate import Estimator
from fewest.games.mastermind.solver.hints.exact import ExactValues
from fewest.games.mastermind.solver.stopping import StopFlag
from scripts.write_mastermind_record_book import SMALL, BookSearch


def board_of(pegs: int, colours: int, *, repeats: bool = True) -> CodeBoard:
    return CodeBoard(pegs, COLOUR_SYMBOLS[:colours], repeats, 30)


BOARDS = {
    "2, 10": (board_of(2, 10), 100),
    "3, 10": (board_of(3, 10), 1000),
    "4, 6": (board_of(4, 6), 1296),
    "4, 8": (board_of(4, 8), 700),
    "Bulls and Cows": (CodeBoard(4, DIGITS, False, 30), 500),
    "5, 5": (board_of(5, 5), 600),
    "5, 8": (board_of(5, 8), 200),
    "6, 6, no repeats": (board_of(6, 6, repeats=False), 130),
    "8, 2": (board_of(8, 2), 256),
    "8, 3": (board_of(8, 3), 150),
    "5, 10": (board_of(5, 10), 80),
    "7, 5": (board_of(7, 5), 60),
    "6, 9": (board_of(6, 9), 30),
}
"""Each board, with the most codes left that are solved quickly enough."""

PROVEN = {
    "4, 8": (board_of(4, 8), "1234", 20471),
    "4, 9": (board_of(4, 9), "1234", 34666),
    "4, 10": (board_of(4, 10), "1234", 55632),
    "5, 6": (board_of(5, 6), "11223", 36721),
}
"""The largest boards whose least total is known, each with its best opening and that total."""

_SOLVED_FROM_THE_BOOK = 400


class Measurement(NamedTuple):
    method: str
    board: str
    left: int
    error: float
    margin: float


def positions(board: CodeBoard, games: int) -> Iterator[tuple[History, str]]:
    """The positions of the easy player's games, each with the guess that was made in it."""
    random = Random(0)
    for _ in range(games):
        secret, history = board.random_secret(random), tuple[Turn, ...]()
        while not board.is_over(history):
            guess = guess_from_memory(board, history, random, recall=0.4)
            yield history, guess
            history = (*history, Turn(guess, board.answer(secret, guess)))


def measure(name: str, games: int) -> Iterator[Measurement]:
    (board, most_left), stop = BOARDS[name], StopFlag()
    shape = CodeShape.of(board)
    for history, played in positions(board, games):
        clues, left = fitting_clues(board, history)
        if not 2 < left.count <= most_left:
            continue
        exact, estimator = ExactValues(shape, clues, left.codes), Estimator(shape, clues, left, 0)
        guess, best = code_number(board, played), exact.move("expected", stop)
        least, own = (exact.total(stop, one) / left.count for one in (None, guess))
        estimates = [
            ("play-out", estimator.played_out(None), least),
            ("play-out", estimator.played_out(guess), own),
            ("play-out beside an exact best", estimator.beside(guess, best, least), own),
            ("one step", estimator.from_one_step(None), least),
            ("one step", estimator.from_one_step(guess), own),
        ]
        for method, estimate, truth in estimates:
            yield Measurement(method, name, left.count, estimate.expected - truth, estimate.margin)
        plain = SampleEstimator(board, [code_text(board, code) for code in left.codes], left.count)
        for cost, truth in (plain.cost(None), least), (plain.cost(played), own):
            yield Measurement("one step", name, left.count, cost.mean - truth, cost.margin)


def measure_book() -> Iterator[Measurement]:
    """Runs the book's search on boards that are proven, and solves positions that it did not."""
    for name, (board, opening, least) in PROVEN.items():
        shape = CodeShape.of(board)
        search, guess = BookSearch(shape), code_number(board, opening)
        groups = scoring.split(shape, guess, all_codes(shape)).items()
        plans_after = (search.plan(((guess, answer),), codes) for answer, codes in groups)
        error = 1 + (sum(map(plans.total, plans_after)) - least) / shape.size
        margin = margins.book_margin(BOARD.secret_count)
        yield Measurement("the book’s search of a whole board", name, shape.size, error, margin)
    shape = CodeShape.of(BOARD)
    for history in book_lines():
        clues, left = fitting_clues(BOARD, history)
        if SMALL < left.count <= _SOLVED_FROM_THE_BOOK and (position := look_up(history)):
            least = ExactValues(shape, clues, left.codes).total(StopFlag())
            error = (position.entry.total - least) / left.count
            yield Measurement("book", "5, 8", left.count, error, margins.book_margin(left.count))


def book_lines() -> Iterator[History]:
    """The positions after the two best openings and the book's second guesses."""
    answers = [f"{black},{white}" for black in range(5) for white in range(6 - black)]
    for opening, first, second in product(OPENINGS[:2], answers, answers):
        if position := look_up([Turn(opening, first)]):
            line = Turn(opening, first), Turn(position.move, second)
            if look_up(line):
                yield line


def report(measurements: list[Measurement]) -> None:
    rows = defaultdict(list)
    for one in measurements:
        rank = (one.left > 30) + (one.left > 300)
        rows[one.method, rank, ("up to 30", "31 to 300", "over 300")[rank]].append(one)
    print("| estimate | codes left | values | mean error | worst error | on | beyond the margin |")
    print("| --- | --- | ---: | ---: | ---: | --- | ---: |")
    for (method, _, size), found in sorted(rows.items()):
        worst = max(found, key=lambda one: abs(one.error))
        mean = sum(one.error for one in found) / len(found)
        figures = f"{len(found)} | {mean:+.3f} | {worst.error:+.3f} | {worst.board}"
        print(f"| {method} | {size} | {figures} | {sum(map(is_beyond, found))} |")


def is_beyond(measurement: Measurement) -> bool:
    return abs(measurement.error) > measurement.margin + 1e-9


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="on each board")
    games = parser.parse_args().games
    measurements = [one for name in BOARDS for one in measure(name, games)]
    measurements += measure_book()
    report(measurements)
    sys.exit(any(map(is_beyond, measurements)))
