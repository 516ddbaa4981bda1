"""The API for previewing and importing a class list."""

import asyncio
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from fewest.core.messages import translated
from fewest.paper.roster import Choices, preview_roster, read_columns, read_roster
from fewest.rooms import joining
from fewest.server.http import limits
from fewest.server.http.auth import Caller
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.language import TranslatingRoute

router = APIRouter(prefix="/api", route_class=TranslatingRoute)

_FILE = {"schema": {"type": "string", "format": "binary"}}
_UPLOAD = {"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}}


class ListedSeen(BaseModel):
    name: str
    team: str | None


class ListedRowSeen(ListedSeen):
    id: str
    text: str
    reason: str | None = Field(description="Why the row is not a player, or null if it is one.")
    remark: str | None = Field(description="The reason as a sentence, in the caller's language.")
    problem: str | None = Field(description="Why the row cannot be taken, or null if it can.")


class RosterSeen(BaseModel):
    players: list[ListedSeen]
    notes: list[str]
    doubts: list[str] = Field(description="Why an import with the same query would be refused.")
    rows: list[ListedRowSeen]
    columns: list[str] = Field(description="Each column's heading, or else its first value.")
    encoding: str | None = Field(description="Null for a workbook.")
    name_columns: list[int] = Field(description="Empty if a row holds several people.")
    team_column: int | None = Field(description="0 for none; null if the layout gives the teams.")


@router.post("/rooms/{room}/roster", openapi_extra=_UPLOAD)
async def import_roster(
    room: str,
    player: Caller,
    services: ServicesDep,
    request: Request,
    preview: bool = False,
    encoding: Annotated[str | None, Query(max_length=40, description="Such as cp1251.")] = None,
    name_columns: Annotated[str | None, Query(description="From 1, in order, as in 2,1.")] = None,
    team_column: Annotated[int | None, Query(description="From 1, or 0 for none.")] = None,
    rows: Annotated[str | None, Query(description="The ids of the rows to take: 2,3,5.")] = None,
) -> RosterSeen:
    """The body is the file itself, or pasted lines. The query overrides what would be guessed."""
    await services.room_manager.get_as_host(room, player)
    services.limiter.spend(limits.UPLOADS, player.id)
    ids = None if rows is None else [one for one in rows.split(",") if one]
    choices = Choices(encoding, read_columns(name_columns), team_column, ids)
    read = preview_roster if preview else read_roster
    found = await asyncio.to_thread(read, await request.body(), choices)
    if not preview:
        listed = [(one.name, one.team) for one in found.players]
        await services.room_manager.change_as_host(
            room, player, lambda r: joining.import_list(r, listed)
        )
    found = translated(found)  # Pydantic would turn its messages into English.
    return RosterSeen(
        players=[ListedSeen(**asdict(one)) for one in found.players],
        notes=list(found.notes),
        doubts=[doubt.cause for doubt in found.doubts],
        rows=[ListedRowSeen.model_validate(row, from_attributes=True) for row in found.rows],
        columns=list(found.columns),
        encoding=found.used.encoding,
        name_columns=list(found.used.name_columns),
        team_column=found.used.team_column,
    )
