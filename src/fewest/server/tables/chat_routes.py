"""The API for talking at a table, and for reporting someone to the operator."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, limiter_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import ChatMode, Done, Remark, Report
from fewest.service.tables.table_view import ChatSeen, TableSeen

router = APIRouter(prefix="/api/tables/{id}")


@router.post("/chat")
async def say(
    id: str, body: Remark, player: Caller, services: ServicesDep, request: Request
) -> TableSeen:
    limiter_of(request).spend(limits.MESSAGES, player.id)
    return await services.chat.say(id, player, body.text)


@router.get("/chat")
async def earlier_messages(
    id: str, before: Annotated[int, Query(ge=1, lt=2**31)], player: Visitor, services: ServicesDep
) -> ChatSeen:
    """The messages that came just before the one with this number."""
    return await services.chat.earlier(id, player, before)


@router.post("/chat-mode")
async def set_chat_mode(
    id: str, body: ChatMode, player: Caller, services: ServicesDep
) -> TableSeen:
    return await services.chat.set_mode(id, player, body.mode)


@router.post("/reports")
async def report(
    id: str, body: Report, player: Caller, services: ServicesDep, request: Request
) -> Done:
    limiter_of(request).spend(limits.CHORES, player.id)
    await services.chat.report(id, player, body.message, body.seat)
    return Done()
