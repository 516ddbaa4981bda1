"""Mastermind, and Bulls and Cows, which is the same game played with different digits."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from math import perm
from random import Random
from typing import Any

from fewest.core.board import Board, History, Turn
from fewest.core.guessing import DEVIOUS, HIDER_ANSWERS, GuessingGame
from fewest.core.messages import tr, trc, trn
from fewest.core.options import Given, Option, Options
from fewest.core.refusals import Illegal, Unreadable
from fewest.core.text import repetition
from fewest.games.mastermind.notation import (
    COLOUR_SYMBOLS,
    DIGITS,
    EMPTY,
    Keys,
    read_colours,
    read_digits,
    read_keys,
)
from fewest.games.mastermind.palette import COLOURS, read_palette


def answer(secret: str, guess: str) -> Keys:
    """The keys that the guess earns. Each peg of the secret earns at most one."""
    black = sum(s == g for s, g in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(colour), guess.count(colour)) for colour in set(guess))
    return Keys(black=black, white=shared - black)


def placed_keys(secret: str, guess: str) -> str:
    """A key for each peg, as in `-bw-`. Blacks are given first, and then whites from the left."""
    pairs = list(zip(secret, guess, strict=True))
    spare = [hidden for hidden, shown in pairs if hidden != shown]
    keys = ""
    for hidden, shown in pairs:
        if hidden == shown:
            keys += "b"
        elif shown in spare:
            spare.remove(shown)
            keys += "w"
        else:
            keys += "-"
    return keys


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
    def names(self) -> tuple[str, ...]:
        """The id of each symbol's colour, or the digits themselves."""
        if self.symbols == DIGITS:
            return tuple(DIGITS)
        return self.palette or COLOURS[: len(self.symbols)]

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
        return self._read_code(text, self.symbols)

    def read_move(self, text: str) -> str:
        guess = self._read_code(text, self.symbols + EMPTY * self.blanks)
        if not guess.strip(EMPTY):
            raise Illegal(tr("A guess needs at least one peg."))
        return guess

    def _read_code(self, text: str, symbols: str) -> str:
        if self.symbols == DIGITS:
            code = read_digits(text, self.pegs)
        else:
            code = read_colours(text, self.pegs, symbols)
        if not self.repeats and (repeat := repetition(code.replace(EMPTY, ""))):
            # Translators: The value is a clause such as "8 is used twice".
            raise Illegal(tr("{repeat}, and this game allows no repeats.", repeat=repeat))
        return code

    def read_answer(self, move: str, text: str) -> str:
        return str(read_keys(text)) if self.keys == "counted" else text.strip()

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


def board_for(options: Options) -> CodeBoard:
    rows, hard_mode = int(options["rows"]), bool(options["hard_mode"])
    if "digits" in options:
        return CodeBoard(int(options["digits"]), DIGITS, False, rows, hard_mode=hard_mode)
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
    palette = tuple(filter(None, str(options["palette"]).split(",")))
    if palette and len(palette) != colours:
        raise Unreadable(
            trn(
                "The palette has {count} colour, but the board has {colours}.",
                "The palette has {count} colours, but the board has {colours}.",
                len(palette),
                colours=colours,
            )
        )
    if options["blanks"] and "blank" in palette:
        raise Unreadable(
            tr("Blank is a colour of this palette, so a guess can hold blanks already.")
        )
    return CodeBoard(
        pegs,
        COLOUR_SYMBOLS[:colours],
        not options["no_repeats"],
        rows,
        keys=str(options["keys"]),
        blanks=bool(options["blanks"]),
        hard_mode=hard_mode,
        palette=palette,
        red_keys=bool(options["red_keys"]),
    )


class MastermindGame(GuessingGame):
    def settle(self, given: Given, seats: int | None = None) -> Options:
        """A palette also sets the number of colours."""
        palette = given.get(PALETTE.name)
        is_counted = any(given.get(name) is not None for name in ("colours", "colors"))
        if palette is not None and not is_counted and (names := str(PALETTE.read(palette))):
            given = {**given, "colours": len(names.split(","))}
        return super().settle(given, seats)


ROWS = Option("rows", tr("Rows"), 10, range(1, 31), only_limits_moves=True)
HARD_MODE = Option("hard_mode", tr("Hard mode: every guess must fit all earlier answers"), False)
PALETTE = Option("palette", tr("Palette"), "", only_looks=True, read_text=read_palette)

MASTERMIND = MastermindGame(
    id="mastermind",
    title=tr("Mastermind"),
    summary=tr("Break a hidden code of coloured pegs, one row of clues at a time."),
    options=(
        Option("pegs", tr("Pegs"), 4, range(2, 9)),
        Option("colours", tr("Colours"), 6, range(2, 11), aliases=("colors",)),
        ROWS,
        Option("no_repeats", tr("No colour repeats"), False),
        Option(
            "keys",
            trc("how a guess is answered", "Keys"),
            "counted",
            ("counted", "placed", "black"),
        ),
        Option("blanks", tr("A guess may leave holes empty"), False),
        HARD_MODE,
        PALETTE,
        Option("red_keys", tr("Red keys in place of black"), False, only_looks=True),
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
    options=(
        Option("digits", tr("Digits"), 4, range(3, 5)),
        ROWS,
        HARD_MODE,
        HIDER_ANSWERS,
        DEVIOUS,
    ),
    board=board_for,
    races=True,
)
