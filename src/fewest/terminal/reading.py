"""Reads one line of input, without ever holding an endless one."""

import sys

from fewest.core.limits import MOVE_CHARACTERS


def read_line() -> str:
    """An overlong line comes back cut, but still long enough to be refused."""
    line = rest = sys.stdin.readline(MOVE_CHARACTERS + 3) if sys.stdin else ""
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n") and len(line) > MOVE_CHARACTERS:
        rest = sys.stdin.readline(2**16)
    return line.rstrip("\r\n")
