"""The flags that set a game's options, which are the same in every command."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

Command = Callable[..., None]

GameName = Annotated[
    str,
    typer.Argument(metavar="GAME", help="mastermind, bulls-and-cows, sorting, perry or casino."),
]


def _flag(kind: Any, help_text: str, *names: str) -> Any:
    option = typer.Option(*names, help=help_text, rich_help_panel="Game options")
    return Annotated[kind | None, option]


BOARD_FLAGS = {
    "pegs": _flag(int, "Mastermind: 2 to 8 pegs (4)."),
    "colours": _flag(int, "Mastermind: 2 to 10 colours (6).", "--colours", "--colors"),
    "no_repeats": _flag(bool, "Mastermind: no colour twice in a code.", "--no-repeats"),
    "rows": _flag(int, "Mastermind, Bulls and Cows: 1 to 30 rows (10)."),
    "digits": _flag(int, "Bulls and Cows: 3 or 4 digits (4)."),
    "columns": _flag(int, "Sorting: 3 to 10 columns (5)."),
    "orientations": _flag(int, "Perry: 1, 2 or 4 orientations (4)."),
    "guesses": _flag(int, "Perry: 1 to 12 guesses (6)."),
    "players": _flag(int, "Casino: 2 to 4 players (2)."),
    "deck": _flag(str, "Casino: standard or beginner."),
}
TABLE_FLAGS = {
    "block": _flag(int, "Sorting: games before roles change."),
    "guided": _flag(bool, "Casino: show the valid captures.", "--guided"),
    "hider_answers": _flag(bool, "When you hide, give the answers yourself.", "--hider-answers"),
    "devious": _flag(bool, "The computer holds no secret, and answers to hinder you.", "--devious"),
}


def with_flags(flags: dict[str, Any]) -> Callable[[Command], Command]:
    """Gives a command these flags, and hands it those that were set as its `options` argument."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            given = {name: arguments.pop(name) for name in flags}
            command(**arguments, options={k: v for k, v in given.items() if v is not None})

        own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
        added = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for name, kind in flags.items()
        ]
        vars(run)["__signature__"] = inspect.Signature(own + added)
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in own + added}
        return run

    return decorate
