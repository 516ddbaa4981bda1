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
from fewest.service.tables.loaded_table import broadcast
from fewest.service.tables.table_manager import TableManager
from fewest.store import notifications, rooms
from fewest.store.transactions import StorageFailed

LOOK_SECONDS = 0.5

Updates = asyncio.Queue[RoomViews | None]
"""It holds only the latest. None says that the room has been deleted."""


@dataclass(eq=False)
class Watched:
    views: RoomViews
    watchers: set[Updates] = field(default_factory=set)
    nudged: asyncio.Event = field(default_factory=asyncio.Event)
    looking: asyncio.Task[None] | None = None

    def show(self, views: RoomViews | None) -> None:
        self.views = views or self.views
        broadcast(self.watchers, views)


class RoomManager:
    def __init__(self, hall: TableManager) -> None:
        self.hall, self.store = hall, hall.store
        self._watched: dict[str, Watched] = {}

    async def get(self, room_id: str) -> Room:
        watched = self._watched.get(room_id)
        return await self.store.read(rooms.load, room_id, watched.views.room if watched else None)

    async def hosted(self, room_id: str, player: Player | None) -> Room:
        (room := await self.get(room_id)).check_host(player)
        return room

    async def change(self, room_id: str, request: rooms.Request) -> Room:
        room, changes = await self.store.run(rooms.change, room_id, request)
        self._tell(room_id, changes)
        return room

    async def direct(self, room_id: str, host: Player, request: rooms.Request) -> Room:
        """For what only a host may do."""

        def as_host(room: Room) -> Room:
            room.check_host(host)
            return request(room)

        return await self.change(room_id, as_host)

    async def discard(self, room_id: str) -> None:
        self._tell(room_id, await self.store.run(rooms.discard, room_id))

    def _tell(self, room_id: str, changes: list[notifications.Change]) -> None:
        for change in changes:
            self.hall.notify(change)
        if watched := self._watched.get(room_id):
            watched.nudged.set()

    @asynccontextmanager
    async def watch(self, room_id: str) -> AsyncIterator[Updates]:
        """A queue that holds the room now, and again after it changes."""
        room = await self.get(room_id)
        watched = self._watched.setdefault(room_id, Watched(RoomViews(room)))
        watched.looking = watched.looking or asyncio.create_task(self._keep_looking(watched))
        updates: Updates = asyncio.Queue(1)
        updates.put_nowait(RoomViews(room, watched.views))
        watched.watchers.add(updates)
        try:
            yield updates
        finally:
            watched.watchers.remove(updates)
            if not watched.watchers:
                watched.looking.cancel()
                del self._watched[room_id]

    async def _keep_looking(self, watched: Watched) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(watched.nudged.wait(), LOOK_SECONDS)
            watched.nudged.clear()
            try:
                with suppress(StorageFailed):
                    if (room := await self.get(watched.views.room.id)) != watched.views.room:
                        watched.show(RoomViews(room, watched.views))
            except rooms.NoSuchRoom:
                return watched.show(None)
