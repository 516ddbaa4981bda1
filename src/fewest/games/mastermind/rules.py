"""Mastermind, and Bulls and Cows, which is the same game played with different digits."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from math import perm
from random import Random
from typing import Any

from fewest.core.board import Board, History, Turn
from fewest.core.guessing import DEVIOUS, HIDER_ANSWERS, GuessingGame
from fewest.core.messages import tr, trn
from fewest.core.options import Option, Options
from fewest.core.refusals import Illegal, Unreadable
from fewest.core.text import repetition
from fewest.games.mastermind.notation import (
    COLOUR_SYMBOLS,
    COLOURS,
    DIGITS,
    Keys,
    read_colours,
    read_digits,
    read_keys,
)


def answer(secret: str, guess: str) -> Keys:
    """The keys that the guess earns. Each peg of the secret earns at most one."""
    black = sum(s == g for s, g in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(colour), guess.count(colour)) for colour in set(guess))
    return Keys(black=black, white=shared - black)


@dataclass(frozen=True)
class CodeBoard(Board):
    """`symbols` holds one character for each colour or digit, lowest first."""

    pegs: int
    symbols: str
    repeats: bool
    rows: int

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

    def random_secret(self, random: Random) -> str:
        draw = random.choices if self.repeats else random.sample
        return "".join(draw(self.symbols, k=self.pegs))

    def read_secret(self, text: str) -> str:
        if self.symbols == DIGITS:
            code = read_digits(text, self.pegs)
        else:
            code = read_colours(text, self.pegs, self.symbols)
        if not self.repeats and (repeat := repetition(code)):
            # Translators: The value is a clause such as "8 is used twice".
            raise Illegal(tr("{repeat}, and this game allows no repeats.", repeat=repeat))
        return code

    def read_answer(self, move: str, text: str) -> str:
        return str(read_keys(text))

    def answer(self, secret: str, move: str) -> str:
        return str(answer(secret, move))

    def solves(self, turn: Turn) -> bool:
        return turn.answer == f"{self.pegs},0"

    def describe(self, history: History) -> dict[str, Any]:
        names = DIGITS if self.symbols == DIGITS else COLOURS
        return {
            "pegs": self.pegs,
            "rows": self.rows,
            "repeats": self.repeats,
            "symbols": list(self.symbols),
            "names": list(names[: len(self.symbols)]),
        }


def board_for(options: Options) -> CodeBoard:
    rows = int(options["rows"])
    if "digits" in options:
        return CodeBoard(int(options["digits"]), DIGITS, repeats=False, rows=rows)
    pegs, colours = int(options["pegs"]), int(options["colours"])
    if options["no_repeats"] and colours < pegs:
        raise Unreadable(
            trn(
                "Without repeats, {count} peg needs {count} colour or more, not {colours}.",
                "Without repeats, {count} pegs need {count} colours or more, not {colours}.",
                pegs,
                colours=colours,
            )
        )
    return CodeBoard(pegs, COLOUR_SYMBOLS[:colours], not options["no_repeats"], rows)


ROWS = Option("rows", tr("Rows"), 10, range(1, 31), only_limits_moves=True)

MASTERMIND = GuessingGame(
    id="mastermind",
    title=tr("Mastermind"),
    summary=tr("Break a hidden code of coloured pegs, one row of clues at a time."),
    options=(
        Option("pegs", tr("Pegs"), 4, range(2, 9)),
        Option("colours", tr("Colours"), 6, range(2, 11), aliases=("colors",)),
        ROWS,
        Option("no_repeats", tr("No colour repeats"), False),
        HIDER_ANSWERS,
        DEVIOUS,
    ),
    board=board_for,
    races=True,
)

BULLS_AND_COWS = GuessingGame(
    id="bulls-and-cows",
    title=tr("Bulls and Cows"),
    summary=tr("The pencil game behind Mastermind: find a number whose digits all differ."),
    options=(Option("digits", tr("Digits"), 4, range(3, 5)), ROWS, HIDER_ANSWERS, DEVIOUS),
    board=board_for,
    races=True,
)
