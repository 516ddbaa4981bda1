"""The API for finding a table, filling its seats, leaving it and playing again."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request

from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of, limiter_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.links import link_to
from fewest.server.http.schemas import BotSeat, Done, Invitation, OneSeat
from fewest.service.tables.lobby import OpenTable
from fewest.service.tables.table_view import TableSeen

router = APIRouter(prefix="/api")


async def with_code(request: Request, find: Callable[[str], Awaitable[str]], code: str) -> str:
    """Looks a short code up. Wrong codes are limited, so that nobody can try them all."""
    with limiter_of(request).charging_failure(limits.WRONG_CODES, address_of(request)):
        return await find(code)


@router.get("/lobby")
async def open_tables(services: ServicesDep) -> list[OpenTable]:
    return await services.lobby.open_tables()


@router.get("/codes/{code}")
async def find_table(
    code: str, player: Visitor, services: ServicesDep, request: Request
) -> TableSeen:
    table_id = await with_code(request, services.lobby.table_with_code, code)
    return await services.tables.view(table_id, player)


@router.get("/tables/{id}/invitation")
async def invitation(id: str, _: Visitor, services: ServicesDep, request: Request) -> Invitation:
    code = await services.lobby.code_of(id)
    return Invitation(**dict(link_to(request, f"/tables/{id}")), code=code)


@router.delete("/tables/{id}")
async def close(id: str, player: Caller, services: ServicesDep) -> Done:
    """The host withdraws the offer, before play begins."""
    await services.tables.close(id, player)
    return Done()


@router.post("/tables/{id}/bots")
async def seat_bot(id: str, body: BotSeat, player: Caller, services: ServicesDep) -> TableSeen:
    """The host gives an open seat to the computer."""
    return await services.tables.seat_bot(id, player, body.seat, body.level)


@router.post("/tables/{id}/start")
async def start(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """The host starts without the seats that are still open."""
    return await services.tables.start(id, player)


@router.post("/tables/{id}/remove")
async def remove(id: str, body: OneSeat, player: Caller, services: ServicesDep) -> TableSeen:
    return await services.tables.remove(id, player, body.seat)


@router.post("/tables/{id}/resign")
async def resign(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """Gives up the match, or before it starts, the seat."""
    return await services.tables.resign(id, player)


@router.post("/tables/{id}/call")
async def call(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """Whoever has kept the table waiting must move or answer, or is out."""
    return await services.tables.call(id, player)


@router.post("/tables/{id}/here")
async def answer_call(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    return await services.tables.answer_call(id, player)


@router.post("/tables/{id}/rematch")
async def rematch(id: str, player: Caller, services: ServicesDep, request: Request) -> TableSeen:
    """Offers a rematch, or accepts the offer. The reply is the new table."""
    limiter_of(request).spend(limits.NEW_TABLES, address_of(request))
    return await services.tables.rematch(id, player)


@router.put("/tables/{id}/self-timing")
async def time_own_windows(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """From now on the server waits in each response window until the caller has responded."""
    return await services.tables.time_own_windows(id, player)
