"""The tables in play. A change is stored first, then shown, and then the bots get their turn."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import SystemRandom
from weakref import WeakValueDictionary

from fewest.core.refusals import Refusal
from fewest.play import automatic
from fewest.play.table import Entry, Table
from fewest.store import tables
from fewest.store.access import Store

TABLES_REMEMBERED = 500
UPDATES_QUEUED = 64
BOTS_AWAITED_SECONDS = 5.0

log = logging.getLogger("fewest")


class NoSuchTable(Refusal):
    pass


@dataclass(eq=False)
class Live:
    """One table with its watchers. It stays in memory for as long as anything uses it."""

    table: Table
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: set[asyncio.Queue[Table]] = field(default_factory=set)
    bots: asyncio.Task[None] | None = None
    alarm: asyncio.TimerHandle | None = None

    def show(self, table: Table) -> None:
        self.table = table
        for updates in self.watchers:
            if updates.full():
                updates.get_nowait()  # each update is whole, so a slow watcher may skip some
            updates.put_nowait(table)


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._live: WeakValueDictionary[str, Live] = WeakValueDictionary()
        self._recent: OrderedDict[str, Live] = OrderedDict()
        self._tasks: set[asyncio.Task[None]] = set()

    async def add(self, table: Table) -> Table:
        await self.store.run(tables.add, table)
        return await self._settled(await self._find(table.id))

    async def get(self, table_id: str) -> Table:
        return (await self._find(table_id)).table

    async def change(self, table_id: str, request: Callable[[Table], Table]) -> Table:
        """The table after the request, and after the replies that bots make at once."""
        live = await self._find(table_id)
        await asyncio.shield(self._commit(live, request))
        return await self._settled(live)

    @asynccontextmanager
    async def watch(self, table_id: str) -> AsyncIterator[asyncio.Queue[Table]]:
        """A queue that holds the table now, and again after every change."""
        live = await self._find(table_id)
        updates: asyncio.Queue[Table] = asyncio.Queue(UPDATES_QUEUED)
        updates.put_nowait(live.table)
        live.watchers.add(updates)
        try:
            yield updates
        finally:
            live.watchers.discard(updates)

    async def close(self) -> None:
        for live in list(self._live.values()):
            if live.alarm:
                live.alarm.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.store.close()

    async def _find(self, table_id: str) -> Live:
        live = self._live.get(table_id)
        # A second process may have the same file open.
        if live is None or await self.store.run(tables.version, table_id) > live.table.version:
            table = await self.store.run(tables.load, table_id)
            if table is None:
                raise NoSuchTable("There is no such table.")
            live = self._live.setdefault(table_id, Live(table))
            async with live.lock:
                if table.version > live.table.version:
                    live.show(table)
        self._recent[table_id] = live
        self._recent.move_to_end(table_id)
        if len(self._recent) > TABLES_REMEMBERED:
            self._recent.popitem(last=False)
        self._wake(live)
        return live

    async def _commit(self, live: Live, request: Callable[[Table], Table]) -> None:
        async with live.lock:
            table = request(live.table)
            if table is not live.table:
                await self.store.run(tables.append, table)
                live.show(table)
        self._wake(live)

    async def _settled(self, live: Live) -> Table:
        if live.bots:
            await asyncio.wait([live.bots], timeout=BOTS_AWAITED_SECONDS)
        return live.table

    def _wake(self, live: Live) -> None:
        """Starts the next automatic move, or sets the alarm for it."""
        if live.alarm:
            live.alarm.cancel()
            live.alarm = None
        if live.bots or (due := automatic.next_due(live.table)) is None:
            return
        if (delay := due.at - time.time()) > 0:
            live.alarm = asyncio.get_running_loop().call_later(delay, self._wake, live)
        else:
            live.bots = asyncio.create_task(self._play_automatic_moves(live))
            self._tasks.add(live.bots)
            live.bots.add_done_callback(self._tasks.discard)

    async def _play_automatic_moves(self, live: Live) -> None:
        try:
            while (due := automatic.next_due(seen := live.table)) and due.at <= time.time():
                text = await asyncio.to_thread(automatic.choose, seen, due.seat, SystemRandom())
                await self._commit(live, _if_unchanged(seen, due.seat, text))
        except Exception as error:
            # The next visit to the table tries again.
            log.error("The computer could not move at table %s: %s", live.table.id, error)
            return
        finally:
            live.bots = None
        self._wake(live)


def _if_unchanged(seen: Table, seat: int, text: str) -> Callable[[Table], Table]:
    """A bot whose position changed while it thought has to think again."""

    def request(table: Table) -> Table:
        if table.prompted.get(seat, 0) > seen.version:
            return table
        return table.after(Entry("move", seat, text, seen.version, time.time()))

    return request
