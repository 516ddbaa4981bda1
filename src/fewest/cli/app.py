"""Gathers the subcommands, and keeps tracebacks away from users."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from fewest.cli import (
    arena,
    backup,
    facts,
    hint,
    moderate,
    play,
    printing,
    review,
    roster,
    seat,
    serve,
    solve,
    verify,
)
from fewest.terminal.output import complain

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(play.play)
app.command()(hint.hint)
app.command()(review.review)
app.command()(solve.solve)
app.command()(verify.verify)
app.command()(facts.facts)
app.command("print")(printing.print_game)
app.command(rich_help_panel="Bots")(arena.arena)
app.command(rich_help_panel="Bots")(seat.seat)
for command in (roster.roster, backup.backup, moderate.reports, moderate.ban):
    app.command(rich_help_panel="Hosting")(command)


@app.callback(invoke_without_command=True)
def fewest(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Four games of deduction and sorting. With no command, opens them in your browser."""
    if version:
        from importlib import metadata

        print("fewest", metadata.version("fewest"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.open_in_browser()


def main() -> None:
    # Numba loads some 600 modules, which the collector would walk over and over, and again at exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a file or a pipe would get the local code page, which lacks most letters.
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")
    try:
        app(prog_name="fewest")
    except Exception as error:
        if os.environ.get("FEWEST_DEBUG"):
            raise
        cause = "Out of memory" if isinstance(error, MemoryError) else repr(error)
        complain(f"{cause}. Set FEWEST_DEBUG=1 to see where this happened.")
        sys.exit(2)
