"""Opening a table, filling its seats, playing at it, leaving it and playing again."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from typing import TypeVarTuple

from fewest.core.options import Given
from fewest.play import leaving, requests, seating, self_timing
from fewest.play.players import Player
from fewest.play.table import Table, open_table
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_view import TableSeen, view_table

Arguments = TypeVarTuple("Arguments")


def _new_id() -> str:
    return secrets.token_hex(8)


def new_table(host: Player, game: str, options: Given, seats: Sequence[str], games: int) -> Table:
    """Checks the terms and builds the table, which `TableService.add` then stores."""
    return open_table(_new_id(), host, game, options, seats, games, time.time())


class TableService:
    """Each request returns the table as its caller may see it, after any bots have replied."""

    def __init__(self, manager: TableManager) -> None:
        self._manager = manager

    async def add(self, table: Table) -> TableSeen:
        return view_table(await self._manager.add(table), table.host)

    async def view(
        self, table_id: str, player: Player | None, seat: int | None = None
    ) -> TableSeen:
        return view_table(await self._manager.get(table_id), player, seat)

    async def move(
        self, table_id: str, player: Player, move: str, version: int, seat: int | None = None
    ) -> TableSeen:
        def play(table: Table) -> Table:
            return requests.move(table, player, move, version, time.time(), seat)

        return view_table(await self._manager.change(table_id, play), player)

    async def undo(self, table_id: str, player: Player, version: int) -> TableSeen:
        return await self._apply(table_id, player, requests.undo, version)

    async def join(self, table_id: str, player: Player) -> TableSeen:
        return await self._apply(table_id, player, seating.join)

    async def seat_bot(self, table_id: str, player: Player, seat: int, level: str) -> TableSeen:
        return await self._apply(table_id, player, seating.seat_bot, seat, level)

    async def start(self, table_id: str, player: Player) -> TableSeen:
        return await self._apply(table_id, player, seating.start)

    async def remove(self, table_id: str, player: Player, seat: int) -> TableSeen:
        return await self._apply(table_id, player, leaving.remove, seat)

    async def resign(self, table_id: str, player: Player) -> TableSeen:
        return await self._apply(table_id, player, leaving.resign)

    async def call(self, table_id: str, player: Player) -> TableSeen:
        return await self._apply(table_id, player, leaving.call)

    async def answer_call(self, table_id: str, player: Player) -> TableSeen:
        return await self._apply(table_id, player, leaving.answer_call)

    async def time_own_windows(self, table_id: str, player: Player) -> TableSeen:
        return await self._apply(table_id, player, self_timing.turn_on)

    async def rematch(self, table_id: str, player: Player) -> TableSeen:
        """Offers a rematch or accepts the offer, and returns the new table."""
        now, change = time.time(), self._manager.change
        # The new table is stored together with the offer.
        old = await change(table_id, lambda t: seating.offer_rematch(t, player, _new_id(), now))
        new = await change(old.rematch or "", lambda t: seating.accept_rematch(t, old, player, now))
        return view_table(new, player)

    async def close(self, table_id: str, player: Player) -> None:
        """Deletes a table at which play has not begun."""
        table = await self._manager.get(table_id)
        requests.check_host(table, player, "close the table")
        self._manager.notify(await self._manager.storage.discard_table(table))
        if table.follows:
            # Reading the earlier table tells its watchers that the offer is gone.
            with suppress(requests.NotFound):
                await self._manager.get(table.follows)

    async def history(
        self, player: Player | None, is_over: bool, most: int, before: float = inf
    ) -> list[Table]:
        """The player's finished or unfinished tables, the latest first, for a page to sum up."""
        return await self._manager.storage.history(player, is_over, most, before) if player else []

    async def _apply(
        self,
        table_id: str,
        player: Player,
        step: Callable[[Table, Player, *Arguments, float], Table],
        *arguments: *Arguments,
    ) -> TableSeen:
        """Changes the table by one of `fewest.play`'s steps, which all take the time last."""
        table = await self._manager.change(
            table_id, lambda table: step(table, player, *arguments, time.time())
        )
        return view_table(table, player)
