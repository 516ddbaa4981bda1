"""Counts and lists the codes that fit some turns, on a board of any size.

A code is a head and a tail. For one head, the tails that fit are the bits of a big integer, and
most heads need only masks that an earlier one has made.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, compress
from operator import eq
from random import Random

from fewest.core.board import History, Turn
from fewest.games.mastermind.notation import EMPTY, read_keys
from fewest.games.mastermind.plain.scoring import CodeList, code_list
from fewest.games.mastermind.rules import CodeBoard

LISTED = 50_000
"""With more codes left than this, a sample stands in for them."""

_SAMPLE = 10_000
_MOST_TAILS = 40_000

Mask = int

_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


@lru_cache(maxsize=4)
def _halves(pegs: int, symbols: str, repeats: bool) -> tuple[list[str], CodeList]:
    tail = board = CodeBoard(pegs, symbols, repeats, 0)
    while tail.secret_count > _MOST_TAILS:
        tail = replace(tail, pegs=tail.pegs - 1)
    heads = replace(board, pegs=board.pegs - tail.pegs).secrets()
    return list(heads), CodeList(list(tail.secrets()))


class CodeFilter:
    def __init__(self, board: CodeBoard) -> None:
        self._board, self._repeats = board, board.repeats
        self._heads, self._tails = _halves(board.pegs, board.symbols, board.repeats)
        self._with_blacks = cache(lambda pegs, count: _mask(self._tails.blacks(pegs), count))
        self._with_keys = cache(lambda pegs, count: _mask(self._tails.matches(pegs), count))
        self._spare = cache(
            lambda guess, head: "".join((Counter(guess) - Counter(head)).elements())
        )
        self._keys = cache(read_keys)
        self._with_colours = cache(self._tails_with_colours)
        self._with_places = cache(self._tails_with_places)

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
        guess, keys = turn
        if self._board.keys == "placed":
            if any((h == g) != (key == "b") for h, g, key in zip(head, guess, keys, strict=False)):
                return 0
            return self._with_places(turn) & self._with_colours("".join(sorted(head)), turn)
        black, white = (int(keys), None) if self._board.keys == "black" else self._keys(keys)
        blacks: Mask = self._with_blacks(guess[len(head) :], black - sum(map(eq, head, guess)))
        if white is None or not blacks:
            return blacks
        spare = self._spare(guess, "".join(sorted(head)))
        return blacks & self._with_keys(spare, black + white - len(guess) + len(spare))

    def _tails_with_places(self, turn: Turn) -> Mask:
        """The tails that have the guess's peg where its placed key is black, and nowhere else."""
        tails, start = -1, len(self._heads[0])
        for place, (peg, key) in enumerate(list(zip(*turn, strict=True))[start:]):
            tails &= self._with_blacks(EMPTY * place + peg, int(key == "b"))
        return tails

    def _tails_with_colours(self, head: str, turn: Turn) -> Mask:
        """The tails with which this head earns each colour as many keys as were placed by it."""
        tails = -1
        for colour in set(turn.move):
            keys = "".join(key for peg, key in zip(*turn, strict=True) if peg == colour)
            if "-w" in keys.replace("b", ""):  # Whites are given from the left.
                return 0
            spare = max(0, len(keys) - head.count(colour))
            tails &= self._with_keys(colour * spare, spare - keys.count("-"))
        return tails

    def answers_to(self, guess: str, history: History) -> list[str]:
        """The answers that the codes which fit the turns give to one more guess, in order."""
        # Heads that earn the same keys are alike, so one of them takes the tails of all.
        alike: dict[Hashable, tuple[str, Mask]] = {}
        for head, tails in self.fitting(history):
            earned = (*map(eq, head, guess), self._spare(guess, "".join(sorted(head))))
            alike[earned] = head, tails | alike.get(earned, ("", 0))[1]
        # So are such tails, and one of them is tried.
        rest, kinds = guess[len(self._heads[0]) :], defaultdict[Hashable, Mask](int)
        for bit, tail in enumerate(self._tails.codes):
            kinds[*map(eq, tail, rest), *sorted(peg for peg in tail if peg in guess)] |= 1 << bit
        samples = [(mask, self._tails.codes[mask.bit_length() - 1]) for mask in kinds.values()]
        codes = [
            head + tail for head, tails in alike.values() for mask, tail in samples if mask & tails
        ]
        return sorted(code_list(self._board, codes).group_sizes(guess)) if codes else []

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
