"""The home page, the rules pages and the page of a table."""

import json

from fastapi import APIRouter, Request, Response

from fewest.play import terms
from fewest.play.players import Player
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import to_json
from fewest.service.tables.table_manager import TABLE_ID
from fewest.web import catalogue
from fewest.web.history import history_lines
from fewest.web.templating import render

UNFINISHED_SHOWN = 4
ROOMS_SHOWN = 2
NAMELESS = "Player"
"""What the pages call someone who has only played the computer."""

router = APIRouter(include_in_schema=False)


def nickname_of(player: Player | None) -> str:
    return player.name if player and player.name != NAMELESS else ""


@router.get("/")
async def home(request: Request, player: Visitor, services: ServicesDep) -> Response:
    unfinished = await services.tables.history(player, False, UNFINISHED_SHOWN)
    own = await services.rooms.of_player(player, ROOMS_SHOWN)
    return render(request, "home.html", unfinished=history_lines(unfinished, player), rooms=own)


@router.get("/rules/{name}")
async def rules(request: Request, name: str, table: str = "") -> Response:
    """The rules of a game. Opened from a table, the page also leads back to that table."""
    game = catalogue.find(name)
    back = table if TABLE_ID.fullmatch(table) else ""
    return render(request, f"games/{name}/rules.html", game=game, table_id=back)


@router.get("/tables/{table_id}")
async def table(
    request: Request, table_id: str, player: Visitor, services: ServicesDep
) -> Response:
    """The page carries the table and the player's goodies, which each save a round trip."""
    found = await services.table_manager.get(table_id)
    game = catalogue.find(found.match.game.id)
    return render(
        request,
        "table.html",
        id=table_id,
        room=found.room,
        devious=found.match.is_devious,
        options=found.match.options,
        game=game,
        terms=terms.in_words(found.match, found.terms),
        nickname=nickname_of(player),
        worn=await services.rewards.worn(player),
        first_view=json.loads(to_json(await services.tables.view(table_id, player))),
    )
