"""One table in memory, with its lock, its timer and those who watch it."""

import asyncio
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from fewest.play import automatic
from fewest.play.table import Table

UPDATES_QUEUED = 64

Updates = asyncio.Queue[Table | None]
"""The table after each change. None says that the table has been deleted."""

Update = TypeVar("Update")


def broadcast(watchers: Iterable[asyncio.Queue[Update]], update: Update) -> None:
    for updates in watchers:
        if updates.full():
            updates.get_nowait()  # each update is whole, so a slow watcher may skip some
        updates.put_nowait(update)


@dataclass(eq=False)
class LoadedTable:
    table: Table
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: dict[Updates, str | None] = field(default_factory=dict)
    """Each watcher's queue, and the id of its player if it has one."""
    bot_task: asyncio.Task[None] | None = None
    is_thinking: bool = False
    """Whether that task waits for a bot to choose its move."""
    timer: asyncio.TimerHandle | None = None
    used: float = field(default_factory=time.monotonic)

    def publish(self, table: Table | None) -> None:
        if table and table.resumed < self.table.resumed:
            # The clocks were restarted while this change was being stored.
            table = replace(table, resumed=self.table.resumed)
        self.table = table or self.table
        broadcast(self.watchers, table)

    def restart_clocks(self) -> None:
        """Starts the clocks afresh, since nobody could move while the server was away."""
        due = automatic.next_due(self.table)
        self.table = replace(self.table, resumed=time.time())
        if automatic.next_due(self.table) != due:
            broadcast(self.watchers, self.table)

    def cancel_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None
