"""The rooms that people have open.

A room changes with every move at each of its tables, in any process. So a watched room is read
again twice a second, once for all its watchers, rather than told of each move.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakValueDictionary

from fewest.play.players import Player
from fewest.rooms.room import Room
from fewest.service.rooms.room_view import RoomViews
from fewest.service.rooms.snapshots import SnapshotHistory
from fewest.service.rooms.storage import NoSuchRoom, RoomStep, RoomStorage
from fewest.service.storage import StorageFailed, TableChange
from fewest.service.tables.loaded_table import broadcast
from fewest.service.tables.table_manager import TableManager

POLL_SECONDS = 0.5
REST_SECONDS_A_WATCHER = 0.002
"""The pause after an update, so that a crowd is told of a burst of changes in a few messages."""
ROOMS_REMEMBERED = 50

Updates = asyncio.Queue[RoomViews | None]
"""It holds only the latest views. None says that the room has been deleted."""


class Watch(NamedTuple):
    updates: Updates
    history: SnapshotHistory


@dataclass(eq=False)
class LoadedRoom:
    """One room in memory. Its storage is used by one request at a time, which holds `in_use`."""

    views: RoomViews
    read_at: float
    """When the read or the change that gave `views` began."""
    in_use: asyncio.Lock = field(default_factory=asyncio.Lock)
    changing: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Changes queue here first, so that neither a read nor a move waits for more than one."""
    history: SnapshotHistory = field(default_factory=SnapshotHistory)
    watchers: set[Updates] = field(default_factory=set)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    polling: asyncio.Task[None] | None = None

    def keep(self, room: Room, read_at: float) -> None:
        self.read_at = read_at
        if room != self.views.room or room.stored is not self.views.room.stored:
            self.views = RoomViews(room, self.views)


class RoomManager:
    """Loads and changes rooms, and keeps their watchers and their tables up to date."""

    def __init__(self, storage: RoomStorage, tables: TableManager) -> None:
        self.storage, self.tables = storage, tables
        self._loaded: WeakValueDictionary[str, LoadedRoom] = WeakValueDictionary()
        self._recent: OrderedDict[str, LoadedRoom] = OrderedDict()

    async def current(self, room_id: str) -> LoadedRoom:
        """The room as it is stored now. Callers who wait together share one read."""
        asked = time.monotonic()
        loaded = await self._find(room_id)
        async with loaded.in_use:
            if loaded.read_at <= asked:
                began = time.monotonic()
                loaded.keep(await self.storage.load_room(room_id, loaded.views.room), began)
        return loaded

    async def views(self, room_id: str) -> RoomViews:
        return (await self.current(room_id)).views

    async def get(self, room_id: str) -> Room:
        return (await self.views(room_id)).room

    async def get_as_host(self, room_id: str, player: Player | None) -> Room:
        (room := await self.get(room_id)).check_host(player)
        return room

    async def change(self, room_id: str, step: RoomStep) -> Room:
        loaded = await self._find(room_id)
        async with loaded.changing, loaded.in_use:
            began = time.monotonic()
            room, changes = await self.storage.change_room(room_id, step, loaded.views.room)
            loaded.keep(room, began)
        self._notify(room_id, changes)
        return room

    async def change_as_host(self, room_id: str, host: Player, step: RoomStep) -> Room:
        def as_host(room: Room) -> Room:
            room.check_host(host)
            return step(room)

        return await self.change(room_id, as_host)

    async def discard(self, room_id: str) -> None:
        self._notify(room_id, await self.storage.discard_room(room_id))
        self._recent.pop(room_id, None)

    async def _find(self, room_id: str) -> LoadedRoom:
        """The room as this process last knew it."""
        if (loaded := self._loaded.get(room_id)) is None:
            began = time.monotonic()
            views = RoomViews(await self.storage.load_room(room_id))
            loaded = self._loaded.setdefault(room_id, LoadedRoom(views, began))
        self._recent[room_id] = loaded
        self._recent.move_to_end(room_id)
        if len(self._recent) > ROOMS_REMEMBERED:
            self._recent.popitem(last=False)
        return loaded

    def _notify(self, room_id: str, changes: list[TableChange]) -> None:
        for change in changes:
            self.tables.notify(change)
        if loaded := self._loaded.get(room_id):
            loaded.changed.set()

    @asynccontextmanager
    async def watch(self, room_id: str) -> AsyncIterator[Watch]:
        """Gives a queue that receives the room now, and again after it changes."""
        loaded = await self.current(room_id)
        if not loaded.watchers:
            loaded.polling = asyncio.create_task(self._keep_polling(loaded, loaded.views))
        updates: Updates = asyncio.Queue(1)
        updates.put_nowait(loaded.views)
        loaded.watchers.add(updates)
        try:
            yield Watch(updates, loaded.history)
        finally:
            loaded.watchers.remove(updates)
            if loaded.polling and not loaded.watchers:
                loaded.polling.cancel()

    async def _keep_polling(self, loaded: LoadedRoom, published: RoomViews) -> None:
        rest = 0.0
        while True:
            await asyncio.sleep(rest)
            if not loaded.changed.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(loaded.changed.wait(), POLL_SECONDS - rest)
            loaded.changed.clear()
            try:
                with suppress(StorageFailed):
                    if published is not (published := await self.views(published.room.id)):
                        broadcast(loaded.watchers, published)
            except NoSuchRoom:
                return broadcast(loaded.watchers, None)
            rest = min(len(loaded.watchers) * REST_SECONDS_A_WATCHER, POLL_SECONDS)
