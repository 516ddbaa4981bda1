"""Makes a whole bot for a guessing game out of a way to seek."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from fewest.core.board import Board, History, Turn
from fewest.core.game import Bot, View
from fewest.core.options import Options

AnyBoard = TypeVar("AnyBoard", bound=Board)


def guessing_bot(
    board_for: Callable[[Options], AnyBoard],
    seek: Callable[[AnyBoard, History, Random], str],
    evade: Callable[[AnyBoard, History, str, Random], str] | None = None,
) -> Bot:
    """A bot that seeks with `seek`, and hides a secret that is drawn at random.

    As the devious hider, it meets each move with the secret that `evade` chooses. Only a game
    that has the option `DEVIOUS` needs to give that function.
    """

    def bot(view: View, random: Random) -> str:
        board = board_for(view["options"])
        if view["phase"] == "hide":
            return board.random_secret(random)
        history = [Turn(turn["move"], turn["answer"]) for turn in view["history"]]
        if view["phase"] == "seek":
            return seek(board, history, random)
        if evade and view["options"].get("devious"):
            return evade(board, history, view["pending"], random)
        return str(view["truth"])

    return bot


def remembered(history: History, recall: float, random: Random) -> list[Turn]:
    """What a forgetful player still has in mind: the last turn, and each earlier one by chance."""
    return [turn for turn in history[:-1] if random.random() < recall] + list(history[-1:])
