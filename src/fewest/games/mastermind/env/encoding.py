"""An observation is the decoding board: a row for each guess, with its pegs and then its keys."""

import numpy as np

from fewest.agents.code_actions import CodeActions
from fewest.agents.encoding import Draft, Encoding, IntArray, Mask
from fewest.core.game import View
from fewest.core.options import Options
from fewest.games.mastermind.env import hard_mode
from fewest.games.mastermind.env.scoring import PLACED_KEYS
from fewest.games.mastermind.notation import EMPTY
from fewest.games.mastermind.rules import board_for


class MastermindEncoding(Encoding):
    def __init__(self, options: Options, by_piece: bool | None) -> None:
        self.board = board = board_for(options)
        gap = EMPTY if board.blanks else ""
        self.codes = CodeActions(board, board.symbols, board.pegs, board.repeats, by_piece, gap)
        self.names = self.codes.names
        row = [len(board.symbols + gap)] * board.pegs
        win = self.key_numbers(board.win)
        self.upper_bounds = np.array([row + [max(win)] * len(win)] * board.rows, np.int8)

    def key_numbers(self, answer: str) -> list[int]:
        """Write an answer as an observation does."""
        if self.board.keys == "placed":
            return [PLACED_KEYS.index(key) for key in answer]
        return [int(count) for count in answer.split(",")]

    def observe(self, view: View, draft: Draft) -> IntArray:
        seen, history = np.zeros_like(self.upper_bounds), view["history"]
        for row, turn in enumerate(history):
            seen[row] = [*self.codes.numbers(turn["move"]), *self.key_numbers(turn["answer"])]
        if draft:
            seen[len(history), : len(draft)] = [action + 1 for action in draft]
        return seen

    def mask(self, view: View, draft: Draft) -> Mask:
        if not self.board.hard_mode:
            return self.codes.mask(draft)
        played = self.observe(view, ())[: len(view["history"])]
        return hard_mode.allowed(self.board, self.codes, played, draft)

    def move(self, view: View, draft: Draft) -> str | None:
        return self.codes.code(draft)

    def actions_for(self, move: str) -> list[int]:
        return self.codes.actions_for(move)

    def reward(self, view: View, won: bool) -> float:
        """Score as a race does: 1 for breaking the code, and 1 for each row left."""
        return float(1 + view["rows"] - len(view["history"]) if won else 0)

    def secret(self, generator: np.random.Generator) -> str:
        return self.codes.draw(generator)
