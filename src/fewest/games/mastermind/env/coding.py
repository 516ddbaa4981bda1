"""An observation is the decoding board: a row for each guess, with its pegs and then its keys."""

import numpy as np

from fewest.agents import coding
from fewest.agents.codes import Codes
from fewest.agents.coding import Draft, Mask, Numbers
from fewest.core.game import View
from fewest.core.options import Options
from fewest.games.mastermind.rules import board_for


class Coding(coding.Coding):
    def __init__(self, options: Options, by_piece: bool | None) -> None:
        board = board_for(options)
        self.codes = Codes(board, board.symbols, board.pegs, board.repeats, by_piece)
        self.names = self.codes.names
        row = [len(board.symbols)] * board.pegs + [board.pegs] * 2
        self.highest = np.array([row] * board.rows, np.int8)

    def observe(self, view: View, draft: Draft) -> Numbers:
        seen, history = np.zeros_like(self.highest), view["history"]
        for row, turn in enumerate(history):
            seen[row] = [*self.codes.numbers(turn["move"]), *map(int, turn["answer"].split(","))]
        if draft:
            seen[len(history), : len(draft)] = [action + 1 for action in draft]
        return seen

    def mask(self, view: View, draft: Draft) -> Mask:
        return self.codes.mask(draft)

    def move(self, view: View, draft: Draft) -> str | None:
        return self.codes.code(draft)

    def spell(self, move: str) -> list[int]:
        return self.codes.spell(move)

    def reward(self, view: View, won: bool) -> float:
        """As in a race: 1 for breaking the code, and 1 for each row left."""
        return float(1 + view["rows"] - len(view["history"]) if won else 0)

    def secret(self, generator: np.random.Generator) -> str:
        return self.codes.draw(generator)
