"""The pages for playing with others: offering a table, joining by code, and one's own games."""

from datetime import UTC, datetime
from math import inf
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from fewest import games
from fewest.core.game import Game
from fewest.core.options import either
from fewest.core.refusals import Refusal
from fewest.play.players import Player
from fewest.play.table import Table
from fewest.server.callers import TheHall, Visitor
from fewest.server.errors import status_of
from fewest.server.seat_routes import with_code
from fewest.store import lobby, tables
from fewest.store.players import LINK_SECONDS
from fewest.web.pages import nickname_of, render

TABLES_ON_A_PAGE = 20
NAMES_LISTED = 3

router = APIRouter(include_in_schema=False)


class Line(NamedTuple):
    """One table in a player's history."""

    id: str
    game: Game[Any]
    company: str
    outcome: str
    when: datetime
    can_review: bool


@router.get("/invite/{name}")
async def invite(request: Request, name: str, player: Visitor) -> Response:
    if name not in games.FOLDERS:
        raise HTTPException(404)
    return render(request, "invite.html", game=games.game(name), nickname=nickname_of(player))


def _page_of(connection: Connection, code: str) -> str | None:
    if room := lobby.room_with_code(connection, code):
        return f"/rooms/{room}"
    table = lobby.with_code(connection, code)
    return table and f"/tables/{table}"


@router.get("/join")
async def join(request: Request, hall: TheHall, code: str = "") -> Response:
    if not code:
        return render(request, "join.html")
    try:
        return RedirectResponse(
            await with_code(request, hall, code, _page_of, "table or room"), 303
        )
    except Refusal as refusal:
        return render(request, "join.html", status_of(refusal), code=code, fault=str(refusal))


@router.get("/me")
async def own_page(
    request: Request,
    player: Visitor,
    hall: TheHall,
    before: Annotated[float, Query(ge=0)] = inf,
) -> Response:
    unfinished, finished = [], []
    if player:
        finished = await hall.store.read(tables.history, player, True, TABLES_ON_A_PAGE, before)
    if player and before == inf:
        unfinished = await hall.store.read(tables.history, player, False, TABLES_ON_A_PAGE)
    return render(
        request,
        "me.html",
        player=player,
        nickname=nickname_of(player),
        unfinished=[_line(table, player) for table in unfinished],
        finished=[_line(table, player) for table in finished],
        older=finished[-1].changed if len(finished) == TABLES_ON_A_PAGE else None,
        link_minutes=LINK_SECONDS // 60,
    )


def _line(table: Table, player: Player | None) -> Line:
    seats = enumerate(table.seats)
    others = [seat for n, seat in seats if player not in table.crew(n) and seat.is_taken]
    names = [who.name if who else f"the {level} computer" for who, level, _ in others]
    if len(names := list(dict.fromkeys(names))) > NAMES_LISTED:
        names = [f"{len(others)} others"]
    alone = "Nobody else yet" if table.is_waiting else "On one device"
    company = f"With {either(names, 'and')}" if names else alone
    when = datetime.fromtimestamp(int(table.changed), UTC)
    outcome = _outcome(table, set(table.seats_of(player)))
    return Line(table.id, table.match.game, company, outcome, when, bool(table.match.finished))


def _outcome(table: Table, own: set[int]) -> str:
    if table.status != "over":
        return "Your move" if own & set(table.to_move) else table.status.capitalize()
    winners, contenders = set(table.winners), table.match.game.contenders(len(table.seats))
    if len(own) != 1 or not winners or own.isdisjoint(contenders):
        return "Over"
    return "Won" if winners == own else "Drawn" if own < winners else "Lost"
