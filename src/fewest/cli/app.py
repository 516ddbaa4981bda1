"""Gathers the subcommands, and keeps tracebacks away from users."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperGroup

from fewest.core.options import Scope
from fewest.terminal.output import complain


class Subcommand(NamedTuple):
    """A function in this package, which is imported only when the command line needs it."""

    module: str
    function: str
    panel: str = "Commands"
    """The heading under which `fewest --help` lists it."""
    scopes: tuple[Scope, ...] = ()
    """The kinds of game option for which it has flags."""


_BOARD = (Scope.BOARD,)
SUBCOMMANDS = {
    "serve": Subcommand("serve", "serve"),
    "play": Subcommand("play", "play", scopes=(Scope.BOARD, Scope.DISPLAY, Scope.TABLE)),
    "hint": Subcommand("hint", "hint", scopes=_BOARD),
    "review": Subcommand("review", "review", scopes=_BOARD),
    "solve": Subcommand("solve", "solve", scopes=_BOARD),
    "verify": Subcommand("verify", "verify"),
    "print": Subcommand("printing", "print_game", scopes=_BOARD),
    "arena": Subcommand("arena", "arena", "Bots", _BOARD),
    "seat": Subcommand("seat", "seat", "Bots"),
    "roster": Subcommand("roster", "roster", "Hosting"),
    "backup": Subcommand("backup", "backup", "Hosting"),
    "reports": Subcommand("moderate", "reports", "Hosting"),
    "ban": Subcommand("moderate", "ban", "Hosting"),
}


class LazyGroup(TyperGroup):
    """Builds only the subcommand that is asked for, so that commands start quickly."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        subcommands = typer.Typer(add_completion=False)
        for name, function in _needed_for(args):
            subcommands.command(name)(function)
        self.commands = typer.main.get_group(subcommands).commands
        return super().parse_args(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Draw the list of commands here, because Typer's own help is slow to import."""
        from rich import print as show
        from rich.markup import escape
        from rich.panel import Panel
        from rich.table import Table

        rows = [("Options", one.opts[0], getattr(one, "help", "")) for one in self.get_params(ctx)]
        for name, command in self.commands.items():
            panel = SUBCOMMANDS[name].panel if name in SUBCOMMANDS else "Commands"
            rows.append((panel, name, (command.help or "").partition("\n")[0]))
        tables = {panel: Table.grid(padding=(0, 2)) for panel, _, _ in rows}
        for panel, name, summary in rows:
            tables[panel].add_row(f"[bold cyan]{name:<9}", escape(summary))
        show(f"[bold]Usage: fewest {escape('[OPTIONS] COMMAND [ARGS]...')}[/]\n\n{self.help}\n")
        for panel, table in tables.items():
            show(Panel(table, title=panel, title_align="left", border_style="dim"))


def _needed_for(words: list[str]) -> Iterator[tuple[str, Callable[..., None]]]:
    """Yield the subcommand that the command line names, or else all of them for help to list."""
    asked = next((word for word in words if word not in ("--", "--version")), "serve")
    for name in [asked] if asked in SUBCOMMANDS else SUBCOMMANDS:
        found = SUBCOMMANDS[name]
        function = getattr(import_module(f"fewest.cli.{found.module}"), found.function)
        if found.scopes:
            from fewest.cli.game_options import with_game_flags

            function = with_game_flags(function, found.scopes if name == asked else (), words)
        yield name, function
    if asked not in SUBCOMMANDS:
        from fewest import games

        for manifest in games.manifests().values():
            for name, function in manifest.commands.items():
                if name not in SUBCOMMANDS:
                    yield name, function


app = typer.Typer(cls=LazyGroup, add_completion=False, pretty_exceptions_enable=False)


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
        from fewest.cli.serve import open_in_browser

        open_in_browser()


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
