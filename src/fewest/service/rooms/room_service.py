"""Opening a room, its hosts' keys, and the requests that are one step of `fewest.rooms`."""

import secrets
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from fewest.play.players import Player
from fewest.rooms import hosting
from fewest.rooms.room import Room
from fewest.service.hashing import hashed
from fewest.service.rooms.room_manager import RoomManager
from fewest.service.rooms.room_view import OpenedRoom, RoomSeen, view_room
from fewest.service.rooms.storage import RoomListing

Arguments = ParamSpec("Arguments")

KEY_BYTES = 24


def new_room(host: Player, title: str, kind: str) -> tuple[Room, str]:
    """Builds a room and its host's key, which `RoomService.add` then stores."""
    key = secrets.token_urlsafe(KEY_BYTES)
    return hosting.open_room(host, title, kind, hashed(key)), key


class RoomService:
    def __init__(self, manager: RoomManager) -> None:
        self._manager = manager

    async def add(self, room: Room, host: Player, key: str) -> OpenedRoom:
        stored = await self._manager.storage.add_room(room)
        return OpenedRoom(**vars(view_room(stored, host)), host_key=key)

    async def view(self, room_id: str, player: Player | None, on_screen: bool = False) -> RoomSeen:
        return view_room(await self._manager.get(room_id), player, on_screen)

    async def of_player(self, player: Player | None, most: int) -> list[RoomListing]:
        return await self._manager.storage.rooms_of(player, most) if player else []

    async def as_host(
        self,
        room_id: str,
        host: Player,
        step: Callable[Concatenate[Room, Arguments], Room],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> RoomSeen:
        """Applies a step that only a host may take."""
        change = self._manager.change_as_host
        return view_room(await change(room_id, host, lambda r: step(r, *arguments, **named)), host)

    async def as_player(
        self,
        room_id: str,
        player: Player,
        step: Callable[Concatenate[Room, Player, Arguments], Room],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> RoomSeen:
        """Applies a step that is told who asks, and so decides for itself whether they may."""
        room = await self._manager.change(room_id, lambda r: step(r, player, *arguments, **named))
        return view_room(room, player)

    async def become_host(self, room_id: str, player: Player, key: str) -> RoomSeen:
        return await self.as_player(room_id, player, hosting.add_host, hashed(key))

    async def host_key(self, room_id: str, host: Player, key: str | None) -> str:
        """Checks the key. Given none, it makes a new one, and the caller becomes the only host."""
        step = hosting.change_key if key is None else hosting.add_host
        key = secrets.token_urlsafe(KEY_BYTES) if key is None else key
        await self.as_host(room_id, host, step, host, hashed(key))
        return key

    async def delete(self, room_id: str, host: Player) -> None:
        await self._manager.discard((await self._manager.get_as_host(room_id, host)).id)
