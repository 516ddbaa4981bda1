"""The API for opening or finding a table, and for sitting, playing and talking at it."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Query, Request

from fewest.play import chat, leaving, requests, seating, self_timing
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of
from fewest.server.http.dependencies import ServicesDep, services_of
from fewest.server.http.language import TranslatingRoute
from fewest.server.http.links import link_to
from fewest.server.http.schemas import (
    BotSeat,
    ChatMode,
    Done,
    Invitation,
    Move,
    NewTable,
    OneSeat,
    Remark,
    Report,
    Undo,
)
from fewest.service.tables.lobby import OpenTable
from fewest.service.tables.table_service import new_table
from fewest.service.tables.table_view import ChatSeen, TableSeen
from fewest.store import players

router = APIRouter(route_class=TranslatingRoute)


async def with_code(request: Request, find: Callable[[str], Awaitable[str]], code: str) -> str:
    """Looks a short code up. Wrong codes are limited, so that nobody can try them all."""
    limiter = (await services_of(request)).limiter
    with limiter.charging_failure(limits.WRONG_CODES, address_of(request)):
        return await find(code)


@router.post("/api/tables/{id}/moves")
async def move(id: str, body: Move, player: Caller, services: ServicesDep) -> TableSeen:
    return await services.tables.move(id, player, body.move, body.version, body.seat)


@router.get("/healthz")
async def health(services: ServicesDep) -> Done:
    """Fails while the database cannot be read or written."""
    await services.store.revision("")
    await services.store.run(players.check_writable)
    return Done()


@router.post("/api/tables")
async def add_table(
    body: NewTable, player: Caller, services: ServicesDep, request: Request
) -> TableSeen:
    table = new_table(player, body.game, body.options or {}, body.seats, body.games)
    services.limiter.spend(limits.NEW_TABLES, address_of(request))
    return await services.tables.add(table)


@router.get("/api/tables/{id}")
async def get_table(
    id: str, player: Visitor, services: ServicesDep, seat: int | None = None
) -> TableSeen:
    return await services.tables.view(id, player, seat)


@router.post("/api/tables/{id}/join")
async def join(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """Takes a seat, which accepts the terms."""
    return await services.tables.apply(id, player, seating.join)


@router.post("/api/tables/{id}/undo")
async def undo(id: str, body: Undo, player: Caller, services: ServicesDep) -> TableSeen:
    return await services.tables.apply(id, player, requests.undo, body.version)


@router.get("/api/lobby")
async def open_tables(services: ServicesDep) -> list[OpenTable]:
    return await services.lobby.open_tables()


@router.get("/api/codes/{code}")
async def find_table(
    code: str, player: Visitor, services: ServicesDep, request: Request
) -> TableSeen:
    table_id = await with_code(request, services.lobby.table_with_code, code)
    return await services.tables.view(table_id, player)


@router.get("/api/tables/{id}/invitation")
async def invitation(id: str, _: Visitor, services: ServicesDep, request: Request) -> Invitation:
    code = await services.lobby.code_of(id)
    return Invitation(**dict(link_to(request, f"/tables/{id}")), code=code)


@router.delete("/api/tables/{id}")
async def close(id: str, player: Caller, services: ServicesDep) -> Done:
    """The host withdraws the offer, before play begins."""
    await services.tables.close(id, player)
    return Done()


@router.post("/api/tables/{id}/bots")
async def seat_bot(id: str, body: BotSeat, player: Caller, services: ServicesDep) -> TableSeen:
    """The host gives an open seat to the computer."""
    return await services.tables.apply(id, player, seating.seat_bot, body.seat, body.level)


@router.post("/api/tables/{id}/start")
async def start(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """The host starts without the seats that are still open."""
    return await services.tables.apply(id, player, seating.start)


@router.post("/api/tables/{id}/remove")
async def remove(id: str, body: OneSeat, player: Caller, services: ServicesDep) -> TableSeen:
    return await services.tables.apply(id, player, leaving.remove, body.seat)


@router.post("/api/tables/{id}/resign")
async def resign(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """Gives up the match, or before it starts, the seat."""
    return await services.tables.apply(id, player, leaving.resign)


@router.post("/api/tables/{id}/call")
async def call(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """Whoever has kept the table waiting must move or answer, or is out."""
    return await services.tables.apply(id, player, leaving.call)


@router.post("/api/tables/{id}/here")
async def answer_call(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    return await services.tables.apply(id, player, leaving.answer_call)


@router.post("/api/tables/{id}/rematch")
async def rematch(id: str, player: Caller, services: ServicesDep, request: Request) -> TableSeen:
    """Offers a rematch, or accepts the offer. The reply is the new table."""
    services.limiter.spend(limits.NEW_TABLES, address_of(request))
    return await services.tables.rematch(id, player)


@router.put("/api/tables/{id}/self-timing")
async def time_own_windows(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """From now on the server waits in each response window until the caller has responded."""
    return await services.tables.apply(id, player, self_timing.turn_on)


@router.post("/api/tables/{id}/chat")
async def say(id: str, body: Remark, player: Caller, services: ServicesDep) -> TableSeen:
    services.limiter.spend(limits.MESSAGES, player.id)
    return await services.tables.apply(id, player, chat.say, body.text)


@router.get("/api/tables/{id}/chat")
async def earlier_messages(
    id: str, before: Annotated[int, Query(ge=1, lt=2**31)], player: Visitor, services: ServicesDep
) -> ChatSeen:
    """The messages that came just before the one with this number."""
    return await services.tables.earlier_chat(id, player, before)


@router.post("/api/tables/{id}/chat-mode")
async def set_chat_mode(
    id: str, body: ChatMode, player: Caller, services: ServicesDep
) -> TableSeen:
    return await services.tables.set_chat_mode(id, player, body.mode)


@router.post("/api/tables/{id}/reports")
async def report(id: str, body: Report, player: Caller, services: ServicesDep) -> Done:
    services.limiter.spend(limits.CHORES, player.id)
    await services.tables.report(id, player, body.message, body.seat)
    return Done()
