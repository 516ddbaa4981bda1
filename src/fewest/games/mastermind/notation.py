"""The standard notation: codes such as `1122` and keys such as `1,0`."""

from typing import NamedTuple

COLOUR_SYMBOLS = "1234567890"
DIGITS = "0123456789"
EMPTY = "_"
"""A hole that a guess leaves empty."""


class Keys(NamedTuple):
    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black},{self.white}"


def read_keys(answer: str) -> Keys:
    """Counts the keys of an answer of any kind, which is in standard notation."""
    if not answer[0].isdecimal():
        return Keys(answer.count("b"), answer.count("w"))
    black, _, white = answer.partition(",")
    return Keys(int(black), int(white or 0))
