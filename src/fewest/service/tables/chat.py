"""Talking at a table, and reporting someone to the operator."""

import time

from fewest.core.refusals import Illegal, Unreadable
from fewest.play import chat, seating
from fewest.play.players import Player
from fewest.service.storage import ChatStorage
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_view import ChatSeen, TableSeen, view_chat, view_table


class ChatService:
    def __init__(self, storage: ChatStorage, tables: TableManager) -> None:
        self._storage, self._tables = storage, tables

    async def say(self, table_id: str, player: Player, text: str) -> TableSeen:
        table = await self._tables.change(
            table_id, lambda table: chat.say(table, player, text, time.time())
        )
        return view_table(table, player)

    async def set_mode(self, table_id: str, player: Player, mode: str) -> TableSeen:
        table = await self._tables.change(table_id, lambda t: chat.set_mode(t, player, mode))
        return view_table(table, player)

    async def earlier(self, table_id: str, player: Player | None, before: int) -> ChatSeen:
        table = await self._tables.get(table_id)
        return view_chat(table, player, await self._storage.messages_before(table.id, before))

    async def report(
        self, table_id: str, player: Player, message: int | None, seat: int | None
    ) -> None:
        """Reports either a chat message, or the nickname of the person in a seat."""
        table = await self._tables.get(table_id)
        if message is not None and seat is None:
            await self._storage.report_message(table.id, player, message)
        elif seat is not None and message is None:
            if table.room:
                raise Illegal("The names in a room are its host's to change, so tell the host.")
            if (reported := seating.seat_at(table, seat).player) is None:
                raise Illegal("There is no person in that seat.")
            await self._storage.report_name(table.id, player, reported)
        else:
            raise Unreadable("A report names either a message or a seat.")
