"""Find a number. A guess is told only yes or no, and `%3` asks what dividing by 3 leaves."""

from dataclasses import dataclass

from fewest.core.board import Board
from fewest.core.guessing import GuessingGame
from fewest.core.options import Option
from fewest.core.refusals import Unreadable
from fewest.games.manifest import Colours, Manifest


@dataclass(frozen=True)
class RemainderBoard(Board):
    lowest: int
    secret_count: int = 0
    limit: int = 0

    def secrets(self):
        return map(str, range(self.lowest, self.lowest + self.secret_count))

    def moves(self):
        return iter([*self.secrets(), "%1", "%2", "%3", "%4"])

    def random_secret(self, random):
        return random.choice(list(self.secrets()))

    def read_secret(self, text):
        if text not in self.secrets():
            raise Unreadable(f"{text} is not a secret.")
        return text

    def read_move(self, text):
        return text if text in self.moves() else self.read_secret(text)

    def read_answer(self, move, text):
        return text

    def answer(self, secret, move):
        if move.startswith("%"):
            return f"leaves {int(secret) % int(move[1:])}"
        return "yes" if secret == move else "no"

    def solves(self, turn):
        return turn.answer == "yes"


REMAINDERS = GuessingGame(
    id="remainders",
    title="Remainders",
    summary="Find a number.",
    options=(
        Option("lowest", "Lowest number", 1, range(2)),
        Option("numbers", "Numbers", 11, range(2, 10**9)),
        Option("guesses", "Guesses", 8, range(1, 200), only_limits_moves=True),
    ),
    # A lambda does not pickle, and the game's coach must all the same.
    board=lambda options: RemainderBoard(options["lowest"], options["numbers"], options["guesses"]),
)

MANIFESTS = (Manifest(REMAINDERS, __package__, Colours("#000000", "#ffffff", "#808080")),)
