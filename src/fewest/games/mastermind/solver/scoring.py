"""Scores one code against 128 others at a time."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from fewest.games.compiled import kernel
from fewest.games.mastermind.solver import lanes
from fewest.games.mastermind.solver.codes import Shape, all_codes
from fewest.games.mastermind.solver.lanes import WIDTH, Lanes
from fewest.games.mastermind.solver.native import Bytes, Ints, Struct, aligned, helper


def line_up(shape: Shape, codes: Ints) -> Bytes:
    """A column for each code: a row for each peg's colour, then one for each colour's count.

    Copies of the last code fill the last block of lanes.
    """
    stride = lanes.padded(len(codes))
    rows = aligned((shape.pegs + shape.colours) * stride).reshape(-1, stride)
    colours = np.arange(shape.colours, dtype=np.uint8)[:, None]
    for place in range(shape.pegs):
        rows[place, : len(codes)] = codes >> 4 * place & 15
        rows[place, len(codes) :] = rows[place, len(codes) - 1]
        rows[shape.pegs :] += (rows[place] == colours).view(np.uint8)
    return rows


@lru_cache(maxsize=4)
def every_code_lined_up(shape: Shape) -> Bytes:
    return line_up(shape, all_codes(shape))


@helper
def score(lineup: Bytes, stride: int, at: int, pegs: int, code: int) -> Lanes:
    """The k-th peg of a colour earns a key from each code that has k or more of that colour."""
    black = keys = lanes.splat(0)
    seen = 0
    for place in range(pegs):
        colour = code >> 4 * place & 15
        theirs = lanes.load(lineup, place * stride + at)
        black = lanes.count_equal(black, theirs, lanes.splat(colour))
        stock = lanes.load(lineup, (pegs + colour) * stride + at)
        keys = lanes.count_greater(keys, stock, lanes.splat(seen >> 4 * colour & 15))
        seen += 1 << 4 * colour
    answer: Lanes = lanes.add(lanes.halve(lanes.add(lanes.times(keys, keys), keys)), black)
    return answer


@helper
def score_one(pegs: int, guess: int, secret: int) -> int:
    black = keys = stock = 0
    for place in range(pegs):
        stock += 1 << 4 * (secret >> 4 * place & 15)
        black += (guess ^ secret) >> 4 * place & 15 == 0
    for place in range(pegs):
        colour = guess >> 4 * place & 15
        if stock >> 4 * colour & 15:
            stock -= 1 << 4 * colour
            keys += 1
    return keys * (keys + 1) // 2 + black


@dataclass(frozen=True)
class _Sheet(Struct):
    lineup: Bytes
    stride: int
    pegs: int
    codes: Ints
    count: int
    win: int
    planes: int
    row_bytes: int
    out: Bytes


@kernel
def _fill(sheet: _Sheet) -> None:
    for row in range(sheet.count):
        for block in range(sheet.stride // WIDTH):
            at = block * WIDTH
            answer = score(sheet.lineup, sheet.stride, at, sheet.pegs, sheet.codes[row])
            to = row * sheet.row_bytes + at * (sheet.planes or 1)
            if sheet.planes == 0:
                lanes.store(sheet.out, to, answer)
            twin = lanes.count_equal(answer, answer, lanes.splat(sheet.win))
            for plane in range(sheet.planes):
                shift = lanes.splat(-8 * plane)
                bits = lanes.union(
                    lanes.one_hot(lanes.add(answer, shift)), lanes.one_hot(lanes.add(twin, shift))
                )
                lanes.store(sheet.out, to + plane * WIDTH, bits)


def plane_count(shape: Shape) -> int:
    return (shape.win + 1) // 8 + 1


def answers(shape: Shape, codes: Ints, lineup: Bytes) -> Bytes:
    """The answer for each code (a row) and each column of the lineup."""
    return _scored(shape, codes, lineup, 0, lineup.shape[1])


def answer_bits(shape: Shape, codes: Ints, lineup: Bytes) -> Bytes:
    """As `answers`, with answer k written as bit k % 8 in plane k // 8 of its block of lanes.

    A win also sets the next bit, as it is worth two ordinary groups to the search.
    """
    planes = plane_count(shape)
    # An odd number of cache lines a row keeps a column from crowding into one cache set.
    return _scored(shape, codes, lineup, planes, planes * lineup.shape[1] + 64)


def _scored(shape: Shape, codes: Ints, lineup: Bytes, planes: int, row_bytes: int) -> Bytes:
    out = aligned(len(codes) * row_bytes, np.empty).reshape(-1, row_bytes)
    stride = lineup.shape[1]
    _fill(_Sheet(lineup, stride, shape.pegs, codes, len(codes), shape.win, planes, row_bytes, out))
    return out


def answers_to(shape: Shape, guess: int, codes: Ints) -> Bytes:
    return answers(shape, np.array([guess]), line_up(shape, codes))[0, : len(codes)]


def split(shape: Shape, guess: int, codes: Ints) -> dict[int, Ints]:
    """The codes that give each answer, the winning one left out."""
    given = answers_to(shape, guess, codes)
    occurring = np.flatnonzero(np.bincount(given)[: shape.win]).tolist()
    return {answer: codes[given == answer] for answer in occurring}
