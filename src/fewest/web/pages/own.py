"""The pages of what a player has: their games, and their goodies."""

from dataclasses import asdict
from math import inf

from fewest.core.refusals import MistypedLink
from fewest.play.players import Player
from fewest.service.challenges import name_of
from fewest.service.solo import SoloServices
from fewest.web import catalogue
from fewest.web.history import history_lines
from fewest.web.page import Page
from fewest.web.pages.tables import nickname_of

TABLES_ON_A_PAGE = 20


async def my_games(player: Player | None, services: SoloServices, before: float = inf) -> Page:
    if not before >= 0:
        raise MistypedLink
    finished = await services.tables.history(player, True, TABLES_ON_A_PAGE, before)
    unfinished, sent = [], []
    if before == inf:
        unfinished = await services.tables.history(player, False, TABLES_ON_A_PAGE)
        sent = await services.challenges.sent_by(player)
    return Page(
        "me.html",
        player=player,
        nickname=nickname_of(player),
        unfinished=history_lines(unfinished, player),
        finished=history_lines(finished, player),
        challenges=[one for one in sent if catalogue.is_offered(one.challenge.rules)],
        name_of=name_of,
        older=finished[-1].changed if len(finished) == TABLES_ON_A_PAGE else None,
    )


async def shop(player: Player | None, services: SoloServices) -> Page:
    return Page("rewards/shop.html", shop=asdict(await services.rewards.shop(player)))
