"""What the commands that run bots share."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from fewest.cli.progress import interruptions_explained
from fewest.terminal.output import printable

BOT_HELP = "A level, a strategy, file.py:function or a quoted command; NAME= may come first."

Timeout = Annotated[float | None, typer.Option(help="A bot's seconds for each move (10).")]
Verbose = Annotated[bool, typer.Option("--verbose", help="Show what bots write to stderr.")]


def tell(news: str) -> None:
    print(printable(news), file=sys.stderr, flush=True)


def print_bot_stderr(name: str, line: str) -> None:
    tell(f"{name}: {line}")


@contextmanager
def stop_signals_as_ctrl_c() -> Iterator[None]:
    """Treat SIGTERM and SIGHUP like Ctrl-C, so that no bot is left running."""
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # Under nohup a hang-up is ignored, and stays so.
    heeded = [stop for stop in stops if signal.getsignal(stop) == signal.SIG_DFL]
    for stop in heeded:
        signal.signal(stop, signal.default_int_handler)
    try:
        with interruptions_explained():
            yield
    finally:
        for stop in heeded:
            signal.signal(stop, signal.SIG_DFL)
