"""One room in memory, with the requests that wait for it and those who watch it."""

import asyncio
from collections import deque
from contextlib import suppress

from fewest.rooms.room import Room
from fewest.service.rooms.room_view import RoomViews
from fewest.service.rooms.snapshots import SnapshotHistory
from fewest.service.rooms.storage import NoSuchRoom, RoomStep, RoomStorage
from fewest.service.storage import StorageFailed
from fewest.service.tables.loaded_table import broadcast
from fewest.service.tables.table_manager import TableManager

CHANGES_AT_ONCE = 4
"""These share a transaction. SQLite has one writer, so a move at any table may wait for them."""
POLL_SECONDS = 0.5
WATCHERS_AT_ONCE = 8
UPDATES_A_SECOND = 250
"""How many of a room's watchers are served in a second. Changes in the meantime go together."""

Updates = asyncio.Queue[RoomViews | None]
"""It holds only the latest views. None says that the room has been deleted."""

Outcome = asyncio.Future[RoomViews]


class LoadedRoom:
    """It has one transaction under way at most, which also answers all who wait to read."""

    def __init__(self, room_id: str, storage: RoomStorage, tables: TableManager) -> None:
        self._id, self._storage, self._tables = room_id, storage, tables
        self.history = SnapshotHistory()
        self.changed = asyncio.Event()
        self._views: RoomViews | None = None
        self._reads: list[Outcome] = []
        self._changes: deque[tuple[RoomStep, Outcome]] = deque()
        self._serving: asyncio.Task[None] | None = None
        self._watchers: set[Updates] = set()
        self._polling: asyncio.Task[None] | None = None

    def read(self) -> Outcome:
        """The room as it is stored now."""
        self._reads.append(outcome := self._new_outcome())
        return outcome

    def change(self, step: RoomStep) -> Outcome:
        """The room once the step is stored, together with any that were stored along with it."""
        self._changes.append((step, outcome := self._new_outcome()))
        return outcome

    def _new_outcome(self) -> Outcome:
        self._serving = self._serving or asyncio.create_task(self._serve())
        return asyncio.get_running_loop().create_future()

    async def _serve(self) -> None:
        try:
            while self._reads or self._changes:
                reads, self._reads = self._reads, []
                count = min(len(self._changes), CHANGES_AT_ONCE)
                views = await self._store([self._changes.popleft() for _ in range(count)])
                if reads:
                    _settle(reads, views or await self._load())
        finally:
            self._serving = None

    async def _load(self) -> RoomViews | Exception:
        try:
            return self._keep(await self._storage.load_room(self._id, self._known))
        except Exception as error:
            return error

    async def _store(self, changes: list[tuple[RoomStep, Outcome]]) -> RoomViews | None:
        """Settles each change. If one is refused, each is tried again by itself."""
        if not changes:
            return None
        steps, outcomes = [step for step, _ in changes], [outcome for _, outcome in changes]
        try:
            room, tables = await self._storage.change_room(self._id, *steps, known=self._known)
        except Exception as error:
            if len(changes) == 1 or isinstance(error, StorageFailed):
                _settle(outcomes, error)
            else:
                for change in changes:
                    await self._store([change])
            return None
        for table in tables:
            self._tables.notify(table)
        self.changed.set()
        _settle(outcomes, views := self._keep(room))
        return views

    @property
    def _known(self) -> Room | None:
        return self._views.room if self._views else None

    def _keep(self, room: Room) -> RoomViews:
        views = self._views
        if views is None or room.stored is not views.room.stored or room != views.room:
            self._views = views = RoomViews(room, views)
        return views

    def add_watcher(self, views: RoomViews) -> Updates:
        """Gives a queue that receives these views, and then the room after it changes."""
        self._polling = self._polling or asyncio.create_task(self._keep_polling(views))
        updates: Updates = asyncio.Queue(1)
        updates.put_nowait(self._views)
        self._watchers.add(updates)
        return updates

    def remove_watcher(self, updates: Updates) -> None:
        self._watchers.remove(updates)
        if self._polling and not self._watchers:
            self._polling.cancel()
            self._polling = None

    async def _keep_polling(self, published: RoomViews) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.changed.wait(), POLL_SECONDS)
            self.changed.clear()
            try:
                with suppress(StorageFailed):
                    if published is not (published := await self.read()):
                        await self._publish(published)
            except NoSuchRoom:
                return broadcast(self._watchers, None)

    async def _publish(self, views: RoomViews) -> None:
        """Serves a few watchers at a time, so that other requests are served in between."""
        waiting = list(self._watchers)
        for start in range(0, len(waiting), WATCHERS_AT_ONCE):
            broadcast(some := waiting[start : start + WATCHERS_AT_ONCE], views)
            await asyncio.sleep(len(some) / UPDATES_A_SECOND)


def _settle(outcomes: list[Outcome], result: RoomViews | Exception) -> None:
    for outcome in outcomes:
        if outcome.cancelled():
            continue
        if isinstance(result, Exception):
            outcome.set_exception(result)
        else:
            outcome.set_result(result)
