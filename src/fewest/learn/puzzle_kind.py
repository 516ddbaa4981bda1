"""What sets one kind of puzzle apart from another."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, NamedTuple

from fewest.core.game import View
from fewest.learn.scene import Figure, Pairing

GRADES = ("easy", "medium", "hard")

Position = dict[str, Any]
"""JSON data, which is stored: a puzzle stays the same when its generator changes."""


class Walkthrough(NamedTuple):
    lines: list[str]
    pairings: tuple[Pairing, ...] = ()


class Kind(ABC):
    id: str
    game: str
    title: str
    text: str
    tries: int

    @abstractmethod
    def task(self, position: Position) -> str:
        """What to do, in one line."""

    @abstractmethod
    def draft(self, grade: str, random: Random) -> Position:
        """A position that may well be a puzzle of that grade. Nothing relies on its being one."""

    @abstractmethod
    def answers(self, position: Position) -> list[str]:
        """Every move that solves it, found by trying them all."""

    @abstractmethod
    def grade(self, position: Position) -> str | None:
        """Measured on a position with one answer. None if it makes a poor puzzle."""

    @abstractmethod
    def read(self, position: Position, text: str) -> str:
        """The try in standard form. A refusal costs nothing."""

    @abstractmethod
    def objection(self, position: Position, move: str) -> str:
        """Why a wrong try is wrong."""

    @abstractmethod
    def view(self, position: Position, answer: str | None) -> View:
        """The board, with the answer on it once that may be seen."""

    @abstractmethod
    def walkthrough(self, position: Position, answer: str) -> Walkthrough: ...

    def figure(self, position: Position, is_over: bool) -> Figure | None:
        return None

    def generate(self, grade: str, random: Random) -> tuple[Position, str]:
        """A position of that grade, and its only answer."""
        while True:
            position = self.draft(grade, random)
            answers = self.answers(position)
            if len(answers) == 1 and self.grade(position) == grade:
                return position, answers[0]
