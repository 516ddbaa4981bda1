"""A room's live updates."""

import asyncio
from typing import NoReturn

from fastapi import APIRouter, WebSocket

from fewest.play.players import Player
from fewest.server.http import limits
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import to_json
from fewest.server.rooms.replies import ViewDep
from fewest.server.tables.sockets import send_text, serve_socket, viewer_of
from fewest.service.rooms.room_manager import RoomWatch
from fewest.service.rooms.snapshots import tag_of
from fewest.service.rooms.storage import NoSuchRoom

router = APIRouter()


@router.websocket("/api/rooms/{room}/live")
async def live_room(room: str, socket: WebSocket, services: ServicesDep, view: ViewDep) -> None:
    """Sends the whole room each time or, given `since`, what has changed since that view."""

    async def send(watch: RoomWatch, player: Player | None) -> NoReturn:
        since, sent = socket.query_params.get("since"), None
        while views := await watch.updates.get():
            player = await viewer_of(socket, player)
            parts = views.parts(seen := view(views, player), player)
            if sent == (sent := tag_of(parts)):
                continue
            if since is None:
                text = to_json(seen)
            else:
                # Holding these keeps their parts in the history, however slow this socket is.
                changes = watch.history.changes(since, parts)
                text, since = changes.text, changes.tag
            await send_text(socket, text)
            if not views.room.is_hosted_by(player):
                await asyncio.sleep(len(text) / limits.ROOM_BYTES_A_SECOND)
        raise NoSuchRoom

    await serve_socket(socket, lambda _: services.room_manager.watch(room), send)
