"""The API for a room's gradebook."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Response

from fewest.rooms.gradebook import files
from fewest.rooms.gradebook.book import Gradebook, gradebook_of
from fewest.server.http.auth import Caller
from fewest.server.http.dependencies import ServicesDep
from fewest.server.rooms.event_routes import MEDIA

router = APIRouter(prefix="/api/rooms/{room}")


@router.get(
    "/gradebook.{kind}",
    response_model=Gradebook,
    responses={200: {"content": {media: {} for media in MEDIA.values()}}},
)
async def export_gradebook(
    room: str, kind: Literal["csv", "xlsx", "json"], player: Caller, services: ServicesDep
) -> Response:
    """For the host: every pupil's mark in every assignment and event."""
    records = await services.gradebook.records(room, player)
    written = await asyncio.to_thread(lambda: files.WRITERS[kind](gradebook_of(records)))
    headers = {"content-disposition": f'attachment; filename="fewest-gradebook.{kind}"'}
    return Response(written, 200, headers, MEDIA[kind])
