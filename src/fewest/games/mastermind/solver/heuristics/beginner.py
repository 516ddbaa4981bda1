"""Defines the two strategies that beginners are taught, exactly enough to measure them."""

from collections.abc import Callable, Sequence
from itertools import combinations, count

import numpy as np

from fewest.games.mastermind.solver import plans
from fewest.games.mastermind.solver.codes import scoring
from fewest.games.mastermind.solver.codes.encoding import Clue, CodeShape, all_codes, answer_keys
from fewest.games.mastermind.solver.plans import Plan
from fewest.kernels import Ints

BeginnerStrategy = Callable[[CodeShape, Sequence[Clue], Ints], int]
"""A strategy takes the clues so far and the codes that fit them, and returns the next guess."""


def one_colour(shape: CodeShape, clues: Sequence[Clue], codes: Ints) -> int:
    """Keep the pegs found so far, in the first places that fit; fill up with a new colour."""
    new = min(len(clues), shape.colours - 1)
    return shape.code([min(colour, new) for colour in shape.digits(int(codes[0]))])


def pairs(shape: CodeShape, clues: Sequence[Clue], codes: Ints) -> int:
    """Open 1122, 3344, 5566, until every peg is accounted for. Then pair the colours in other ways
    while that tells which colours there are. Then guess the lowest code that fits.
    """
    keys = sum(sum(answer_keys(answer)) for _, answer in clues)
    first = 2 * len(clues)
    if first < shape.colours and keys < shape.pegs:
        return _pair(shape, first, min(first + 1, shape.colours - 1))
    stocks = scoring.line_up(shape, codes)[shape.pegs :]
    doubtful = np.flatnonzero(stocks.min(axis=1) < stocks.max(axis=1)).tolist()
    for guess in (_pair(shape, *colours) for colours in combinations(doubtful, 2)):
        given = np.unique(scoring.answers_to(shape, guess, codes)).tolist()
        if len({sum(answer_keys(answer)) for answer in given}) > 1:
            return guess
    return int(codes[0])


def _pair(shape: CodeShape, left: int, right: int) -> int:
    half = shape.pegs // 2
    return shape.code([left] * (shape.pegs - half) + [right] * half)


STRATEGIES: dict[str, BeginnerStrategy] = {"one-colour": one_colour, "pairs": pairs}


def plan_of(
    shape: CodeShape, strategy: BeginnerStrategy, progress: Callable[[str, int, int], None]
) -> Plan:
    """Play the strategy against every secret. Once a single code is left, that is the guess."""
    found = count(1)

    def grow(clues: tuple[Clue, ...], codes: Ints) -> Plan:
        if len(codes) == 1:
            guess, replies = int(codes[0]), {}
        else:
            guess = strategy(shape, clues, codes)
            groups = scoring.split(shape, guess, codes).items()
            replies = {answer: grow((*clues, (guess, answer)), group) for answer, group in groups}
        if guess in codes:
            progress("Playing every secret", next(found), shape.size)
        return plans.joined(guess, guess in codes, replies)

    return grow((), all_codes(shape))
