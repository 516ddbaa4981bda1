"""The questions are the first actions, and statements follow them.

An observation holds each question's answer, the values stated, and the number of questions asked.
It holds no more than the sheet does: what follows from the answers is for the agent to work out.
"""

from itertools import combinations

import numpy as np

from fewest.agents.code_actions import CodeActions
from fewest.agents.encoding import Draft, Encoding, IntArray, Mask
from fewest.core.game import View
from fewest.core.options import Options
from fewest.games.sorting.notation import LETTERS, VALUES, is_question
from fewest.games.sorting.rules import MOST_QUESTIONS, board_for


class SortingEncoding(Encoding):
    def __init__(self, options: Options, by_piece: bool | None) -> None:
        board = board_for(options)
        columns = board.columns
        self.questions = tuple(map("".join, combinations(LETTERS[:columns], 2)))
        self.codes = CodeActions(board, VALUES[:columns], columns, False, by_piece)
        self.names = self.questions + self.codes.names
        highest = [2] * len(self.questions) + [columns] * columns + [MOST_QUESTIONS]
        self.upper_bounds = np.array(highest, np.int8)

    def observe(self, view: View, draft: Draft) -> IntArray:
        seen = np.zeros_like(self.upper_bounds)
        stated = [value + 1 for value in self._values(draft)]
        for turn in view["history"]:
            if is_question(turn["move"]):
                (asked,) = self.actions_for(turn["move"])
                seen[asked] = 1 + self.questions[asked].index(turn["answer"])
            else:
                stated = self.codes.numbers(turn["move"])
        seen[len(self.questions) : len(self.questions) + len(stated)] = stated
        seen[-1] = view["questions"]
        return seen

    def mask(self, view: View, draft: Draft) -> Mask:
        may_ask = not draft and view["questions"] < MOST_QUESTIONS
        asking = np.full(len(self.questions), may_ask, np.int8)
        return np.concatenate([asking, self.codes.mask(self._values(draft))])

    def move(self, view: View, draft: Draft) -> str | None:
        if draft[0] < len(self.questions):
            return self.questions[draft[0]]
        return self.codes.code(self._values(draft))

    def actions_for(self, move: str) -> list[int]:
        if is_question(move):
            return [self.questions.index(min(move) + max(move))]
        return [len(self.questions) + action for action in self.codes.actions_for(move)]

    def reward(self, view: View, won: bool) -> float:
        return float(view["worth"] if won else -1)

    def secret(self, generator: np.random.Generator) -> str:
        return self.codes.draw(generator)

    def _values(self, draft: Draft) -> list[int]:
        return [action - len(self.questions) for action in draft]
