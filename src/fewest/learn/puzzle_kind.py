"""What sets one kind of puzzle apart from another."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, NamedTuple

from fewest.core.board import Turn
from fewest.core.game import View
from fewest.core.messages import trc
from fewest.learn.scene import Figure, Pairing

GRADES = ("easy", "medium", "hard")
GRADE_NAMES = {
    "easy": trc("grade of a puzzle", "easy"),
    "medium": trc("grade of a puzzle", "medium"),
    "hard": trc("grade of a puzzle", "hard"),
}

PuzzleData = dict[str, Any]
"""A puzzle's position as JSON data. It is stored, so it outlasts changes to the generator."""


def turns_of(position: PuzzleData) -> tuple[Turn, ...]:
    """The turns of a guessing game's puzzle."""
    return tuple(Turn(*turn) for turn in position["turns"])


class Walkthrough(NamedTuple):
    lines: list[str]
    pairings: tuple[Pairing, ...] = ()


class PuzzleKind(ABC):
    """Makes, checks and explains puzzles of one kind. Its `id` is stored, so it never changes."""

    id: str
    game: str
    title: str
    text: str
    tries: int

    @abstractmethod
    def task(self, position: PuzzleData) -> str:
        """What to do, in one line."""

    @abstractmethod
    def draft(self, grade: str, random: Random) -> PuzzleData:
        """A candidate for a puzzle of that grade. `generate` discards it unless it is one."""

    @abstractmethod
    def answers(self, position: PuzzleData) -> list[str]:
        """Every move that solves it, found by trying them all."""

    @abstractmethod
    def grade(self, position: PuzzleData) -> str | None:
        """The grade of a position that has one answer, or None if it makes a poor puzzle."""

    @abstractmethod
    def read(self, position: PuzzleData, text: str) -> str:
        """The try in standard notation. A try that is refused here is not counted."""

    @abstractmethod
    def objection(self, position: PuzzleData, move: str) -> str:
        """Why a wrong try is wrong."""

    @abstractmethod
    def view(self, position: PuzzleData, answer: str | None) -> View:
        """The board, with the answer on it once that may be seen."""

    @abstractmethod
    def walkthrough(self, position: PuzzleData, answer: str) -> Walkthrough: ...

    def figure(self, position: PuzzleData, is_over: bool) -> Figure | None:
        return None

    def generate(self, grade: str, random: Random) -> tuple[PuzzleData, str]:
        """A position of that grade, and its only answer."""
        while True:
            position = self.draft(grade, random)
            answers = self.answers(position)
            if len(answers) == 1 and self.grade(position) == grade:
                return position, answers[0]
