"""`fewest play`"""

from random import Random, SystemRandom
from typing import Annotated, Any

import typer

from fewest.core.match import Match
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.games import bot, find
from fewest.terminal.guessing import PlainGuessingUI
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
    from fewest.terminal.person import PersonScreen
    from fewest.terminal.play import play_match
    from fewest.terminal.script import ScriptScreen

    with refusals_reported(as_json):
        manifest, level = find(game), level.lower()
        computer, ui = bot(game, level), manifest.terminal or PlainGuessingUI(manifest.rules)
        seats, user = ui.seating(options, role, secret)
        match = Match.start(manifest.rules, options, seats, games)
        if match.is_devious and (user == 0 or secret is not None):
            raise Unreadable(tr("The devious hider is the computer, and it holds no secret."))
        if secret is not None:
            match.play(0, secret)  # a bad secret is bad usage, not a move to try again
        screen = ScriptScreen(ui, user) if as_json else PersonScreen(ui, user, match, level)
        play_match(
            match, screen, computer, SystemRandom() if seed is None else Random(seed), secret
        )
