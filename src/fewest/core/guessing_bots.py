"""Makes a whole bot for a guessing game out of a way to seek."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from fewest.core.board import Board, History, Turn
from fewest.core.game import Bot, Effort, View
from fewest.core.options import Options

AnyBoard = TypeVar("AnyBoard", bound=Board)


def _light(board: Board) -> Effort:
    return "light"


@dataclass(frozen=True)
class _GuessingBot(Generic[AnyBoard]):
    board_for: Callable[[Options], AnyBoard]
    seek: Callable[[AnyBoard, History, Random], str]
    evade: Callable[[AnyBoard, History, str, Random], str] | None
    seek_effort: Callable[[AnyBoard], Effort]
    evade_effort: Callable[[AnyBoard], Effort]

    def __call__(self, view: View, random: Random) -> str:
        board = self.board_for(view["options"])
        if view["phase"] == "hide":
            return board.random_secret(random)
        history = [Turn(turn["move"], turn["answer"]) for turn in view["history"]]
        if view["phase"] == "seek":
            return self.seek(board, history, random)
        if self.evade and view["options"].get("devious"):
            return self.evade(board, history, view["pending"], random)
        return str(view["truth"])

    def effort(self, view: View) -> Effort:
        if view["phase"] == "seek":
            return self.seek_effort(self.board_for(view["options"]))
        if view["phase"] != "hide" and view["options"].get("devious"):
            return self.evade_effort(self.board_for(view["options"]))
        return "light"


def guessing_bot(
    board_for: Callable[[Options], AnyBoard],
    seek: Callable[[AnyBoard, History, Random], str],
    evade: Callable[[AnyBoard, History, str, Random], str] | None = None,
    *,
    seek_effort: Callable[[AnyBoard], Effort] = _light,
    evade_effort: Callable[[AnyBoard], Effort] = _light,
) -> Bot:
    """A bot that seeks with `seek`, and hides a secret that is drawn at random.

    As the devious hider, it meets each move with the secret that `evade` chooses. Only a game
    that has the option `DEVIOUS` needs to give that function. If either function searches on some
    boards, `seek_effort` or `evade_effort` must say so, without loading a solver.
    """
    return _GuessingBot(board_for, seek, evade, seek_effort, evade_effort)


def remembered(history: History, recall: float, random: Random) -> list[Turn]:
    """What a forgetful player still has in mind: the last turn, and each earlier one by chance."""
    return [turn for turn in history[:-1] if random.random() < recall] + list(history[-1:])
