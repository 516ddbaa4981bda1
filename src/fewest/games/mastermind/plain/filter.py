"""Counts and lists the codes that fit some turns, on a board of any size.

A code is a head and a tail. For one head, the tails that fit are the bits of a big integer, and
most heads need only masks that an earlier one has made.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, compress
from operator import eq
from random import Random

from fewest.core.board import History, Turn
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.plain.scoring import CodeList
from fewest.games.mastermind.rules import CodeBoard

LISTED = 50_000
"""With more codes left than this, a sample stands in for them."""

_SAMPLE = 10_000
_MOST_TAILS = 40_000

Mask = int

_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


@lru_cache(maxsize=4)
def _halves(board: CodeBoard) -> tuple[list[str], CodeList]:
    tail = board
    while tail.secret_count > _MOST_TAILS:
        tail = replace(tail, pegs=tail.pegs - 1)
    heads = replace(board, pegs=board.pegs - tail.pegs).secrets()
    return list(heads), CodeList(list(tail.secrets()))


class CodeFilter:
    def __init__(self, board: CodeBoard) -> None:
        self._repeats, (self._heads, self._tails) = board.repeats, _halves(board)
        self._with_blacks = cache(lambda pegs, count: _mask(self._tails.blacks(pegs), count))
        self._with_keys = cache(lambda pegs, count: _mask(self._tails.matches(pegs), count))
        self._spare = cache(
            lambda guess, head: "".join((Counter(guess) - Counter(head)).elements())
        )
        self._keys = cache(read_keys)

    def fitting(self, history: History) -> Iterator[tuple[str, Mask]]:
        """Each head that some fitting code has, with the tails of those codes."""
        every, turns = (1 << len(self._tails.codes)) - 1, list(dict.fromkeys(history))
        for head in self._heads:
            tails = every if self._repeats else self._with_keys("".join(sorted(head)), 0)
            for turn in turns:
                if not (tails := tails & self.tails_for(head, turn)):
                    break
            else:
                yield head, tails

    def tails_for(self, head: str, turn: Turn) -> Mask:
        """The tails with which this head gives the turn's answer."""
        guess, (black, white) = turn.move, self._keys(turn.answer)
        spare = self._spare(guess, "".join(sorted(head)))
        blacks: Mask = self._with_blacks(guess[len(head) :], black - sum(map(eq, head, guess)))
        return blacks and blacks & self._with_keys(spare, black + white - len(guess) + len(spare))

    def codes_left(self, history: History) -> tuple[int, list[str]]:
        """How many codes fit, and all of them or a sample, lowest first."""
        found, tails = list(self.fitting(history)), self._tails.codes
        before = list(accumulate((mask.bit_count() for _, mask in found), initial=0))
        if (count := before[-1]) <= LISTED:
            return count, [head + tail for head, mask in found for tail in _chosen(tails, mask)]
        sample = []
        for place in sorted(Random(0).sample(range(count), _SAMPLE)):
            head, mask = found[index := bisect_right(before, place) - 1]
            sample.append(head + tails[_nth_bit(mask, place - before[index])])
        return count, sample


def _mask(counts: bytes, wanted: int) -> Mask:
    digits = bytes(b"01"[count == wanted] for count in range(256))
    return int(counts.translate(digits)[::-1], 2)


def _chosen(tails: list[str], mask: Mask) -> Iterator[str]:
    return compress(tails, f"{mask:b}"[::-1].encode().translate(_AS_FLAGS))


def _nth_bit(mask: Mask, place: int) -> int:
    """The position of the set bit that has so many set bits below it."""
    above = mask.bit_count() - place
    return (
        bisect_right(range(mask.bit_length()), -above, key=lambda bit: -(mask >> bit).bit_count())
        - 1
    )
