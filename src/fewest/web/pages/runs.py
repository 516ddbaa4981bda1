"""The pages of the daily game, and of challenges to friends."""

import json

from fewest import games
from fewest.core.guessing import GuessingGame, board_options
from fewest.core.refusals import MistypedLink
from fewest.learn.puzzles import day_of
from fewest.play import runs, terms
from fewest.play.players import Player
from fewest.service.challenges import name_of
from fewest.service.solo import SoloServices
from fewest.web import catalogue
from fewest.web.page import Page
from fewest.web.pages.tables import daily_standings, nickname_of


def _offered(name: str) -> GuessingGame:
    return games.guessing_game(catalogue.find(name).id)


async def daily(name: str, player: Player | None, services: SoloServices, day: str = "") -> Page:
    """Today's game, or the result of the earlier day that is named, if the player played then."""
    game = _offered(name)
    standings = await daily_standings(player, services)
    standing = standings[game.id]
    run = standing.runs.get(day_of(day)) or standing.runs.get(standing.today)
    needs_luck = games.find(game.id).sharing.needs_luck
    return Page("runs/daily.html", game=game, daily=standings, run=run, needs_luck=needs_luck)


async def challenge(challenge_id: str, player: Player | None, services: SoloServices) -> Page:
    """Opening the page starts nothing, since chat apps fetch a link to make its preview."""
    standing = await services.challenges.standing(challenge_id, player)
    sent = standing.challenge
    return Page(
        "runs/challenge.html",
        game=_offered(sent.game),
        id=challenge_id,
        text=sent.text,
        sender=name_of(sent.sender),
        helped=sent.helped,
        terms=terms.settings_in_words(sent.rules.options, sent.rules.settle(sent.options)),
        is_own=standing.is_own,
        run=standing.own_run,
        friends=[(name_of(run.player), run) for run in standing.friends],
        nickname=nickname_of(player),
    )


async def hide(name: str, options: str = "{}") -> Page:
    """The board on which a player hides a secret for a friend. `options` is a JSON object."""
    game = _offered(name)
    try:
        given = dict(json.loads(options))
    except (ValueError, TypeError, RecursionError):
        raise MistypedLink from None
    state = game.start(board_options(game, terms.game_options(game, given)))
    view = game.view(state, runs.HIDER)
    return Page("runs/hide.html", game=game, view=view)
