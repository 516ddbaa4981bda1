"""Reads a line of input with bounded memory, however long the line is."""

import sys

from fewest.core.limits import MOVE_CHARACTERS


def read_line() -> str:
    """Return the next line. An overlong one is cut, but stays long enough to be refused."""
    line = rest = sys.stdin.readline(MOVE_CHARACTERS + 3) if sys.stdin else ""
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n") and len(line) > MOVE_CHARACTERS:
        rest = sys.stdin.readline(2**16)
    return line.rstrip("\r\n")
