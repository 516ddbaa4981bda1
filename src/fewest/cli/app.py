"""Gathers the subcommands, and keeps tracebacks away from users."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata
from typing import Annotated

import typer

from fewest import games
from fewest.cli.game_options import with_game_flags
from fewest.core.languages import speak
from fewest.core.messages import tr
from fewest.core.options import Scope
from fewest.terminal.language import named_language, system_language
from fewest.terminal.output import complain, refusals_reported

_SOLVER_COMMANDS = ("hint", "review", "solve")
"""These may load NumPy and Numba for a moment's work, so starting up is most of their time."""


def create_app(words: Sequence[str] = ()) -> typer.Typer:
    """`words` is the command line, whose game decides the type of a flag that games share."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(fewest)
    if words and words[0] in _SOLVER_COMMANDS:
        _add_solver_command(app, words[0], words)
    else:
        _add_every_command(app, words)
    return app


def _add_solver_command(app: typer.Typer, name: str, words: Sequence[str]) -> None:
    app.command()(with_game_flags(getattr(import_module(f"fewest.cli.{name}"), name), words))


def _add_every_command(app: typer.Typer, words: Sequence[str]) -> None:
    from fewest.cli import (
        arena,
        backup,
        dataset,
        moderate,
        play,
        printing,
        roster,
        seat,
        serve,
        site,
        verify,
        worksheets,
    )

    app.command()(serve.serve)
    app.command()(with_game_flags(play.play, words, Scope.DISPLAY, Scope.TABLE))
    for name in _SOLVER_COMMANDS:
        _add_solver_command(app, name, words)
    app.command()(verify.verify)
    app.command("print")(with_game_flags(printing.print_game, words))
    app.command()(worksheets.worksheets)
    app.command(rich_help_panel="Bots")(with_game_flags(arena.arena, words))
    app.command(rich_help_panel="Bots")(seat.seat)
    app.command(rich_help_panel="Bots")(with_game_flags(dataset.dataset, words))
    operating = moderate.reports, moderate.ban, moderate.host_link
    for hosting in (site.site, roster.roster, backup.backup, *operating):
        app.command(rich_help_panel="Hosting")(hosting)
    taken = {one.name or one.callback.__name__ for one in app.registered_commands if one.callback}
    for game in games.manifests().values():
        for name, command in game.commands.items():
            if name not in taken:
                app.command(name)(command)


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
        from fewest.cli import serve

        serve.open_in_browser()


def main() -> None:
    # Numba loads some 600 modules, which the collector would walk over and over, and again at exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if sys.argv[1:2] and sys.argv[1] in _SOLVER_COMMANDS:
        gc.set_threshold(500_000)
        # No solver uses BLAS, whose threads would spin on every core as NumPy loads.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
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
