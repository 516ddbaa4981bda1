"""One table in memory, with those who watch it."""

import asyncio
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from fewest.play.table import Table

UPDATES_QUEUED = 64

Updates = asyncio.Queue[Table | None]
"""None says that the table has been deleted."""

Update = TypeVar("Update")


def broadcast(watchers: Iterable[asyncio.Queue[Update]], update: Update) -> None:
    for updates in watchers:
        if updates.full():
            updates.get_nowait()  # each update is whole, so a slow watcher may skip some
        updates.put_nowait(update)


@dataclass(eq=False)
class Live:
    table: Table
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: dict[Updates, str | None] = field(default_factory=dict)
    """With the id of each one's player."""
    bots: asyncio.Task[None] | None = None
    alarm: asyncio.TimerHandle | None = None
    used: float = field(default_factory=time.monotonic)

    def show(self, table: Table | None) -> None:
        self.table = table or self.table
        broadcast(self.watchers, table)

    def restart_clocks(self) -> None:
        """Nobody could move while the database failed, so that time counts against nobody."""
        self.table = replace(self.table, resumed=time.time())

    def silence(self) -> None:
        if self.alarm:
            self.alarm.cancel()
            self.alarm = None
