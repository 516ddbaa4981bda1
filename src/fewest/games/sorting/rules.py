"""The Sorting game: find a hidden order by asking which of two columns is bigger."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from math import comb, factorial
from random import Random
from typing import Any

from fewest.core.board import Board, History, Turn
from fewest.core.guessing import DEVIOUS, HIDER_ANSWERS, GuessingGame
from fewest.core.limits import MATCH_GAMES
from fewest.core.messages import any_of, tr, trn
from fewest.core.options import Option, Options, Scope
from fewest.core.refusals import Illegal, Unreadable, quoted
from fewest.core.text import squeezed
from fewest.games.sorting import notation
from fewest.games.sorting.notation import LETTERS, RIGHT, VALUES, WRONG, is_question

USUAL_BLOCK = 5

MOST_QUESTIONS = 100


@dataclass(frozen=True)
class OrderBoard(Board):
    columns: int

    @property
    def limit(self) -> None:
        return None

    @property
    def secret_count(self) -> int:
        return factorial(self.columns)

    def secrets(self) -> Iterator[str]:
        return map("".join, permutations(VALUES[: self.columns]))

    def random_secret(self, random: Random) -> str:
        return "".join(random.sample(VALUES[: self.columns], self.columns))

    def read_secret(self, text: str) -> str:
        return notation.read_order(text, self.columns)

    def read_move(self, text: str) -> str:
        read = notation.read_order if squeezed(text)[:1].isdecimal() else notation.read_question
        return read(text, self.columns)

    def read_answer(self, move: str, text: str) -> str:
        answers = list(move) if is_question(move) else [RIGHT, WRONG]
        for answer in answers:
            if squeezed(text) == answer.lower():
                return answer
        raise Unreadable(
            tr(
                "The answer to {move} is {answers}, not {text}.",
                move=move,
                answers=any_of(answers),
                text=quoted(text.strip()),
            )
        )

    def read_turn(self, text: str) -> Turn:
        for sign, bigger in ((">", 0), ("<", 1)):
            if sign in text:
                question = notation.read_question(text.replace(sign, " ", 1), self.columns)
                return Turn(question, question[bigger])
        return super().read_turn(text)

    def check_move(self, history: History, move: str) -> None:
        if is_question(move) and len(history) >= MOST_QUESTIONS:
            raise Illegal(
                trn(
                    "The sheet is full after {count} question; state the values.",
                    "The sheet is full after {count} questions; state the values.",
                    MOST_QUESTIONS,
                )
            )

    def answer(self, secret: str, move: str) -> str:
        if not is_question(move):
            return RIGHT if move == secret else WRONG
        return max(move, key=lambda column: secret[LETTERS.index(column)])

    def solves(self, turn: Turn) -> bool:
        return turn.answer == RIGHT

    def ends(self, turn: Turn) -> bool:
        return not is_question(turn.move)

    def is_counted(self, move: str) -> bool:
        return is_question(move)

    def worth(self, history: History) -> int:
        """What a right statement scores after these questions."""
        return max(0, comb(self.columns, 2) - sum(is_question(turn.move) for turn in history))

    def points(self, history: History) -> tuple[int, int]:
        if not self.is_over(history):
            return 0, 0
        return 0, self.worth(history) if self.is_solved(history) else -1

    def describe(self, history: History) -> dict[str, Any]:
        return {
            "columns": list(LETTERS[: self.columns]),
            "questions": sum(is_question(turn.move) for turn in history),
            "worth": self.worth(history),
        }


def board_for(options: Options) -> OrderBoard:
    return OrderBoard(int(options["columns"]))


class SortingGame(GuessingGame):
    def block(self, options: Options, games: int) -> int:
        block = int(options["block"])
        if not block:
            return USUAL_BLOCK if games % (2 * USUAL_BLOCK) == 0 else games // 2
        if games % (2 * block):
            raise Unreadable(
                trn(
                    "With blocks of {block}, a match is a multiple of {count} game, not {games}.",
                    "With blocks of {block}, a match is a multiple of {count} games, not {games}.",
                    2 * block,
                    block=block,
                    games=games,
                )
            )
        return block


SORTING = SortingGame(
    id="sorting",
    title=tr("The Sorting game"),
    summary=tr("Put five hidden numbers in order with as few questions as you can."),
    options=(
        Option("columns", tr("Columns"), 5, range(3, 11)),
        Option(
            "block",
            tr("Games in a block"),
            0,
            range(MATCH_GAMES // 2 + 1),
            scope=Scope.TABLE,
            why_not_in_envs="an episode is one game",
        ),
        HIDER_ANSWERS,
        DEVIOUS,
    ),
    board=board_for,
)
