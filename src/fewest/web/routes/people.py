"""The pages for playing with others: offering a table, and joining by code."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from fewest.core.refusals import Refusal
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.errors import status_of
from fewest.server.tables.routes import with_code
from fewest.store.lobby import CODE_LENGTH
from fewest.web import catalogue
from fewest.web.pages.tables import nickname_of
from fewest.web.routes.responses import render

router = APIRouter(include_in_schema=False)


@router.get("/invite/{name}")
async def invite(request: Request, name: str, player: Visitor) -> Response:
    return render(request, "invite.html", game=catalogue.find(name), nickname=nickname_of(player))


@router.get("/join")
async def join(request: Request, services: ServicesDep, code: str = "") -> Response:
    page = partial(render, request, "join.html", short_length=CODE_LENGTH)
    if not code:
        return page()
    try:
        return RedirectResponse(await with_code(request, services.lobby.page_with_code, code), 303)
    except Refusal as refusal:
        return page(status_of(refusal), code=code, fault=refusal.message)
