"""Scores one code against 128 others at a time."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from fewest.games.mastermind.solver.codes.encoding import CodeShape, all_codes
from fewest.kernels import Bytes, Ints, Struct, aligned, helper, kernel, simd
from fewest.kernels.simd import WIDTH, Vector


def line_up(shape: CodeShape, codes: Ints) -> Bytes:
    """Lay codes out for vector scoring. In this lineup each code is a column.

    There is a row for each peg's colour, and then one for each colour's count. Copies of the last
    code fill up the last vector.
    """
    stride = simd.padded(len(codes))
    rows = aligned((shape.pegs + shape.colours) * stride).reshape(-1, stride)
    colours = np.arange(shape.colours, dtype=np.uint8)[:, None]
    for place in range(shape.pegs):
        rows[place, : len(codes)] = codes >> 4 * place & 15
        rows[place, len(codes) :] = rows[place, len(codes) - 1]
        rows[shape.pegs :] += (rows[place] == colours).view(np.uint8)
    return rows


@lru_cache(maxsize=4)
def every_code_lined_up(shape: CodeShape) -> Bytes:
    return line_up(shape, all_codes(shape))


@helper
def score(lineup: Bytes, stride: int, at: int, pegs: int, code: int) -> Vector:
    """Score 128 codes. The k-th peg of a colour earns a key from each that has k or more."""
    black = keys = simd.splat(0)
    seen = 0
    for place in range(pegs):
        colour = code >> 4 * place & 15
        theirs = simd.load(lineup, place * stride + at)
        black = simd.count_equal(black, theirs, simd.splat(colour))
        stock = simd.load(lineup, (pegs + colour) * stride + at)
        keys = simd.count_greater(keys, stock, simd.splat(seen >> 4 * colour & 15))
        seen += 1 << 4 * colour
    answer: Vector = simd.add(simd.halve(simd.add(simd.times(keys, keys), keys)), black)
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
class _ScoringJob(Struct):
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
def _fill(job: _ScoringJob) -> None:
    for row in range(job.count):
        for block in range(job.stride // WIDTH):
            at = block * WIDTH
            answer = score(job.lineup, job.stride, at, job.pegs, job.codes[row])
            to = row * job.row_bytes + at * (job.planes or 1)
            if job.planes == 0:
                simd.store(job.out, to, answer)
            bonus = simd.count_equal(answer, answer, simd.splat(job.win))
            for plane in range(job.planes):
                shift = simd.splat(-8 * plane)
                bits = simd.union(
                    simd.one_hot(simd.add(answer, shift)), simd.one_hot(simd.add(bonus, shift))
                )
                simd.store(job.out, to + plane * WIDTH, bits)


def plane_count(shape: CodeShape) -> int:
    return (shape.win + 1) // 8 + 1


def answers(shape: CodeShape, codes: Ints, lineup: Bytes) -> Bytes:
    """Return the answers, with a row for each code and a column for each code of the lineup."""
    return _scored(shape, codes, lineup, 0, lineup.shape[1])


def answer_bits(shape: CodeShape, codes: Ints, lineup: Bytes) -> Bytes:
    """Return the answers as bits: answer k is bit k % 8 in plane k // 8 of its 128 columns.

    A win also sets the next bit, as it is worth two ordinary groups to the search.
    """
    planes = plane_count(shape)
    # An odd number of cache lines a row keeps a column from crowding into one cache set.
    return _scored(shape, codes, lineup, planes, planes * lineup.shape[1] + 64)


def _scored(shape: CodeShape, codes: Ints, lineup: Bytes, planes: int, row_bytes: int) -> Bytes:
    out = aligned(len(codes) * row_bytes, np.empty).reshape(-1, row_bytes)
    stride = lineup.shape[1]
    _fill(
        _ScoringJob(
            lineup, stride, shape.pegs, codes, len(codes), shape.win, planes, row_bytes, out
        )
    )
    return out


def answers_to(shape: CodeShape, guess: int, codes: Ints) -> Bytes:
    return answers(shape, np.array([guess]), line_up(shape, codes))[0, : len(codes)]


def split(shape: CodeShape, guess: int, codes: Ints) -> dict[int, Ints]:
    """Group the codes by their answer to the guess, leaving out the guess itself."""
    given = answers_to(shape, guess, codes)
    occurring = np.flatnonzero(np.bincount(given)[: shape.win]).tolist()
    return {answer: codes[given == answer] for answer in occurring}
