"""An observation is the decoding board: a row for each guess, with its pegs and then its keys."""

import numpy as np

from fewest.agents.code_actions import CodeActions
from fewest.agents.encoding import Draft, Encoding, IntArray, Mask
from fewest.core.game import View
from fewest.core.options import Options
from fewest.games.mastermind.rules import board_for


class MastermindEncoding(Encoding):
    def __init__(self, options: Options, by_piece: bool | None) -> None:
        board = board_for(options)
        self.codes = CodeActions(board, board.symbols, board.pegs, board.repeats, by_piece)
        self.names = self.codes.names
        row = [len(board.symbols)] * board.pegs + [board.pegs] * 2
        self.upper_bounds = np.array([row] * board.rows, np.int8)

    def observe(self, view: View, draft: Draft) -> IntArray:
        seen, history = np.zeros_like(self.upper_bounds), view["history"]
        for row, turn in enumerate(history):
            seen[row] = [*self.codes.numbers(turn["move"]), *map(int, turn["answer"].split(","))]
        if draft:
            seen[len(history), : len(draft)] = [action + 1 for action in draft]
        return seen

    def mask(self, view: View, draft: Draft) -> Mask:
        return self.codes.mask(draft)

    def move(self, view: View, draft: Draft) -> str | None:
        return self.codes.code(draft)

    def actions_for(self, move: str) -> list[int]:
        return self.codes.actions_for(move)

    def reward(self, view: View, won: bool) -> float:
        """Score as a race does: 1 for breaking the code, and 1 for each row left."""
        return float(1 + view["rows"] - len(view["history"]) if won else 0)

    def secret(self, generator: np.random.Generator) -> str:
        return self.codes.draw(generator)
