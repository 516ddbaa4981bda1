"""The API for opening a table and playing at it."""

from fastapi import APIRouter, Request

from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of, limiter_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import Done, Move, NewTable, Undo
from fewest.service.tables.table_service import new_table
from fewest.service.tables.table_view import TableSeen
from fewest.store import players

router = APIRouter()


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
    limiter_of(request).spend(limits.NEW_TABLES, address_of(request))
    return await services.tables.add(table)


@router.get("/api/tables/{id}")
async def get_table(
    id: str, player: Visitor, services: ServicesDep, seat: int | None = None
) -> TableSeen:
    return await services.tables.view(id, player, seat)


@router.post("/api/tables/{id}/join")
async def join(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """Takes a seat, which accepts the terms."""
    return await services.tables.join(id, player)


@router.post("/api/tables/{id}/undo")
async def undo(id: str, body: Undo, player: Caller, services: ServicesDep) -> TableSeen:
    return await services.tables.undo(id, player, body.version)
