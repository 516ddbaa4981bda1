"""What the commands that run bots share."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from fewest.cli.solve import _interruptions_explained

BOT_HELP = "A level, a strategy, file.py:function or a quoted command; NAME= may come first."

Timeout = Annotated[float | None, typer.Option(help="A bot's seconds for each move (10).")]


@contextmanager
def ended_politely() -> Iterator[None]:
    """Being told to stop is as Ctrl-C, so that no bot is left running."""
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # Under nohup a hang-up is ignored, and stays so.
    heeded = [stop for stop in stops if signal.getsignal(stop) == signal.SIG_DFL]
    for stop in heeded:
        signal.signal(stop, signal.default_int_handler)
    try:
        with _interruptions_explained():
            yield
    finally:
        for stop in heeded:
            signal.signal(stop, signal.SIG_DFL)
