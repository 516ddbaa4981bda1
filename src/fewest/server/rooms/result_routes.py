"""The API for a room's results: those of any event, their exports, and the report."""

import asyncio
import json
import time
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response

from fewest.paper import sheets
from fewest.play.requests import NotYours
from fewest.rooms import report, results
from fewest.rooms.events import RoomEvent
from fewest.rooms.room import Room
from fewest.server.coach.learning_routes import GRADING_SECONDS
from fewest.server.http.auth import Caller, Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.rooms.schemas import OneEvent
from fewest.service.rooms.event_view import ChallengeSeen, ContestSeen, view_event
from fewest.store import past_events, room_findings
from fewest.store import rooms as stored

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
    found = await services.room_manager.get(room)
    is_host, member = found.is_hosted_by(player), found.member_of(player)
    if not (found.open or is_host or (member and member.belongs)):
        raise NotYours("This room is closed, so only its members can see its results.")
    return view_event(await services.store.read(past_events.room_at_event, found, number), is_host)


def _file(room: Room, event: RoomEvent, kind: str) -> bytes:
    found = results.sheets_of(room, event)
    if kind == "json":
        records = {
            s.title: [dict(zip(s.columns, row, strict=True)) for row in s.rows] for s in found
        }
        head = {"format": 1, "room": room.title, "event": event.title, "game": event.game}
        return json.dumps(head | records, ensure_ascii=False, indent=1).encode()
    return sheets.as_csv(found[0]) if kind == "csv" else sheets.as_xlsx(found)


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
    found = await services.room_manager.hosted(room, player)
    chosen = await services.store.read(stored.event_of, found, event)
    name = f"fewest-results-{event or found.event_number}.{kind}"
    saved_as = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(await asyncio.to_thread(_file, found, chosen, kind), 200, saved_as, MEDIA[kind])


@router.post("/report")
async def class_report(
    room: str, body: OneEvent, player: Caller, services: ServicesDep
) -> report.Report:
    """For one event or all. The coach grades for a moment; ask again while any are `waiting`."""
    found, started = await services.room_manager.hosted(room, player), time.monotonic()
    findings, waiting = await services.store.read(room_findings.of_room, found.id, body.event)
    while waiting and time.monotonic() < started + GRADING_SECONDS:
        table = await services.table_manager.get(waiting.pop())
        new = await services.pool.run(report.findings_in, report.games_at(table))
        await services.store.run(room_findings.keep, table.id, new)
        findings += new
    latest = await services.room_manager.get(room)
    challenges = await services.store.read(stored.challenges_of, latest, body.event)
    return report.report_on(latest, findings, len(waiting), challenges)
