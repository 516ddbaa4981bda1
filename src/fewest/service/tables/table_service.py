"""The requests to a table: opening it, playing and talking at it, and playing again."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from typing import TypeVarTuple

from fewest.core.messages import tr
from fewest.core.options import Given
from fewest.core.refusals import Illegal, Unreadable
from fewest.play import chat, requests, seating
from fewest.play.players import Player
from fewest.play.table import Table, open_table
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_view import ChatSeen, TableSeen, view_chat, view_table

Arguments = TypeVarTuple("Arguments")


def _new_id() -> str:
    return secrets.token_hex(8)


def new_table(host: Player, game: str, options: Given, seats: Sequence[str], games: int) -> Table:
    """Checks the terms and builds the table, which `TableService.add` then stores."""
    return open_table(_new_id(), host, game, options, seats, games, time.time())


class TableService:
    """Each request returns the table as its caller may see it, after any bots have replied."""

    def __init__(self, manager: TableManager) -> None:
        self._manager, self._storage = manager, manager.storage

    async def add(self, table: Table) -> TableSeen:
        return view_table(await self._manager.add(table), table.host)

    async def view(
        self, table_id: str, player: Player | None, seat: int | None = None
    ) -> TableSeen:
        return view_table(await self._manager.get_for(table_id, player), player, seat)

    async def apply(
        self,
        table_id: str,
        player: Player,
        step: Callable[[Table, Player, *Arguments, float], Table],
        *arguments: *Arguments,
    ) -> TableSeen:
        """Changes the table by one of `fewest.play`'s steps, which takes the time last."""
        table = await self._manager.change(
            table_id, lambda table: step(table, player, *arguments, time.time())
        )
        return view_table(table, player)

    async def move(
        self, table_id: str, player: Player, move: str, version: int, seat: int | None = None
    ) -> TableSeen:
        def play(table: Table) -> Table:
            return requests.move(table, player, move, version, time.time(), seat)

        return view_table(await self._manager.change(table_id, play), player)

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
        requests.check_host(table, player, tr("Only the host can close the table."))
        self._manager.notify(await self._storage.discard_table(table))
        if table.follows:
            # Reading the earlier table tells its watchers that the offer is gone.
            with suppress(requests.NotFound):
                await self._manager.get(table.follows)

    async def history(
        self, player: Player | None, is_over: bool, most: int, before: float = inf
    ) -> list[Table]:
        """The player's finished or unfinished tables, the latest first, for a page to sum up."""
        return await self._storage.history(player, is_over, most, before) if player else []

    async def set_chat_mode(self, table_id: str, player: Player, mode: str) -> TableSeen:
        table = await self._manager.change(table_id, lambda t: chat.set_mode(t, player, mode))
        return view_table(table, player)

    async def earlier_chat(self, table_id: str, player: Player | None, before: int) -> ChatSeen:
        table = await self._manager.get_for(table_id, player)
        return view_chat(table, player, await self._storage.messages_before(table.id, before))

    async def report(
        self, table_id: str, player: Player, message: int | None, seat: int | None
    ) -> None:
        """Reports either a chat message, or the nickname of the person in a seat."""
        table = await self._manager.get_for(table_id, player)
        if message is not None and seat is None:
            await self._storage.report_message(table.id, player, message)
        elif seat is not None and message is None:
            if table.room:
                raise Illegal(tr("The names in a room are its host's to change, so tell the host."))
            if (reported := seating.seat_at(table, seat).player) is None:
                raise Illegal(tr("There is no person in that seat."))
            await self._storage.report_name(table.id, player, reported)
        else:
            raise Unreadable(tr("A report names either a message or a seat."))
