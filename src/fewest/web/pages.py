"""The home page, the rules pages and the page of a table."""

import re
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.templating import Jinja2Templates

from fewest import games
from fewest.core import limits
from fewest.play import chat, leaving, terms
from fewest.play.players import Player
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.store import rooms, tables
from fewest.web.history import line_for

UNFINISHED_SHOWN = 4
ROOMS_SHOWN = 2
TABLE_ID = re.compile(r"[\w-]+", re.ASCII)
NAMELESS = "Player"
"""What the pages call someone who has only played the computer."""

router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(directory=Path(__file__).with_name("templates"))
templates.env.trim_blocks = templates.env.lstrip_blocks = True
templates.env.globals.update(limits=limits, leaving=leaving, chat=chat)


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    return templates.TemplateResponse(request, template, dict(context), status)


def nickname_of(player: Player | None) -> str:
    return player.name if player and player.name != NAMELESS else ""


def error_page(request: Request, status: int, message: str) -> Response:
    return render(request, "error.html", status, message=message)


@router.get("/")
async def home(request: Request, player: Visitor, services: ServicesDep) -> Response:
    unfinished = (
        await services.store.read(tables.history, player, False, UNFINISHED_SHOWN) if player else []
    )
    shelf = [games.game(name) for name in games.FOLDERS]
    own = await services.store.read(rooms.of_player, player, ROOMS_SHOWN) if player else []
    lines = [(table, line_for(table, player)) for table in unfinished]
    return render(request, "home.html", shelf=shelf, unfinished=lines, rooms=own)


@router.get("/rules/{name}")
async def rules(request: Request, name: str, table: str = "") -> Response:
    """The rules of a game. Opened from a table, the page also leads back to that table."""
    if name not in games.FOLDERS:
        raise HTTPException(404)
    back = table if TABLE_ID.fullmatch(table) else ""
    return render(request, f"rules/{name}.html", game=games.game(name), table_id=back)


@router.get("/tables/{table_id}")
async def table(
    request: Request, table_id: str, player: Visitor, services: ServicesDep
) -> Response:
    found = await services.table_manager.get(table_id)
    game = found.match.game
    return render(
        request,
        "table.html",
        id=table_id,
        room=found.room,
        devious=found.match.is_devious,
        game=game,
        folder=games.FOLDERS[game.id],
        terms=terms.in_words(found.match, found.terms),
        nickname=nickname_of(player),
    )
