"""Reads lines of input, and prints results and refusals for people or as JSON."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, TextIO

import typer

from fewest.core.limits import MOVE_CHARACTERS
from fewest.core.messages import translated
from fewest.core.refusals import Refusal
from fewest.terminal.language import english_for_scripts

ANSWERS_SHOWN = 6

AsJson = Annotated[
    bool,
    typer.Option("--json", help="Print JSON alone, for scripts.", callback=english_for_scripts),
]


def read_line() -> str:
    """Return the next line. An overlong one is cut, but stays long enough to be refused."""
    line = rest = sys.stdin.readline(MOVE_CHARACTERS + 3) if sys.stdin else ""
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n") and len(line) > MOVE_CHARACTERS:
        rest = sys.stdin.readline(2**16)
    return line.rstrip("\r\n")


def print_json(data: object) -> None:
    print(json.dumps(translated(data)), flush=True)


def say(text: str = "", file: TextIO | None = None) -> None:
    """Prints a line in the reader's language."""
    print(translated(text), file=file, flush=True)


def printable(text: str) -> str:
    """Escape control characters, so that the text cannot send commands to the terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def complain(message: str) -> None:
    print(f"fewest: {printable(translated(message))}", file=sys.stderr)


@contextmanager
def refusals_reported(as_json: bool = False) -> Iterator[None]:
    """Print a refusal and exit: with 1 if the input is well formed but false, or else with 2."""
    try:
        yield
    except Refusal as refusal:
        from fewest.coach.advice import Contradiction, Untrue

        suspects = refusal.suspects if isinstance(refusal, Contradiction) else None
        report: dict[str, Any] = {"error": refusal.message}
        if suspects is not None:
            report["suspects"] = [vars(suspect) for suspect in suspects]
        if as_json:
            print_json(report)
        complain(refusal.message)
        for suspect in suspects or ():
            more = ", among others" if len(suspect.answers) > ANSWERS_SHOWN else ""
            fitting = " or ".join(suspect.answers[:ANSWERS_SHOWN]) + more
            print(f"  Turn {suspect.turn} would fit if its answer were {fitting}.", file=sys.stderr)
        raise typer.Exit(1 if isinstance(refusal, Untrue) else 2) from None
