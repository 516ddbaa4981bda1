"""Gathers the subcommands, and keeps tracebacks away from users."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import metadata
from typing import Annotated

import typer

from fewest import games
from fewest.cli import (
    arena,
    backup,
    hint,
    moderate,
    play,
    printing,
    review,
    roster,
    seat,
    serve,
    site,
    solve,
    verify,
    worksheets,
)
from fewest.cli.game_options import with_game_flags
from fewest.core.languages import speak
from fewest.core.messages import tr
from fewest.core.options import Scope
from fewest.terminal.language import named_language, system_language
from fewest.terminal.output import complain, refusals_reported


def create_app(words: Sequence[str] = ()) -> typer.Typer:
    """`words` is the command line, whose game decides the type of a flag that games share."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(fewest)
    app.command()(serve.serve)
    app.command()(with_game_flags(play.play, words, Scope.DISPLAY, Scope.TABLE))
    for of_a_board in (hint.hint, review.review, solve.solve):
        app.command()(with_game_flags(of_a_board, words))
    app.command()(verify.verify)
    app.command("print")(with_game_flags(printing.print_game, words))
    app.command()(worksheets.worksheets)
    app.command(rich_help_panel="Bots")(with_game_flags(arena.arena, words))
    app.command(rich_help_panel="Bots")(seat.seat)
    operating = moderate.reports, moderate.ban, moderate.host_link
    for hosting in (site.site, roster.roster, backup.backup, *operating):
        app.command(rich_help_panel="Hosting")(hosting)
    taken = {one.name or one.callback.__name__ for one in app.registered_commands if one.callback}
    for game in games.manifests().values():
        for name, command in game.commands.items():
            if name not in taken:
                app.command(name)(command)
    return app


def fewest(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    lang: Annotated[
        str | None,
        typer.Option(
            metavar="CODE", help="The language of text and PDFs, such as es (the system's)."
        ),
    ] = None,
) -> None:
    """Four games of deduction and sorting. With no command, opens them in your browser."""
    speak(system_language())
    if lang is not None:
        with refusals_reported():
            speak(named_language(lang))
    if version:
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
        create_app(sys.argv[1:])(prog_name="fewest")
    except Exception as error:
        if os.environ.get("FEWEST_DEBUG"):
            raise
        cause = tr("Out of memory") if isinstance(error, MemoryError) else repr(error)
        complain(tr("{cause}. Set FEWEST_DEBUG=1 to see where this happened.", cause=cause))
        sys.exit(2)
