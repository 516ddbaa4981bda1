"""The rooms that people have open.

A room changes with every move at each of its tables, in any process. So a watched room is read
again twice a second, once for all its watchers, rather than told of each move.
"""

from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

from fewest.play.players import Player
from fewest.rooms.room import Room
from fewest.service.rooms.loaded_room import LoadedRoom, Updates
from fewest.service.rooms.room_view import RoomViews
from fewest.service.rooms.snapshots import SnapshotHistory
from fewest.service.rooms.storage import RoomStep, RoomStorage
from fewest.service.tables.table_manager import TableManager

ROOMS_REMEMBERED = 50


class RoomWatch(NamedTuple):
    updates: Updates
    history: SnapshotHistory


class RoomManager:
    """Loads and changes rooms, and keeps their watchers and their tables up to date."""

    def __init__(self, storage: RoomStorage, tables: TableManager) -> None:
        self.storage, self.tables = storage, tables
        self._loaded: WeakValueDictionary[str, LoadedRoom] = WeakValueDictionary()
        self._recent: OrderedDict[str, LoadedRoom] = OrderedDict()

    async def get(self, room_id: str) -> Room:
        return (await self.views(room_id)).room

    async def views(self, room_id: str) -> RoomViews:
        return (await self.views_with_history(room_id))[0]

    async def views_with_history(self, room_id: str) -> tuple[RoomViews, SnapshotHistory]:
        with self._using(room_id) as loaded:
            return await loaded.read(), loaded.history

    async def get_as_host(self, room_id: str, player: Player | None) -> Room:
        (room := await self.get(room_id)).check_host(player)
        return room

    async def change(self, room_id: str, step: RoomStep) -> Room:
        with self._using(room_id) as loaded:
            return (await loaded.change(step)).room

    async def change_as_host(self, room_id: str, host: Player, step: RoomStep) -> Room:
        def as_host(room: Room) -> Room:
            room.check_host(host)
            return step(room)

        return await self.change(room_id, as_host)

    async def discard(self, room_id: str) -> None:
        for change in await self.storage.discard_room(room_id):
            self.tables.notify(change)
        self._recent.pop(room_id, None)
        if loaded := self._loaded.get(room_id):
            loaded.changed.set()

    @asynccontextmanager
    async def watch(self, room_id: str) -> AsyncIterator[RoomWatch]:
        """Gives a queue that receives the room now, and again after it changes."""
        with self._using(room_id) as loaded:
            updates = loaded.add_watcher(await loaded.read())
        try:
            yield RoomWatch(updates, loaded.history)
        finally:
            loaded.remove_watcher(updates)

    @contextmanager
    def _using(self, room_id: str) -> Iterator[LoadedRoom]:
        """The room stays in memory while it is used, and afterwards if the use succeeded."""
        if (loaded := self._loaded.get(room_id)) is None:
            loaded = self._loaded[room_id] = LoadedRoom(room_id, self.storage, self.tables)
        yield loaded
        self._recent[room_id] = loaded
        self._recent.move_to_end(room_id)
        if len(self._recent) > ROOMS_REMEMBERED:
            self._recent.popitem(last=False)
