"""`fewest play`"""

from typing import Annotated, Any

import typer

from fewest.games import bot, find
from fewest.terminal.output import AsJson, refusals_reported


def play(
    game: str,
    *,
    level: Annotated[str, typer.Option(help="The computer's: easy, medium or hard.")] = "medium",
    role: Annotated[str | None, typer.Option(help="Yours in the first game: seek or hide.")] = None,
    games: Annotated[int, typer.Option(help="The length of the match.")] = 1,
    secret: Annotated[str | None, typer.Option(help="The first hider's secret.")] = None,
    seed: Annotated[int | None, typer.Option(help="Makes the computer repeat itself.")] = None,
    as_json: AsJson = False,
    options: dict[str, Any],
) -> None:
    """Play against the computer, here in the terminal."""
    from fewest.terminal.play import PlayFlags, play_match

    with refusals_reported(as_json):
        manifest = find(game)
        flags = PlayFlags(options, level.lower(), role, games, secret, seed, as_json)
        play_match(manifest.rules, manifest.terminal, bot(game, flags.level), flags)
