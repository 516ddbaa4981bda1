"""The actions for a move that is a code: a row of symbols, such as a guess."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import comb, perm

import numpy as np
from numpy.typing import NDArray

from fewest.agents.encoding import IntArray, Mask
from fewest.core.board import Board
from fewest.core.refusals import Unreadable

WHOLE_BY_DEFAULT = 10_000
WHOLE_AT_MOST = 1_000_000


class CodeActions:
    """Each action is a whole code, listed lowest first, or with `by_piece` a single symbol.

    `gap` is a further symbol, for a place that a move leaves out. No secret has it. A move may have
    several, even where symbols cannot repeat, but needs at least one other symbol.
    """

    def __init__(
        self,
        board: Board,
        symbols: str,
        length: int,
        repeats: bool,
        by_piece: bool | None,
        gap: str = "",
    ) -> None:
        self.symbols, self.length, self.repeats, self.gap = symbols, length, repeats, gap
        count = board.secret_count
        for filled in range(1, length) if gap else ():
            fillings = len(symbols) ** filled if repeats else perm(len(symbols), filled)
            count += comb(length, filled) * fillings
        self.by_piece = count > WHOLE_BY_DEFAULT if by_piece is None else by_piece
        if not self.by_piece and count > WHOLE_AT_MOST:
            raise Unreadable(
                f"This board would need {count:,} actions, and the most is {WHOLE_AT_MOST:,}; "
                "leave by_piece on."
            )
        self.names = tuple(symbols + gap) if self.by_piece else _listed(board, bool(gap))

    @cached_property
    def numbered(self) -> IntArray:
        """What each action stands for, as a row of numbers."""
        return np.array([self.numbers(name) for name in self.names], np.int8)

    def mask(self, draft: Sequence[int]) -> Mask:
        mask = np.ones(len(self.names), np.int8)
        if draft and not self.repeats:
            mask[list(draft)] = 0
        if draft and self.gap:
            mask[-1] = draft.count(len(self.symbols)) < self.length - 1
        return mask

    def code(self, draft: Sequence[int]) -> str | None:
        code = "".join(self.names[action] for action in draft)
        return code if len(code) == self.length else None

    def actions_for(self, code: str) -> list[int]:
        return [self.names.index(part) for part in (code if self.by_piece else [code])]

    def numbers(self, code: str) -> list[int]:
        """Write a code as an observation does. Symbols count from 1, since 0 is an empty place."""
        return [(self.symbols + self.gap).index(symbol) + 1 for symbol in code]

    def draw(self, generator: np.random.Generator) -> str:
        return "".join(self.symbols[n - 1] for n in self.secrets(generator.random(self.draws)))

    @property
    def draws(self) -> int:
        """The number of uniform random numbers that one secret needs."""
        return self.length if self.repeats else len(self.symbols)

    def secrets(self, uniform: NDArray[np.float64]) -> IntArray:
        """Turn uniform numbers into equally likely secrets. The last axis makes one secret."""
        if self.repeats:
            return (uniform * len(self.symbols)).astype(np.int8) + 1
        return uniform.argsort()[..., : self.length].astype(np.int8) + 1


@lru_cache(maxsize=4)
def _listed(board: Board, with_gaps: bool) -> tuple[str, ...]:
    return tuple(board.moves() if with_gaps else board.secrets())
