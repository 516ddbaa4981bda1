"""The home page, the rules pages and the page of a table."""

from dataclasses import asdict

from fewest.play import runs, terms
from fewest.play.players import NAMELESS, Player
from fewest.play.table import Table
from fewest.service import days
from fewest.service.daily import DailyStanding
from fewest.service.solo import SoloServices
from fewest.service.tables.table_manager import TABLE_ID
from fewest.service.tables.table_view import view_table
from fewest.web import catalogue
from fewest.web.history import history_lines
from fewest.web.page import Page

UNFINISHED_SHOWN = 4


def nickname_of(player: Player | None) -> str:
    return player.name if player and player.name != NAMELESS else ""


async def daily_standings(
    player: Player | None, services: SoloServices
) -> dict[str, DailyStanding]:
    ids = [game.id for game in catalogue.guessing_games()]
    return {game: await services.daily.standing(player, game) for game in ids}


async def home(player: Player | None, services: SoloServices) -> Page:
    unfinished = await services.tables.history(player, False, UNFINISHED_SHOWN)
    # Today's daily games have their own buttons.
    others = [one for one in unfinished if not runs.is_still_secret(one, days.today())]
    daily = await daily_standings(player, services)
    return Page("home.html", unfinished=history_lines(others, player), daily=daily)


async def rules(name: str, table: str = "") -> Page:
    """The rules of a game. Opened from a table, the page also leads back to that table."""
    game = catalogue.find(name)
    back = table if TABLE_ID.fullmatch(table) else ""
    return Page(f"games/{name}/rules.html", game=game, table_id=back)


async def table(table_id: str, player: Player | None, services: SoloServices) -> Page:
    """The page carries the table and the player's goodies, which each save a round trip."""
    worn = await services.rewards.worn(player)
    found = await services.table_manager.get_for(table_id, player)
    return table_page(found, player, worn=worn, first_view=asdict(view_table(found, player)))


def table_page(found: Table, player: Player | None, **carried: object) -> Page:
    return Page(
        "table.html",
        id=found.id,
        room=found.room,
        assignment=found.assignment,
        devious=found.match.is_devious,
        options=found.match.options,
        game=catalogue.find(found.match.game.id),
        terms=terms.in_words(found.match, found.terms),
        nickname=nickname_of(player),
        **carried,
    )
