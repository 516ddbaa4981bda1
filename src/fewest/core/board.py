"""What sets one guessing game apart from another: its secrets, moves and answers.

All three are held as text in standard notation, which the `read_` methods produce.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from fewest.core.messages import tr
from fewest.core.refusals import Unreadable, quoted


class Turn(NamedTuple):
    move: str
    answer: str


History = Sequence[Turn]


class Board(ABC):
    """A guessing game with its options fixed."""

    @property
    @abstractmethod
    def limit(self) -> int | None:
        """How many moves the seeker has, or None if the seeker decides when to stop."""

    @property
    @abstractmethod
    def secret_count(self) -> int: ...

    @property
    def own_names(self) -> Mapping[str, str]:
        """The name of each symbol of a move, if the player has chosen what they stand for."""
        return {}

    @abstractmethod
    def secrets(self) -> Iterator[str]:
        """Every secret, lowest first."""

    def moves(self) -> Iterator[str]:
        """Every move, lowest first. The plain solver tries these."""
        return self.secrets()

    @abstractmethod
    def random_secret(self, random: Random) -> str:
        """Draws a secret. Each is equally likely."""

    @abstractmethod
    def read_secret(self, text: str) -> str:
        """The secret in standard notation. Other text raises `Unreadable`."""

    def read_move(self, text: str) -> str:
        return self.read_secret(text)

    @abstractmethod
    def read_answer(self, move: str, text: str) -> str:
        """Checks only the answer's form. The coach decides whether any secret could give it."""

    def read_turn(self, text: str) -> Turn:
        move, equals, answer = text.partition("=")
        if not equals:
            raise Unreadable(
                tr("{text} has no answer; write it as MOVE=ANSWER.", text=quoted(text))
            )
        move = self.read_move(move)
        return Turn(move, self.read_answer(move, answer))

    @property
    def moves_must_fit(self) -> bool:
        """Whether `check_move` allows just the moves that fit every answer, as if the secret."""
        return False

    def check_move(self, history: History, move: str) -> None:  # noqa: B027
        """Refuses a readable move that earlier turns forbid."""

    @abstractmethod
    def answer(self, secret: str, move: str) -> str:
        """What a hider who holds this secret must answer to the move."""

    def fits(self, secret: str, history: History) -> bool:
        return all(self.answer(secret, move) == answer for move, answer in history)

    def fitting(self, history: History) -> list[str]:
        """Every secret that gives these answers. It tries them all, so it suits small boards."""
        return [secret for secret in self.secrets() if self.fits(secret, history)]

    @abstractmethod
    def solves(self, turn: Turn) -> bool:
        """Whether the seeker found the secret with this turn."""

    def ends(self, turn: Turn) -> bool:
        """Whether no move can follow this turn, however many are left."""
        return self.solves(turn)

    def is_counted(self, move: str) -> bool:
        """Whether the move adds to the number by which a seeker is judged."""
        return True

    def is_solved(self, history: History) -> bool:
        return bool(history) and self.solves(history[-1])

    def is_over(self, history: History) -> bool:
        return bool(history) and (self.ends(history[-1]) or len(history) == self.limit)

    def points(self, history: History) -> tuple[int, int]:
        """The hider's points, and the seeker's.

        By default the hider scores one for each move, and one more if the secret is not found.
        """
        return len(history) + (self.is_over(history) and not self.is_solved(history)), 0

    def describe(self, history: History) -> dict[str, Any]:
        """What a view adds so that an interface can draw the board without knowing the rules."""
        return {}


def count_moves(board: Board, history: History) -> int:
    """The number by which a seeker is judged."""
    return sum(board.is_counted(turn.move) for turn in history)
