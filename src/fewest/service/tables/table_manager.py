"""The tables in play. A change is stored first, then shown, and then the bots get their turn.

The database decides between processes: a change is stored only on top of the revision that it
was made from. A process that loses catches up, and judges the request again.
"""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import Any
from weakref import WeakValueDictionary

from fewest.core.game import HOUSE
from fewest.core.refusals import Refusal
from fewest.play import automatic
from fewest.play.players import Player
from fewest.play.requests import NotFound, TooMany
from fewest.play.table import Table
from fewest.server import logs
from fewest.server.http.limits import SPECTATORS
from fewest.service.tables.loaded_table import UPDATES_QUEUED, LoadedTable, Updates
from fewest.store import lobby, notifications, tables
from fewest.store.transactions import StorageFailed, Store

TABLES_REMEMBERED = 2_000
IDLE_SECONDS = 120.0
SWEEP_SECONDS = 15.0
BOTS_AWAITED_SECONDS = 5.0
RETRY_SECONDS = 2.0
ERASE_SECONDS = 60.0
PULSE_SECONDS = 0.5
PAUSE_SECONDS = 2.0
"""A gap this long between two pulses means that the machine slept or the process was stopped."""

Request = Callable[[Table], Table]


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such table.")


class TableManager:
    """A table stays in memory while a request, a watcher or a timer holds it, and a little more."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.on_any_change: list[Callable[[], None]] = []
        self._live: WeakValueDictionary[str, LoadedTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, LoadedTable] = OrderedDict()
        self._tasks: set[asyncio.Task[None]] = set()
        self._resumed = self._pulse = time.time()
        self._is_stopping = False
        self._spawn(
            self._repeat(partial(notifications.follow, store, self.notify), RETRY_SECONDS, True)
        )
        self._spawn(self._repeat(self.tidy, SWEEP_SECONDS))
        self._spawn(self._repeat(store.erase_traces, ERASE_SECONDS))
        self._spawn(self._repeat(self._take_pulse, PULSE_SECONDS))

    def __len__(self) -> int:
        return len(self._live)

    async def add(self, table: Table) -> Table:
        await self.store.run(tables.add, table)
        live = self._live.setdefault(table.id, LoadedTable(table))
        self._wake(self._remember(live))
        return await self._settled(live)

    async def get(self, table_id: str) -> Table:
        return (await self._current(table_id)).table

    async def change(self, table_id: str, request: Request) -> Table:
        """The table after the request, and after the replies that bots make at once."""
        live = await self._find(table_id)
        await asyncio.shield(self._commit(live, request))
        return await self._settled(live)

    @asynccontextmanager
    async def watch(self, table_id: str, player: Player | None = None) -> AsyncIterator[Updates]:
        """A queue that holds the table now, and again after every change."""
        live = await self._current(table_id)
        table = live.table
        if len(live.watchers) >= SPECTATORS and player != table.host and not table.seats_of(player):
            raise TooMany(f"At most {SPECTATORS} people can watch a table.")
        updates: Updates = asyncio.Queue(UPDATES_QUEUED)
        updates.put_nowait(table)
        live.watchers[updates] = player.id if player else None
        try:
            yield updates
        finally:
            del live.watchers[updates]

    def notify(self, change: notifications.Change | None) -> None:
        """Catches up with what was stored by another process, or not through `change`."""
        if change is None:
            for forget in self.on_any_change:
                forget()
            self._spawn(self._refresh_all())
        elif (live := self._live.get(change.table_id)) and change.revision > live.table.revision:
            self._spawn(self._refresh_soon(live, change.revision), live.table)

    async def tidy(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Forgets idle tables, and keeps in the lobby those whose host is waiting at them."""
        for table_id, live in list(self._recent.items()):
            if time.monotonic() - live.used >= idle_seconds:
                del self._recent[table_id]
        attended = [
            table.id
            for live in self._live.values()
            if (table := live.table).terms["listed"]
            and table.is_waiting
            and table.host.id in live.watchers.values()
        ]
        if attended:
            await self.store.run(lobby.advertise, attended)

    def stop(self) -> None:
        """Ends the clocks and the bots' turns. Requests that are under way can still finish."""
        self._is_stopping = True
        for task in self._tasks:
            task.cancel()
        for live in list(self._live.values()):
            live.silence()

    async def close(self) -> None:
        self.stop()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.store.close()

    def _spawn(
        self, work: Coroutine[Any, Any, None], table: Table | None = None
    ) -> asyncio.Task[None]:
        def finish(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                logs.log.error("A bug stopped a background task.", exc_info=error)

        with logs.working_on(partial(str, _place_of(table))):
            task = asyncio.create_task(work)
            task.add_done_callback(finish)
        self._tasks.add(task)
        return task

    async def _repeat(
        self, chore: Callable[[], Awaitable[None]], seconds: float, at_once: bool = False
    ) -> None:
        await asyncio.sleep(0 if at_once else seconds)
        while True:
            with suppress(Refusal), logs.bugs_logged("A bug interrupted a background task."):
                await chore()
            await asyncio.sleep(seconds)

    async def _take_pulse(self) -> None:
        self._now()

    def _now(self) -> float:
        """The time, by which no deadline has passed merely because the server was asleep."""
        now = time.time()
        gap, self._pulse = now - self._pulse, now
        if gap > PAUSE_SECONDS:
            self._resumed = now
            for live in list(self._live.values()):
                live.restart_clocks()
                if live.alarm:
                    self._wake(live)
        return now

    def _remember(self, live: LoadedTable) -> LoadedTable:
        live.used = time.monotonic()
        self._recent[live.table.id] = live
        self._recent.move_to_end(live.table.id)
        if len(self._recent) > TABLES_REMEMBERED:
            self._recent.popitem(last=False)
        return live

    async def _find(self, table_id: str) -> LoadedTable:
        """The table as this process last knew it."""
        if (live := self._live.get(table_id)) is None:
            is_id = re.fullmatch(r"[\w-]{1,64}", table_id, re.ASCII)
            if not is_id or (table := await self.store.read(tables.load, table_id)) is None:
                raise NoSuchTable
            live = self._live.setdefault(
                table_id, LoadedTable(replace(table, resumed=self._resumed))
            )
            self._wake(live)
        return self._remember(live)

    async def _current(self, table_id: str) -> LoadedTable:
        """News takes a moment to arrive, and a move acknowledged elsewhere must show at once."""
        live = await self._find(table_id)
        await self._refresh(live, await self.store.read(tables.revision, table_id))
        self._now()
        return live

    async def _refresh(self, live: LoadedTable, stored: int | None) -> None:
        if stored is None or stored > live.table.revision:
            async with live.lock:
                if stored is None or stored > live.table.revision:
                    await self._catch_up(live)

    async def _refresh_soon(self, live: LoadedTable, stored: int | None) -> None:
        with suppress(NoSuchTable):
            while True:
                with suppress(StorageFailed):
                    return await self._refresh(live, stored)
                await asyncio.sleep(RETRY_SECONDS)

    async def _refresh_all(self) -> None:
        watched = {table_id: live for table_id, live in self._live.items() if live.watchers}
        while watched:
            with suppress(StorageFailed):
                stored = await self.store.read(tables.revisions, list(watched))
                for table_id, live in watched.items():
                    await self._refresh_soon(live, stored.get(table_id))
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def _catch_up(self, live: LoadedTable) -> bool:
        """Whether there was anything new. The caller holds the lock."""
        known = live.table
        if (table := await self.store.read(tables.load, known.id, known)) is None:
            live.show(None)
            live.silence()
            self._recent.pop(known.id, None)
            self._live.pop(known.id, None)
            raise NoSuchTable
        if table.revision == known.revision:
            return False
        live.show(replace(table, resumed=known.resumed))
        self._wake(live)
        return True

    async def _commit(self, live: LoadedTable, request: Request) -> None:
        async with live.lock:
            try:
                while not await self._attempt(live, request):
                    pass
            except StorageFailed:
                live.restart_clocks()
                raise
            finally:
                self._wake(live)

    async def _attempt(self, live: LoadedTable, request: Request) -> bool:
        """False if the table had changed elsewhere, so that the request is to be judged again."""
        self._now()
        before = live.table
        try:
            after = request(before)
        except Refusal:
            if await self._catch_up(live):
                return False
            raise
        if after is before:
            return not await self._catch_up(live)
        after = replace(after, revision=before.revision + 1)
        if not await self.store.run(tables.save, before, after):
            await self._catch_up(live)
            return False
        live.show(after)
        is_reseated = (after.seats, after.status) != (before.seats, before.status)
        if is_reseated and after.follows and (earlier := self._live.get(after.follows)):
            # The table at which a rematch was offered shows how it stands.
            self._spawn(self._refresh_soon(earlier, None), earlier.table)
        return True

    async def _settled(self, live: LoadedTable) -> Table:
        if live.bots:
            await asyncio.wait([live.bots], timeout=BOTS_AWAITED_SECONDS)
        return live.table

    def _wake(self, live: LoadedTable, not_before: float = 0.0) -> None:
        """Starts the next automatic step, or sets the alarm for it."""
        live.silence()
        now = self._now()
        is_ended = self._is_stopping or live.table.id not in self._live
        if live.bots or is_ended or (due := automatic.next_due(live.table)) is None:
            return
        if (delay := max(due.at - now, not_before)) > 0:
            live.alarm = asyncio.get_running_loop().call_later(delay, self._wake, live)
        else:
            live.bots = self._spawn(self._act_automatically(live), live.table)

    async def _act_automatically(self, live: LoadedTable) -> None:
        pause = 0.0
        try:
            while due := self._overdue(live):
                seen = live.table
                text = await _move_for(seen, due)
                step = partial(automatic.carry_out, due=due, text=text, seen=seen.version)
                await self._commit(live, partial(step, now=time.time()))
        except (StorageFailed, NoSuchTable):
            pause = RETRY_SECONDS
        except Exception:
            # The next request to the table tries again.
            logs.log.exception("The computer could not move.")
            return
        finally:
            live.bots = None
        self._wake(live, pause)

    def _overdue(self, live: LoadedTable) -> automatic.DueStep | None:
        now = self._now()  # It may restart the clocks, so it comes first.
        due = automatic.next_due(live.table)
        return due if due and due.at <= now else None


def _place_of(table: Table | None) -> str:
    """Where a background task is at work, for the log."""
    if table is None:
        return "background"
    return f"background table={table.id}" + (f" room={table.room}" if table.room else "")


async def _move_for(table: Table, due: automatic.DueStep) -> str:
    """Bots think in threads. The house does not, so no window waits for one of them."""
    if due.kind != "move":
        return ""
    choose = partial(automatic.choose, table, due.seat, SystemRandom())
    return choose() if due.seat == HOUSE else await asyncio.to_thread(choose)
