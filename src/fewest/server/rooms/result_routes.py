"""The API for a room's results: those of any event, their exports, and the report."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response

from fewest.rooms import report
from fewest.server.http.auth import Caller, Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.rooms.schemas import OneEvent
from fewest.service.rooms.event_view import ChallengeSeen, ContestSeen

MEDIA = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}

router = APIRouter(prefix="/api/rooms/{room}")


@router.get("/events/{number}")
async def get_event(
    room: str, number: Annotated[int, Path(ge=1, lt=2**31)], player: Visitor, services: ServicesDep
) -> ContestSeen | ChallengeSeen | None:
    """One of the room's events, counted from 1, for anyone who may see its latest."""
    return await services.events.view(room, player, number)


@router.get(
    "/results.{kind}", responses={200: {"content": {media: {} for media in MEDIA.values()}}}
)
async def export_results(
    room: str,
    kind: Literal["csv", "xlsx", "json"],
    player: Caller,
    services: ServicesDep,
    event: Annotated[int | None, Query(ge=1, lt=2**31)] = None,
) -> Response:
    """Of the event with that number, or the latest. CSV holds the standings alone."""
    name, write = await services.events.export(room, player, event, kind)
    saved_as = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(await asyncio.to_thread(write), 200, saved_as, MEDIA[kind])


@router.post("/report")
async def class_report(
    room: str, body: OneEvent, player: Caller, services: ServicesDep
) -> report.ClassReport:
    """For one event or all. The coach grades for a moment; ask again while any are `waiting`."""
    return await services.events.class_report(room, player, body.event)
