"""Codes such as `1122` and keys such as `1,0`."""

from typing import NamedTuple

from fewest.core.messages import joined, tr, trn
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import squeezed, words
from fewest.games.mastermind.colour_words import COLOUR_NAMES as COLOUR_NAMES
from fewest.games.mastermind.colour_words import colour_called
from fewest.games.mastermind.palette import COLOURS as COLOURS

COLOUR_SYMBOLS = "1234567890"
DIGITS = "0123456789"
EMPTY = "_"
"""A hole that a guess leaves empty."""


class Keys(NamedTuple):
    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black},{self.white}"


def read_keys(text: str) -> Keys:
    digits = squeezed(text)
    if len(digits) != 2 or not set(digits) <= set(DIGITS):
        raise Unreadable(
            tr("{text} is not an answer; write two numbers, as in 1,0.", text=quoted(text.strip()))
        )
    return Keys(int(digits[0]), int(digits[1]))


def read_colours(text: str, pegs: int, symbols: str) -> str:
    parts = words(text)
    if len(parts) == pegs:
        parts = ["pink" if part == "10" else part for part in parts]
    code = ""
    for part in parts:
        run = part if part.replace(EMPTY, "0").isdecimal() else _symbol_called(part)
        for symbol in run:
            if symbol not in symbols:
                raise Unreadable(_no_such_colour(symbol if part.isdecimal() else part, symbols))
        code += run
    if len(code) != pegs:
        raise Unreadable(
            trn(
                "A code has {count} peg, not {given}.",
                "A code has {count} pegs, not {given}.",
                pegs,
                given=str(len(code)),
            )
        )
    return code


def read_digits(text: str, digits: int) -> str:
    code = squeezed(text)
    for symbol in code:
        if symbol not in DIGITS:
            raise Unreadable(tr("{text} is not a digit from 0 to 9.", text=quoted(symbol)))
    if len(code) != digits:
        raise Unreadable(
            trn(
                "A code has {count} digit, not {given}.",
                "A code has {count} digits, not {given}.",
                digits,
                given=str(len(code)),
            )
        )
    return code


def _symbol_called(word: str) -> str:
    """A word that names no colour is given back, to be refused."""
    place = colour_called(word)
    return word if place is None else COLOUR_SYMBOLS[place]


def _no_such_colour(part: str, symbols: str) -> str:
    named = {"text": quoted(part), "colours": joined(COLOUR_NAMES[: len(symbols)], ", ")}
    if symbols == COLOUR_SYMBOLS:
        return tr("{text} is not a colour here; use 1 to 9 and 0, or {colours}.", **named)
    return tr(
        "{text} is not a colour here; use 1 to {last}, or {colours}.", last=len(symbols), **named
    )
