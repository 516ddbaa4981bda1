"""A board of Mastermind or of Bulls and Cows: its codes, its guesses and their answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from math import perm
from random import Random
from typing import Any

from fewest.core.board import Board, History, Turn
from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.core.text import repetition
from fewest.games.mastermind.keys import answer, placed_keys
from fewest.games.mastermind.notation import DIGITS, EMPTY
from fewest.games.mastermind.palette import COLOUR_NAMES_BY_ID, COLOURS
from fewest.games.mastermind.typed_answers import ANSWER_READERS
from fewest.games.mastermind.typed_codes import read_colours, read_digits


@dataclass(frozen=True)
class CodeBoard(Board):
    """`symbols` holds one character for each colour or digit, lowest first.

    `keys` is "counted", "placed" or "black". `palette` has the ids of the symbols' colours, unless
    they are the usual ones.
    """

    pegs: int
    symbols: str
    repeats: bool
    rows: int
    keys: str = "counted"
    blanks: bool = False
    hard_mode: bool = False
    palette: tuple[str, ...] = ()
    red_keys: bool = False

    @property
    def is_classic(self) -> bool:
        """Whether no variant applies, as the books and the compiled engine assume."""
        return self.keys == "counted" and not self.blanks and not self.hard_mode

    @property
    def has_digits(self) -> bool:
        return self.symbols == DIGITS

    @property
    def names(self) -> tuple[str, ...]:
        """The id of each symbol's colour, or the digits themselves."""
        if self.has_digits:
            return tuple(DIGITS)
        return self.palette or COLOURS[: len(self.symbols)]

    @property
    def labels(self) -> dict[str, str]:
        """What players call each symbol: its colour's name, as a message, or the digit itself."""
        named = zip(self.symbols, self.names, strict=True)
        return {symbol: COLOUR_NAMES_BY_ID.get(name, name) for symbol, name in named}

    @property
    def own_names(self) -> dict[str, str]:
        return self.labels if self.palette else {}

    @property
    def win(self) -> str:
        """The answer to the secret itself."""
        wins = {"counted": f"{self.pegs},0", "placed": "b" * self.pegs, "black": str(self.pegs)}
        return wins[self.keys]

    @property
    def limit(self) -> int:
        return self.rows

    @property
    def secret_count(self) -> int:
        colours = len(self.symbols)
        return int(colours**self.pegs) if self.repeats else perm(colours, self.pegs)

    def secrets(self) -> Iterator[str]:
        if self.repeats:
            return map("".join, product(self.symbols, repeat=self.pegs))
        return map("".join, permutations(self.symbols, self.pegs))

    def moves(self) -> Iterator[str]:
        if not self.blanks:
            return self.secrets()
        rows = map("".join, product(self.symbols + EMPTY, repeat=self.pegs))
        return (
            row
            for row in rows
            if (pegs := row.replace(EMPTY, "")) and (self.repeats or len(set(pegs)) == len(pegs))
        )

    def random_secret(self, random: Random) -> str:
        draw = random.choices if self.repeats else random.sample
        return "".join(draw(self.symbols, k=self.pegs))

    def read_secret(self, text: str) -> str:
        return self._read_code(text, holes=False)

    def read_move(self, text: str) -> str:
        return self._read_code(text, holes=self.blanks)

    def _read_code(self, text: str, *, holes: bool) -> str:
        if self.has_digits:
            code = read_digits(text, self.pegs)
        else:
            code = read_colours(text, self.pegs, self.names, holes=holes)
        if not code.strip(EMPTY):
            raise Illegal(tr("A guess needs at least one peg."))
        if not self.repeats and (repeat := repetition(code.replace(EMPTY, ""))):
            # Translators: The value is a clause such as "8 is used twice".
            reason = tr("{repeat}, and this game allows no repeats.", repeat=repeat)
            other_game = tr("For digits that may repeat, choose Mastermind with 10 colours.")
            raise Illegal(reason).suggesting(other_game if self.has_digits else "")
        return code

    def read_answer(self, move: str, text: str) -> str:
        return ANSWER_READERS[self.keys](text, self.pegs)

    @property
    def moves_must_fit(self) -> bool:
        return self.hard_mode

    def check_move(self, history: History, move: str) -> None:
        if not self.hard_mode:
            return
        for number, turn in enumerate(history, 1):
            if not self.fits(move, [turn]):
                raise Illegal(
                    tr(
                        "In hard mode a guess must fit every answer, "
                        "and this one does not fit the answer to guess {number}.",
                        number=number,
                    )
                )

    def answer(self, secret: str, move: str) -> str:
        # Hard mode tries a guess as the secret, and its empty holes must match none in the move.
        secret = secret.replace(EMPTY, " ")
        if self.keys == "placed":
            return placed_keys(secret, move)
        keys = answer(secret, move)
        return str(keys if self.keys == "counted" else keys.black)

    def solves(self, turn: Turn) -> bool:
        return turn.answer == self.win

    def describe(self, history: History) -> dict[str, Any]:
        return {
            "pegs": self.pegs,
            "rows": self.rows,
            "repeats": self.repeats,
            "symbols": list(self.symbols),
            "names": list(self.names),
        }
