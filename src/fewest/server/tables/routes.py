"""The API for opening a table and playing at it."""

import secrets
import time

from fastapi import APIRouter, Request

from fewest.play import requests, seating
from fewest.play.table import Table, open_table
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of, limiter_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import Done, Move, NewTable, Undo
from fewest.service.tables.table_view import TableSeen, view_table
from fewest.store import players, tables

router = APIRouter()


def new_table_id() -> str:
    return secrets.token_hex(8)


@router.post("/api/tables/{id}/moves")
async def move(id: str, body: Move, player: Caller, services: ServicesDep) -> TableSeen:
    def play(table: Table) -> Table:
        return requests.move(table, player, body.move, body.version, time.time(), body.seat)

    return view_table(await services.table_manager.change(id, play), player)


@router.get("/healthz")
async def health(services: ServicesDep) -> Done:
    """Fails while the database cannot be read or written."""
    await services.store.read(tables.revision, "")
    await services.store.run(players.check_writable)
    return Done()


@router.post("/api/tables")
async def add_table(
    body: NewTable, player: Caller, services: ServicesDep, request: Request
) -> TableSeen:
    options, now = body.options or {}, time.time()
    table = open_table(new_table_id(), player, body.game, options, body.seats, body.games, now)
    limiter_of(request).spend(limits.NEW_TABLES, address_of(request))
    return view_table(await services.table_manager.add(table), player)


@router.get("/api/tables/{id}")
async def get_table(
    id: str, player: Visitor, services: ServicesDep, seat: int | None = None
) -> TableSeen:
    return view_table(await services.table_manager.get(id), player, seat)


@router.post("/api/tables/{id}/join")
async def join(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """Takes a seat, which accepts the terms."""
    return view_table(
        await services.table_manager.change(id, lambda t: seating.join(t, player, time.time())),
        player,
    )


@router.post("/api/tables/{id}/undo")
async def undo(id: str, body: Undo, player: Caller, services: ServicesDep) -> TableSeen:
    table = await services.table_manager.change(
        id, lambda t: requests.undo(t, player, body.version, time.time())
    )
    return view_table(table, player)
