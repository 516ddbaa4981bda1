"""Live updates. Each socket has a queue and a task of its own, so a slow one holds up nobody."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import NoReturn, TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from fewest.core.messages import tr, translated
from fewest.core.refusals import Refusal
from fewest.play.players import Player
from fewest.server.http import auth, limits
from fewest.server.http.dependencies import ServicesDep, services_of
from fewest.server.http.errors import log_refusal, status_of
from fewest.server.http.schemas import to_json
from fewest.service.logs import log
from fewest.service.tables.loaded_table import Updates as TableUpdates
from fewest.service.tables.table_manager import NoSuchTable
from fewest.service.tables.table_view import view_table

POLICY_VIOLATION = 1008

Updates = TypeVar("Updates")

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(id: str, socket: WebSocket, services: ServicesDep) -> None:
    async def send(updates: TableUpdates, player: Player | None) -> NoReturn:
        while table := await updates.get():
            player = await viewer_of(socket, player)
            if table.assignment and not table.seats_of(player):  # They may have signed out.
                await services.table_manager.get_for(table.id, player)
            await send_text(socket, to_json(view_table(table, player)))
        raise NoSuchTable

    await serve_socket(socket, lambda player: services.table_manager.watch(id, player), send)


async def viewer_of(socket: WebSocket, player: Player | None) -> Player | None:
    """The socket's player, or None once their device has signed out."""
    return player if player and await auth.is_still_signed_in(socket) else None


async def send_text(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:  # It has closed. The same exception from elsewhere is a bug.
        raise WebSocketDisconnect from None


async def serve_socket(
    socket: WebSocket,
    watch: Callable[[Player | None], AbstractAsyncContextManager[Updates]],
    send: Callable[[Updates, Player | None], Awaitable[NoReturn]],
) -> None:
    async def send_updates(updates: Updates) -> None:
        try:
            with suppress(WebSocketDisconnect):
                await send(updates, player)
        except Exception as error:
            await _refuse(socket, error)

    if auth.is_from_another_site(socket):
        return await socket.close(POLICY_VIOLATION)
    limiter, address = (await services_of(socket)).limiter, auth.address_of(socket)
    await socket.accept()
    try:
        limiter.spend(limits.ANONYMOUS_REQUESTS, address)
        player = await auth.visitor(socket)
        with (
            limiter.holding(limits.SOCKETS, ""),
            limiter.holding(limits.ADDRESS_SOCKETS, address),
            limiter.holding(limits.PLAYER_SOCKETS, player.id if player else None),
        ):
            async with watch(player) as updates:
                sending = asyncio.create_task(send_updates(updates))
                try:
                    await _until_closed(socket)
                finally:
                    sending.cancel()
    except Exception as error:
        await _refuse(socket, error)
    return None


async def _until_closed(socket: WebSocket) -> None:
    """Waits for the socket to close. What a client sends is only counted against its limit."""
    limiter = limits.RateLimiter()
    while (await socket.receive())["type"] != "websocket.disconnect":
        limiter.spend(limits.SOCKET_MESSAGES, "")


async def _refuse(socket: WebSocket, error: Exception) -> None:
    if isinstance(error, Refusal):
        status, message = status_of(error), error.message
        log_refusal(status, message)
    else:
        status, message = 503, tr("Fewest could not send an update. Every accepted move is safe.")
        log.error("A bug closed this socket.", exc_info=error)
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_json({"error": translated(message)})
        await socket.close(4000 + status)
