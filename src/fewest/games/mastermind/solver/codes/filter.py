"""Finds the codes that fit some clues.

The largest board has a hundred million codes, so they pass by in batches and only a sample stays.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fewest.games.mastermind.solver.codes import scoring
from fewest.games.mastermind.solver.codes.encoding import Clue, CodeShape, all_codes
from fewest.kernels import Bytes, Ints

KEPT = 50_000
"""With more codes left than this, a sample of at least half as many stands in for them."""

_WHOLE = 300_000
_BATCH = 100_000
_CLUES_AT_ONCE = 4


@dataclass(frozen=True)
class CodesLeft:
    count: int
    codes: Ints
    """These are all the codes or a sample of them, lowest first."""

    @property
    def is_whole(self) -> bool:
        return len(self.codes) == self.count


class _CodeBatch(NamedTuple):
    """A run of codes that share their first pegs, `head`, and differ in their last, `tails`."""

    head: int
    tails: Ints
    lineup: Bytes


def codes_left(shape: CodeShape, clues: Sequence[Clue]) -> CodesLeft:
    random = np.random.default_rng(0)
    count, chance, kept = 0, 1.0, np.zeros(0, np.int64)
    for batch, found in _filter_batches(shape, list(dict.fromkeys(clues))):
        count += len(found)
        if chance < 1:
            drawn = random.choice(len(found), random.binomial(len(found), chance), replace=False)
            found = found[np.sort(drawn)]
        kept = np.concatenate([kept, batch.head | batch.tails[found]])
        while len(kept) > KEPT:
            kept, chance = kept[random.random(len(kept)) < 0.5], chance / 2
    return CodesLeft(count, kept)


def _filter_batches(shape: CodeShape, clues: Sequence[Clue]) -> Iterator[tuple[_CodeBatch, Ints]]:
    """Yield each batch in which some code fits, with the indices of those that do."""
    guesses = np.array([guess for guess, _ in clues], np.int64)
    claimed = np.array([answer for _, answer in clues], np.uint8)[:, None]
    for batch in _batches(shape):
        misses = np.zeros(len(batch.tails), np.uint8)
        for first in range(0, len(clues), _CLUES_AT_ONCE):
            some = slice(first, first + _CLUES_AT_ONCE)
            wrong = (
                scoring.answers(shape, guesses[some], batch.lineup)[:, : len(misses)]
                != claimed[some]
            )
            misses += wrong.view(np.uint8).sum(axis=0, dtype=np.uint8)
            if misses.all():
                break
        else:
            yield batch, np.flatnonzero(misses == 0)


def _batches(shape: CodeShape) -> Iterator[_CodeBatch]:
    if shape.size <= _WHOLE or not shape.repeats:
        yield _CodeBatch(0, all_codes(shape), scoring.every_code_lined_up(shape))
        return
    tail = shape
    while tail.size > _BATCH:
        tail = replace(tail, pegs=tail.pegs - 1)
    front = replace(shape, pegs=shape.pegs - tail.pegs)
    tails = all_codes(tail)
    lineup = scoring.line_up(shape, tails)
    before = [0] * front.pegs
    for head in all_codes(front).tolist():
        for place, colour in enumerate(reversed(front.digits(head))):
            if colour != before[place]:
                lineup[tail.pegs + place] = colour
                lineup[shape.pegs + before[place]] -= 1
                lineup[shape.pegs + colour] += 1
                before[place] = colour
        yield _CodeBatch(head << 4 * tail.pegs, tails, lineup)
