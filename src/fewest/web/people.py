"""The pages for playing with others: offering a table, joining by code, and one's own games."""

from math import inf
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from fewest.core.refusals import Refusal
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.errors import status_of
from fewest.server.tables.routes import with_code
from fewest.store.players import LINK_SECONDS
from fewest.web import catalogue
from fewest.web.history import history_lines
from fewest.web.pages import nickname_of
from fewest.web.templating import render

TABLES_ON_A_PAGE = 20

router = APIRouter(include_in_schema=False)


@router.get("/invite/{name}")
async def invite(request: Request, name: str, player: Visitor) -> Response:
    return render(request, "invite.html", game=catalogue.find(name), nickname=nickname_of(player))


@router.get("/join")
async def join(request: Request, services: ServicesDep, code: str = "") -> Response:
    if not code:
        return render(request, "join.html")
    try:
        return RedirectResponse(await with_code(request, services.lobby.page_with_code, code), 303)
    except Refusal as refusal:
        return render(request, "join.html", status_of(refusal), code=code, fault=str(refusal))


@router.get("/me")
async def own_page(
    request: Request,
    player: Visitor,
    services: ServicesDep,
    before: Annotated[float, Query(ge=0)] = inf,
) -> Response:
    finished = await services.tables.history(player, True, TABLES_ON_A_PAGE, before)
    unfinished = []
    if before == inf:
        unfinished = await services.tables.history(player, False, TABLES_ON_A_PAGE)
    return render(
        request,
        "me.html",
        player=player,
        nickname=nickname_of(player),
        unfinished=history_lines(unfinished, player),
        finished=history_lines(finished, player),
        older=finished[-1].changed if len(finished) == TABLES_ON_A_PAGE else None,
        link_minutes=LINK_SECONDS // 60,
    )
