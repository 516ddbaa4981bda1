"""The rooms that people have open.

A room changes with every move at each of its tables, in any process. So a watched room is read
again twice a second, once for all its watchers, rather than told of each move.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from fewest.play.players import Player
from fewest.rooms.room import Room
from fewest.service.rooms.room_view import RoomViews
from fewest.service.rooms.storage import NoSuchRoom, RoomStep, RoomStorage
from fewest.service.storage import StorageFailed, TableChange
from fewest.service.tables.loaded_table import broadcast
from fewest.service.tables.table_manager import TableManager

POLL_SECONDS = 0.5

Updates = asyncio.Queue[RoomViews | None]
"""It holds only the latest views. None says that the room has been deleted."""


@dataclass(eq=False)
class WatchedRoom:
    views: RoomViews
    watchers: set[Updates] = field(default_factory=set)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    polling: asyncio.Task[None] | None = None

    def publish(self, views: RoomViews | None) -> None:
        self.views = views or self.views
        broadcast(self.watchers, views)


class RoomManager:
    """Loads and changes rooms, and keeps their watchers and their tables up to date."""

    def __init__(self, storage: RoomStorage, tables: TableManager) -> None:
        self.storage, self.tables = storage, tables
        self._watched: dict[str, WatchedRoom] = {}

    async def get(self, room_id: str) -> Room:
        watched = self._watched.get(room_id)
        return await self.storage.load_room(room_id, watched.views.room if watched else None)

    async def get_as_host(self, room_id: str, player: Player | None) -> Room:
        (room := await self.get(room_id)).check_host(player)
        return room

    async def change(self, room_id: str, step: RoomStep) -> Room:
        room, changes = await self.storage.change_room(room_id, step)
        self._notify(room_id, changes)
        return room

    async def change_as_host(self, room_id: str, host: Player, step: RoomStep) -> Room:
        def as_host(room: Room) -> Room:
            room.check_host(host)
            return step(room)

        return await self.change(room_id, as_host)

    async def discard(self, room_id: str) -> None:
        self._notify(room_id, await self.storage.discard_room(room_id))

    def _notify(self, room_id: str, changes: list[TableChange]) -> None:
        for change in changes:
            self.tables.notify(change)
        if watched := self._watched.get(room_id):
            watched.changed.set()

    @asynccontextmanager
    async def watch(self, room_id: str) -> AsyncIterator[Updates]:
        """Gives a queue that receives the room now, and again after it changes."""
        room = await self.get(room_id)
        watched = self._watched.setdefault(room_id, WatchedRoom(RoomViews(room)))
        watched.polling = watched.polling or asyncio.create_task(self._keep_polling(watched))
        updates: Updates = asyncio.Queue(1)
        updates.put_nowait(RoomViews(room, watched.views))
        watched.watchers.add(updates)
        try:
            yield updates
        finally:
            watched.watchers.remove(updates)
            if not watched.watchers:
                watched.polling.cancel()
                del self._watched[room_id]

    async def _keep_polling(self, watched: WatchedRoom) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(watched.changed.wait(), POLL_SECONDS)
            watched.changed.clear()
            try:
                with suppress(StorageFailed):
                    if (room := await self.get(watched.views.room.id)) != watched.views.room:
                        watched.publish(RoomViews(room, watched.views))
            except NoSuchRoom:
                return watched.publish(None)
