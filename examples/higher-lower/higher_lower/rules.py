"""Higher or Lower: find a hidden number, when each guess is told which way to go."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from fewest.core.board import Board, History, Turn
from fewest.core.guessing import GuessingGame
from fewest.core.options import Option, Options
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import squeezed

ANSWERS = ("higher", "lower", "right")


@dataclass(frozen=True)
class NumberBoard(Board):
    """Secrets and guesses are the numbers from 1 to `highest`."""

    highest: int
    guesses: int

    @property
    def limit(self) -> int:
        return self.guesses

    @property
    def secret_count(self) -> int:
        return self.highest

    def secrets(self) -> Iterator[str]:
        return map(str, range(1, self.highest + 1))

    def random_secret(self, random: Random) -> str:
        return str(random.randint(1, self.highest))

    def read_secret(self, text: str) -> str:
        if (number := squeezed(text).lstrip("0")) not in self.secrets():
            raise Unreadable(f"{quoted(text)} is not a number from 1 to {self.highest}.")
        return number

    def read_answer(self, move: str, text: str) -> str:
        if (answer := squeezed(text)) not in ANSWERS:
            raise Unreadable(f"An answer is higher, lower or right, not {quoted(text)}.")
        return answer

    def answer(self, secret: str, move: str) -> str:
        if secret == move:
            return "right"
        return "higher" if int(secret) > int(move) else "lower"

    def solves(self, turn: Turn) -> bool:
        return turn.answer == "right"

    def describe(self, history: History) -> dict[str, Any]:
        return {"numbers": list(self.secrets()), "possible": self.fitting(history)}


def board_for(options: Options) -> NumberBoard:
    return NumberBoard(int(options["highest"]), int(options["guesses"]))


HIGHER_LOWER = GuessingGame(
    id="higher-lower",
    title="Higher or Lower",
    summary="Find a hidden number. Each guess tells you whether to go higher or lower.",
    options=(
        Option("highest", "Highest number", 30, range(2, 51)),
        Option("guesses", "Guesses", 5, range(1, 13), only_limits_moves=True),
    ),
    board=board_for,
    races=True,
)
