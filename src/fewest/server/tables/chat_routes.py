"""The API for talking at a table, and for reporting someone to the operator."""

import time
from typing import Annotated

from fastapi import APIRouter, Query, Request

from fewest.core.refusals import Illegal, Unreadable
from fewest.play import chat, seating
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, limiter_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import ChatMode, Done, Remark, Report
from fewest.service.tables.table_view import ChatSeen, TableSeen, view_chat, view_table
from fewest.store import moderation, tables

router = APIRouter(prefix="/api/tables/{id}")


@router.post("/chat")
async def say(
    id: str, body: Remark, player: Caller, services: ServicesDep, request: Request
) -> TableSeen:
    limiter_of(request).spend(limits.MESSAGES, player.id)
    table = await services.table_manager.change(
        id, lambda t: chat.say(t, player, body.text, time.time())
    )
    return view_table(table, player)


@router.get("/chat")
async def earlier_messages(
    id: str, before: Annotated[int, Query(ge=1, lt=2**31)], player: Visitor, services: ServicesDep
) -> ChatSeen:
    """The messages that came just before the one with this number."""
    table = await services.table_manager.get(id)
    said = await services.store.read(tables.messages_before, table.id, before)
    return view_chat(table, player, said)


@router.post("/chat-mode")
async def set_chat_mode(
    id: str, body: ChatMode, player: Caller, services: ServicesDep
) -> TableSeen:
    return view_table(
        await services.table_manager.change(id, lambda t: chat.set_mode(t, player, body.mode)),
        player,
    )


@router.post("/reports")
async def report(
    id: str, body: Report, player: Caller, services: ServicesDep, request: Request
) -> Done:
    limiter_of(request).spend(limits.CHORES, player.id)
    table = await services.table_manager.get(id)
    if body.message is not None and body.seat is None:
        await services.store.run(moderation.report_message, table.id, player, body.message)
    elif body.seat is not None and body.message is None:
        if table.room:
            raise Illegal("The names in a room are its host's to change, so tell the host.")
        if (reported := seating.seat_at(table, body.seat).player) is None:
            raise Illegal("There is no person in that seat.")
        await services.store.run(moderation.report, table.id, player, reported)
    else:
        raise Unreadable("A report names either a message or a seat.")
    return Done()
