"""Turns the games' options into command-line flags."""

from collections.abc import Callable, Collection, Sequence
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from fewest import games
from fewest.core.messages import any_of
from fewest.core.options import Option, Scope


def with_game_flags(
    command: Callable[..., None], words: Sequence[str], *scopes: Scope
) -> Callable[..., None]:
    """Give a command a flag for each option of a board or of `scopes`, and pass them as `options`.

    The command's first argument is `game`, and `words` is the command line. Where games give one
    name different types, the flag suits the game that is named there. An option whose name the
    command itself uses gets no flag.
    """
    own = {name: one for name, one in signature(command).parameters.items() if name != "options"}
    listing = typer.Argument(metavar="GAME", help=f"{any_of(games.manifests())}.")
    own["game"] = own["game"].replace(annotation=Annotated[str, listing])
    taken = {*own, "json", "help"}
    added: dict[str, Parameter] = {}
    for name, by_game in _options_by_name((Scope.BOARD, *scopes), words).items():
        if name in taken:
            continue
        option = next(iter(by_game.values()))
        spellings = [one for one in (name, *option.aliases) if one not in taken]
        taken.update(spellings)
        flag = typer.Option(
            *(f"--{spelling.replace('_', '-')}" for spelling in spellings),
            help=_help(by_game),
            rich_help_panel="Game options",
        )
        kind = Annotated[type(option.default) | None, flag]  # type: ignore[valid-type]
        # Parameters are numbered, because an option may have a name such as `from`.
        added[name] = Parameter(
            f"option_{len(added)}", Parameter.KEYWORD_ONLY, default=None, annotation=kind
        )

    @wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: arguments.pop(parameter.name) for name, parameter in added.items()}
        command(**arguments, options={k: v for k, v in given.items() if v is not None})

    parameters = [*own.values(), *added.values()]
    vars(run)["__signature__"] = Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _options_by_name(
    scopes: Collection[Scope], words: Sequence[str]
) -> dict[str, dict[str, Option]]:
    """Map each option's name to the games that have it, by id. The named game comes first."""
    named = {word.strip().lower() for word in words}
    found: dict[str, dict[str, Option]] = {}
    for game in sorted(games.manifests().values(), key=lambda game: game.id not in named):
        for option in game.rules.options:
            if option.scope in scopes:
                found.setdefault(option.name, {})[game.id] = option
    return found


def _help(by_game: dict[str, Option]) -> str:
    """Describe each meaning of a flag, with its values, its default and its games."""
    ids: dict[Option, list[str]] = {}
    for game_id, option in by_game.items():
        ids.setdefault(option, []).append(game_id)
    sentences = []
    for option, owners in ids.items():
        values = f", {option.span} ({option.default})" if option.allowed else ""
        meaning = option.flag_help or f"{option.label}{values}."
        sentences.append(f"{', '.join(owners)}: {meaning}")
    return " ".join(sentences).replace("[", r"\[")  # Rich would read a bracket as markup.
