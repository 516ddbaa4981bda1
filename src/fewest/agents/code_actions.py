"""The actions for a move that is a code: a row of symbols, such as a guess."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fewest.agents.encoding import IntArray, Mask
from fewest.core.board import Board
from fewest.core.refusals import Unreadable

WHOLE_BY_DEFAULT = 10_000
WHOLE_AT_MOST = 1_000_000


class CodeActions:
    """Each action is a whole code, listed lowest first, or with `by_piece` a single symbol."""

    def __init__(
        self, board: Board, symbols: str, length: int, repeats: bool, by_piece: bool | None
    ) -> None:
        self.symbols, self.length, self.repeats = symbols, length, repeats
        count = board.secret_count
        self.by_piece = count > WHOLE_BY_DEFAULT if by_piece is None else by_piece
        if not self.by_piece and count > WHOLE_AT_MOST:
            raise Unreadable(
                f"This board would need {count:,} actions, and the most is {WHOLE_AT_MOST:,}; "
                "leave by_piece on."
            )
        self.names = tuple(symbols) if self.by_piece else _listed(board)

    def mask(self, draft: Sequence[int]) -> Mask:
        mask = np.ones(len(self.names), np.int8)
        if draft and not self.repeats:
            mask[list(draft)] = 0
        return mask

    def code(self, draft: Sequence[int]) -> str | None:
        code = "".join(self.names[action] for action in draft)
        return code if len(code) == self.length else None

    def actions_for(self, code: str) -> list[int]:
        return [self.names.index(part) for part in (code if self.by_piece else [code])]

    def numbers(self, code: str) -> list[int]:
        """Write a code as an observation does. Symbols count from 1, since 0 is an empty place."""
        return [self.symbols.index(symbol) + 1 for symbol in code]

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
def _listed(board: Board) -> tuple[str, ...]:
    return tuple(board.secrets())
