"""The API for players and tables."""

import asyncio
import secrets
import time
from contextlib import suppress

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect

from fewest.core.refusals import Refusal
from fewest.play import requests
from fewest.play.players import Player, read_name
from fewest.play.table import Table, open_table
from fewest.server import callers
from fewest.server.callers import Caller, TheHall, Visitor
from fewest.server.errors import status_of
from fewest.server.messages import (
    Identity,
    Move,
    NewPlayer,
    NewTable,
    Problem,
    TableSeen,
    Undo,
    seen_by,
)
from fewest.store import players

router = APIRouter(responses={"4XX": {"model": Problem}, 503: {"model": Problem}})


@router.get("/healthz")
async def health() -> dict[str, bool]:
    return {"ok": True}


@router.post("/api/players")
async def add_player(body: NewPlayer, request: Request, reply: Response, hall: TheHall) -> Identity:
    player, token = await hall.store.run(players.add, read_name(body.name))
    if callers.is_from_our_page(request):
        callers.remember(request, reply, hall, token)
    return Identity(id=player.id, token=token)


@router.post("/api/tables")
async def add_table(body: NewTable, player: Caller, hall: TheHall) -> TableSeen:
    table_id = secrets.token_hex(8)
    table = open_table(table_id, player, body.game, body.options or {}, body.seats, body.games)
    return seen_by(await hall.add(table), player)


@router.get("/api/tables/{id}")
async def get_table(id: str, player: Visitor, hall: TheHall, seat: int | None = None) -> TableSeen:
    return seen_by(await hall.get(id), player, seat)


@router.post("/api/tables/{id}/join")
async def join(id: str, player: Caller, hall: TheHall) -> TableSeen:
    return seen_by(await hall.change(id, lambda t: requests.join(t, player, time.time())), player)


@router.post("/api/tables/{id}/moves")
async def move(id: str, body: Move, player: Caller, hall: TheHall) -> TableSeen:
    def play(table: Table) -> Table:
        return requests.move(table, player, body.move, body.version, time.time(), body.seat)

    return seen_by(await hall.change(id, play), player)


@router.post("/api/tables/{id}/undo")
async def undo(id: str, body: Undo, player: Caller, hall: TheHall) -> TableSeen:
    table = await hall.change(id, lambda t: requests.undo(t, player, body.version, time.time()))
    return seen_by(table, player)


@router.websocket("/api/tables/{id}/live")
async def live(id: str, socket: WebSocket, hall: TheHall) -> None:
    await socket.accept()
    try:
        player = await callers.visitor(socket, hall)
        async with hall.watch(id) as updates:
            sending = asyncio.create_task(_send_updates(socket, updates, player))
            try:
                while (await socket.receive())["type"] != "websocket.disconnect":
                    pass
            finally:
                sending.cancel()
    except Refusal as refusal:
        with suppress(WebSocketDisconnect):
            await socket.send_json({"error": str(refusal)})
            await socket.close(4000 + status_of(refusal))


async def _send_updates(
    socket: WebSocket, updates: asyncio.Queue[Table], player: Player | None
) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # both mean that the socket has closed
        while True:
            await socket.send_text(seen_by(await updates.get(), player).model_dump_json())
