"""Encodes codes and answers as numbers.

A code has four bits a peg, the first peg highest, so numbers sort as codes do. An answer with
`keys` keys, `black` of them black, is number keys × (keys + 1) / 2 + black.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import isqrt, perm

import numpy as np

from fewest.games.mastermind.notation import Keys
from fewest.games.mastermind.rules import CodeBoard
from fewest.kernels import Ints

Clue = tuple[int, int]
"""A clue is a guess with its answer."""

Clues = tuple[Clue, ...]


@dataclass(frozen=True)
class CodeShape:
    """The size of a board's codes, which is all that the solver needs to know of the board."""

    pegs: int
    colours: int
    repeats: bool

    @staticmethod
    def of(board: CodeBoard) -> "CodeShape":
        return CodeShape(board.pegs, len(board.symbols), board.repeats)

    @property
    def size(self) -> int:
        return int(self.colours**self.pegs) if self.repeats else perm(self.colours, self.pegs)

    @property
    def win(self) -> int:
        """The winning answer's number, which is the highest. The one below it never occurs."""
        return answer_number(Keys(self.pegs, 0))

    def digits(self, code: int) -> list[int]:
        return [code >> 4 * place & 15 for place in reversed(range(self.pegs))]

    def code(self, digits: Sequence[int]) -> int:
        return sum(digit << 4 * place for place, digit in enumerate(reversed(digits)))

    def colours_in(self, codes: Ints) -> Ints:
        """Return a bit mask for each code, with a bit set for each colour that it has."""
        masks = np.zeros_like(codes)
        for place in range(self.pegs):
            masks |= 1 << (codes >> 4 * place & 15)
        return masks

    def absent_from(self, codes: Ints) -> int:
        """Return a bit mask of the colours that none of the codes has."""
        return (1 << self.colours) - 1 & ~int(np.bitwise_or.reduce(self.colours_in(codes)))


@lru_cache(maxsize=4)
def all_codes(shape: CodeShape) -> Ints:
    """Return every code, lowest first. The array is shared, and must not be changed."""
    codes = np.zeros(1, np.int64)
    colours = np.arange(shape.colours)
    for placed in range(shape.pegs):
        longer = codes[:, None] << 4 | colours
        if not shape.repeats:
            used = CodeShape(placed, shape.colours, False).colours_in(codes)
            longer = longer[used[:, None] >> colours & 1 == 0]
        codes = longer.ravel()
    return codes


def answer_number(keys: Keys) -> int:
    count = keys.black + keys.white
    return count * (count + 1) // 2 + keys.black


def answer_keys(number: int) -> Keys:
    count = (isqrt(8 * number + 1) - 1) // 2
    black = number - count * (count + 1) // 2
    return Keys(black, count - black)


def code_number(board: CodeBoard, text: str) -> int:
    return int("".join(str(board.symbols.index(symbol)) for symbol in text), 16)


def code_text(board: CodeBoard, code: int) -> str:
    return "".join(board.symbols[int(digit)] for digit in f"{code:0{board.pegs}x}")
