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
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from fewest.core.messages import tr, trn
from fewest.core.refusals import Refusal
from fewest.play import automatic
from fewest.play.players import Player
from fewest.play.requests import NotFound, TooMany
from fewest.play.table import Table
from fewest.service import logs
from fewest.service.storage import StorageFailed, TableChange, TableStorage
from fewest.service.tables.bot_runner import BotRunner
from fewest.service.tables.loaded_table import UPDATES_QUEUED, LoadedTable, Updates
from fewest.service.tables.table_access import HostsRoom, check_access
from fewest.service.workers import CoachBusy

TABLE_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
SPECTATORS = 300
TABLES_REMEMBERED = 2_000
IDLE_SECONDS = 120.0
SWEEP_SECONDS = 15.0
BOTS_AWAITED_SECONDS = 5.0
RETRY_SECONDS = 2.0
HEARTBEAT_SECONDS = 0.5
PAUSE_SECONDS = 2.0
"""A gap this long between heartbeats means that the machine slept or the process was stopped."""

Step = Callable[[Table], Table]
Result = TypeVar("Result")


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__(tr("There is no such table."))


class TableManager:
    """Keeps a table in memory while a request, a watcher or a timer holds it, and a little longer.

    It must be made while the event loop runs. Without `bots`, bots think on that loop.
    """

    def __init__(self, storage: TableStorage, bots: BotRunner | None = None) -> None:
        self.storage, self._bots = storage, bots or BotRunner()
        self.on_game_end: list[Callable[[Table], None]] = []
        """Each is told of a game that ended through this process, once that is stored."""
        self.on_any_change: list[Callable[[], None]] = []
        self.hosts_room: HostsRoom | None = None
        self._loaded: WeakValueDictionary[str, LoadedTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, LoadedTable] = OrderedDict()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._resumed = self._last_beat = time.time()
        self._is_stopping = False
        self.repeat(self.evict_idle, SWEEP_SECONDS)
        self.repeat(self._heartbeat, HEARTBEAT_SECONDS)

    def __len__(self) -> int:
        return len(self._loaded)

    async def add(self, table: Table) -> Table:
        await self.storage.add_table(table)
        loaded = self._loaded.setdefault(table.id, LoadedTable(table))
        self._schedule(self._remember(loaded))
        return await self._after_bots(loaded)

    async def get(self, table_id: str) -> Table:
        return (await self._current(table_id)).table

    async def get_for(self, table_id: str, player: Player | None) -> Table:
        """The table, unless it is closed to this player."""
        table = await self.get(table_id)
        await check_access(self.storage, table, player, self.hosts_room)
        return table

    async def change(self, table_id: str, step: Step) -> Table:
        """Applies the step, and returns the table after the replies that bots make at once."""
        loaded = await self._find(table_id)
        await asyncio.shield(self._commit(loaded, step))
        return await self._after_bots(loaded)

    @asynccontextmanager
    async def watch(self, table_id: str, player: Player | None = None) -> AsyncIterator[Updates]:
        """Gives a queue that receives the table now, and again after every change."""
        loaded = await self._current(table_id)
        await check_access(self.storage, loaded.table, player, self.hosts_room)
        table = loaded.table
        is_spectator = player != table.host and not table.seats_of(player)
        if is_spectator and len(loaded.watchers) >= SPECTATORS:
            raise TooMany(
                trn(
                    "At most {count} person can watch a table.",
                    "At most {count} people can watch a table.",
                    SPECTATORS,
                )
            )
        updates: Updates = asyncio.Queue(UPDATES_QUEUED)
        updates.put_nowait(table)
        loaded.watchers[updates] = player.id if player else None
        try:
            yield updates
        finally:
            del loaded.watchers[updates]

    def notify(self, change: TableChange | None) -> None:
        """Catches up with what was stored elsewhere. None says that anything may have changed."""
        if change is None:
            for listener in self.on_any_change:
                listener()
            self.spawn(self._refresh_all())
            return
        loaded = self._loaded.get(change.table_id)
        if loaded and change.revision > loaded.table.revision:
            self.spawn(self._refresh_with_retries(loaded, change.revision), loaded.table)

    async def evict_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        for table_id, loaded in list(self._recent.items()):
            if time.monotonic() - loaded.used >= idle_seconds:
                del self._recent[table_id]

    def watched_by_host(self) -> list[Table]:
        loaded = self._loaded.values()
        return [one.table for one in loaded if one.table.host.id in one.watchers.values()]

    def repeat(
        self, chore: Callable[[], Awaitable[None]], seconds: float, at_once: bool = False
    ) -> None:
        """Runs the chore in the background at this interval, even after a failure, until `stop`."""

        async def keep_running() -> None:
            await asyncio.sleep(0 if at_once else seconds)
            while True:
                with suppress(Refusal), logs.bugs_logged("A bug interrupted a background task."):
                    await chore()
                await asyncio.sleep(seconds)

        self.spawn(keep_running())

    def stop(self) -> None:
        """Ends the clocks and the bots' turns. Requests that are under way can still finish."""
        self._is_stopping = True
        for task in self._tasks:
            task.cancel()
        for loaded in list(self._loaded.values()):
            loaded.cancel_timer()

    async def close(self) -> None:
        self.stop()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def spawn(
        self, work: Coroutine[Any, Any, Result], table: Table | None = None
    ) -> asyncio.Task[Result]:
        """Runs the work in the background until it ends or `stop` is called, and logs any bug."""

        def finish(task: asyncio.Task[Result]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                logs.log.error("A bug stopped a background task.", exc_info=error)

        with logs.working_on(partial(str, _place_of(table))):
            task = asyncio.create_task(work)
            task.add_done_callback(finish)
        self._tasks.add(task)
        return task

    async def _heartbeat(self) -> None:
        self._now()

    def _now(self) -> float:
        """The current time. After a pause it restarts the clocks, so that sleep costs no time."""
        now = time.time()
        gap, self._last_beat = now - self._last_beat, now
        if gap > PAUSE_SECONDS:
            self._resumed = now
            for loaded in list(self._loaded.values()):
                loaded.restart_clocks()
                if loaded.timer:
                    self._schedule(loaded)
        return now

    def _remember(self, loaded: LoadedTable) -> LoadedTable:
        loaded.used = time.monotonic()
        self._recent[loaded.table.id] = loaded
        self._recent.move_to_end(loaded.table.id)
        if len(self._recent) > TABLES_REMEMBERED:
            self._recent.popitem(last=False)
        return loaded

    async def _find(self, table_id: str) -> LoadedTable:
        """The table as this process last knew it."""
        if (loaded := self._loaded.get(table_id)) is None:
            is_id = TABLE_ID.fullmatch(table_id)
            if not is_id or (table := await self.storage.load_table(table_id)) is None:
                raise NoSuchTable
            table = replace(table, resumed=self._resumed)
            loaded = self._loaded.setdefault(table_id, LoadedTable(table))
            self._schedule(loaded)
        return self._remember(loaded)

    async def _current(self, table_id: str) -> LoadedTable:
        """The table as it is stored now. A notification from another process may be too late."""
        loaded = await self._find(table_id)
        await self._refresh(loaded, await self.storage.revision(table_id))
        self._now()
        return loaded

    async def _refresh(self, loaded: LoadedTable, stored: int | None) -> None:
        if stored is None or stored > loaded.table.revision:
            async with loaded.lock:
                if stored is None or stored > loaded.table.revision:
                    await self._catch_up(loaded)

    async def _refresh_with_retries(self, loaded: LoadedTable, stored: int | None) -> None:
        with suppress(NoSuchTable):
            while True:
                with suppress(StorageFailed):
                    return await self._refresh(loaded, stored)
                await asyncio.sleep(RETRY_SECONDS)

    async def _refresh_all(self) -> None:
        watched = {table_id: loaded for table_id, loaded in self._loaded.items() if loaded.watchers}
        while watched:
            with suppress(StorageFailed):
                stored = await self.storage.revisions(list(watched))
                for table_id, loaded in watched.items():
                    await self._refresh_with_retries(loaded, stored.get(table_id))
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def _catch_up(self, loaded: LoadedTable) -> bool:
        """Reloads the table, and says whether it had changed. The caller holds its lock."""
        known = loaded.table
        if (table := await self.storage.load_table(known.id, known)) is None:
            loaded.publish(None)
            loaded.cancel_timer()
            self._recent.pop(known.id, None)
            self._loaded.pop(known.id, None)
            raise NoSuchTable
        if table.revision == known.revision:
            return False
        loaded.publish(replace(table, resumed=known.resumed))
        self._schedule(loaded)
        return True

    async def _commit(self, loaded: LoadedTable, step: Step) -> None:
        async with loaded.lock:
            try:
                while not await self._attempt(loaded, step):
                    pass
            except StorageFailed:
                loaded.restart_clocks()
                raise
            finally:
                self._schedule(loaded)

    async def _attempt(self, loaded: LoadedTable, step: Step) -> bool:
        """Applies and stores the step. False asks for a retry, as the table changed elsewhere."""
        self._now()
        before = loaded.table
        try:
            after = step(before)
        except Refusal:
            if await self._catch_up(loaded):
                return False
            raise
        if after is before:
            return not await self._catch_up(loaded)
        after = replace(after, revision=before.revision + 1)
        if not await self.storage.save_table(before, after):
            await self._catch_up(loaded)
            return False
        loaded.publish(after)
        if len(after.match.finished) > len(before.match.finished) and not self._is_stopping:
            for listener in self.on_game_end:
                listener(after)
        is_reseated = (after.seats, after.status) != (before.seats, before.status)
        if is_reseated and after.follows and (earlier := self._loaded.get(after.follows)):
            # The table at which a rematch was offered shows how it stands.
            self.spawn(self._refresh_with_retries(earlier, None), earlier.table)
        return True

    async def _after_bots(self, loaded: LoadedTable) -> Table:
        if loaded.bot_task:
            await asyncio.wait([loaded.bot_task], timeout=BOTS_AWAITED_SECONDS)
        return loaded.table

    def _schedule(self, loaded: LoadedTable, not_before: float = 0.0) -> None:
        """Starts the next automatic step, or sets the timer for it."""
        loaded.cancel_timer()
        if loaded.bot_task and loaded.is_thinking and loaded.table.match.is_over:
            loaded.bot_task.cancel()
        now = self._now()
        is_ended = self._is_stopping or loaded.table.id not in self._loaded
        if loaded.bot_task or is_ended or (due := automatic.next_due(loaded.table)) is None:
            return
        if (delay := max(due.at - now, not_before)) > 0:
            loaded.timer = asyncio.get_running_loop().call_later(delay, self._schedule, loaded)
        else:
            loaded.bot_task = self.spawn(self._act_automatically(loaded), loaded.table)

    async def _act_automatically(self, loaded: LoadedTable) -> None:
        pause = 0.0
        try:
            while due := self._overdue(loaded):
                seen = loaded.table
                text = await self._choose_move(loaded, due)
                step = partial(automatic.carry_out, due=due, text=text, seen=seen.version)
                await self._commit(loaded, partial(step, now=time.time()))
        except (StorageFailed, NoSuchTable, CoachBusy):
            pause = RETRY_SECONDS
        except Exception:
            # The next request to the table tries again.
            logs.log.exception("The computer could not move.")
            return
        finally:
            loaded.bot_task = None
        self._schedule(loaded, pause)

    async def _choose_move(self, loaded: LoadedTable, due: automatic.DueStep) -> str:
        if due.kind != "move":
            return ""
        loaded.is_thinking = True
        try:
            return await self._bots.move(loaded.table, due.seat)
        finally:
            loaded.is_thinking = False

    def _overdue(self, loaded: LoadedTable) -> automatic.DueStep | None:
        now = self._now()  # It may restart the clocks, so it comes first.
        due = automatic.next_due(loaded.table)
        return due if due and due.at <= now else None


def _place_of(table: Table | None) -> str:
    """Names the place of a background task for the log."""
    if table is None:
        return "background"
    return f"background table={table.id}" + (f" room={table.room}" if table.room else "")
