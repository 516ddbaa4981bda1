"""Reads lines of input, and prints results and refusals for people or as JSON."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Annotated, Any, TextIO

import typer

from fewest.core.limits import MOVE_CHARACTERS
from fewest.core.messages import any_of, joined, tr, translated
from fewest.core.refusals import Refusal
from fewest.terminal.language import english_for_scripts

ANSWERS_SHOWN = 6
LABEL_WIDTH = 15
NO_BREAK_SPACES = "\u00a0\u202f"
"""French puts them in numbers and before some marks. Python counts them as unprintable."""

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


def say_labelled(lines: Iterable[tuple[str, object]]) -> None:
    """Prints each value after its label, in a column that clears the longest label."""
    from rich.cells import cell_len, set_cell_size

    rows = translated([(label, joined([value])) for label, value in lines])
    width = max(LABEL_WIDTH, *(cell_len(label) + 1 for label, _ in rows))
    for label, value in rows:
        print(set_cell_size(label, width), value)


def printable(text: str) -> str:
    """The text in the reader's language, with the characters that command a terminal escaped."""
    return "".join(
        c if c.isprintable() or c in NO_BREAK_SPACES else repr(c)[1:-1] for c in translated(text)
    )


def complain(message: str) -> None:
    print(f"fewest: {printable(message)}", file=sys.stderr)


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
            print(f"  {printable(_correction(suspect.turn, suspect.answers))}", file=sys.stderr)
        raise typer.Exit(1 if isinstance(refusal, Untrue) else 2) from None


def _correction(turn: int, answers: Sequence[str]) -> str:
    # Answers may hold commas, so "or" stands between each two.
    fitting = reduce(lambda some, other: any_of([some, other]), answers[:ANSWERS_SHOWN])
    values = {"turn": turn, "answers": fitting}
    if len(answers) > ANSWERS_SHOWN:
        return tr("Turn {turn} would fit if its answer were {answers}, among others.", **values)
    return tr("Turn {turn} would fit if its answer were {answers}.", **values)
