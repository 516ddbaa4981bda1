"""Codes such as `1122` and keys such as `1,0`."""

from typing import NamedTuple

from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import counted, squeezed, words

COLOURS = ("red", "cyan", "green", "yellow", "black", "white", "blue", "orange", "purple", "pink")
COLOUR_SYMBOLS = "1234567890"
DIGITS = "0123456789"

_SYMBOL_OF = dict(zip(COLOURS, COLOUR_SYMBOLS, strict=True))


class Keys(NamedTuple):
    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black},{self.white}"


def read_keys(text: str) -> Keys:
    digits = squeezed(text)
    if len(digits) != 2 or not set(digits) <= set(DIGITS):
        raise Unreadable(f"{quoted(text.strip())} is not an answer; write two numbers, as in 1,0.")
    return Keys(int(digits[0]), int(digits[1]))


def read_colours(text: str, pegs: int, symbols: str) -> str:
    parts = words(text)
    if len(parts) == pegs:
        parts = ["pink" if part == "10" else part for part in parts]
    code = ""
    for part in parts:
        run = _SYMBOL_OF.get(part, part)
        for symbol in run:
            if symbol not in symbols:
                raise Unreadable(_no_such_colour(symbol if part.isdecimal() else part, symbols))
        code += run
    return _of_length(code, pegs, "peg")


def read_digits(text: str, digits: int) -> str:
    code = squeezed(text)
    for symbol in code:
        if symbol not in DIGITS:
            raise Unreadable(f"{quoted(symbol)} is not a digit from 0 to 9.")
    return _of_length(code, digits, "digit")


def _no_such_colour(part: str, symbols: str) -> str:
    span = "1 to 9 and 0" if len(symbols) == 10 else f"1 to {len(symbols)}"
    names = ", ".join(COLOURS[: len(symbols)])
    return f"{quoted(part)} is not a colour here; use {span}, or {names}."


def _of_length(code: str, length: int, unit: str) -> str:
    if len(code) != length:
        raise Unreadable(f"A code has {counted(length, unit)}, not {len(code)}.")
    return code
