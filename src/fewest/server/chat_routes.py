"""The API for talking at a table, and for reporting someone to the operator."""

import time

from fastapi import APIRouter, Request

from fewest.core.refusals import Illegal, Unreadable
from fewest.play import chat, seating
from fewest.server import limits
from fewest.server.callers import Caller, TheHall, meter_of
from fewest.server.messages import ChatMode, Done, Remark, Report
from fewest.server.seen import TableSeen, seen_by
from fewest.store import moderation

router = APIRouter(prefix="/api/tables/{id}")


@router.post("/chat")
async def say(id: str, body: Remark, player: Caller, hall: TheHall, request: Request) -> TableSeen:
    meter_of(request).spend(limits.MESSAGES, player.id)
    table = await hall.change(id, lambda t: chat.say(t, player, body.text, time.time()))
    return seen_by(table, player)


@router.post("/chat-mode")
async def set_chat_mode(id: str, body: ChatMode, player: Caller, hall: TheHall) -> TableSeen:
    return seen_by(await hall.change(id, lambda t: chat.set_mode(t, player, body.mode)), player)


@router.post("/reports")
async def report(id: str, body: Report, player: Caller, hall: TheHall, request: Request) -> Done:
    meter_of(request).spend(limits.CHORES, player.id)
    table = await hall.get(id)
    if body.message is not None and body.seat is None:
        await hall.store.run(moderation.report_message, table.id, player, body.message)
    elif body.seat is not None and body.message is None:
        if table.room:
            raise Illegal("The names in a room are its host's to change, so tell the host.")
        if (reported := seating.seat_at(table, body.seat).player) is None:
            raise Illegal(f"There is no person in seat {body.seat}.")
        await hall.store.run(moderation.report, table.id, player, reported)
    else:
        raise Unreadable("A report names either a message or a seat.")
    return Done()
