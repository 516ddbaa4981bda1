"""What a player may do with their own data: change their name, export it all, or delete it."""

import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from fewest.play import leaving
from fewest.play.players import Player
from fewest.play.requests import NotFound
from fewest.rooms import joining
from fewest.service.rooms.homework_service import HomeworkService
from fewest.service.rooms.room_manager import RoomManager
from fewest.service.rooms.room_view import view_room
from fewest.service.storage import PlayerStorage
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_view import TableSeen, view_table

_EXPORTED_OF_A_ROOM = ("id", "title", "hosting", "you", "orders")


class PlayerService:
    def __init__(
        self,
        storage: PlayerStorage,
        tables: TableManager,
        rooms: RoomManager,
        homework: HomeworkService,
    ) -> None:
        self._homework = homework
        self._storage, self._tables, self._rooms = storage, tables, rooms

    async def rename(self, player: Player, name: str) -> None:
        await self._storage.rename_player(player, name)
        self._tables.notify(None)

    async def erase(self, player: Player) -> None:
        """Resigns the player's matches, and deletes them and the rooms that only they host."""
        for room_id, _, hosted in await self._rooms.storage.rooms_of(player):
            with suppress(NotFound):
                room = await self._rooms.change(room_id, lambda room: joining.forget(room, player))
                if hosted and not room.hosts:
                    await self._rooms.discard(room_id)
        for table_id in await self._storage.table_ids_of(player, unfinished=True):
            with suppress(NotFound):
                await self._tables.change(table_id, lambda t: leaving.leave(t, player, time.time()))
        await self._storage.erase_player(player)
        self._tables.notify(None)

    async def export(self, player: Player) -> tuple[dict[str, Any], AsyncIterator[TableSeen]]:
        """The player's records, and their tables, which are loaded one at a time."""
        records = {"format": 1, **await self._storage.records_of(player), "rooms": []}
        for room_id, _, _ in await self._rooms.storage.rooms_of(player):
            seen = asdict(view_room(room := await self._rooms.get(room_id), player))
            work = [asdict(one) for one in await self._homework.all_own_work(room, player)]
            records["rooms"].append(
                {name: seen[name] for name in _EXPORTED_OF_A_ROOM} | {"work": work}
            )
        tables = (
            view_table(table, player)
            for table_id in await self._storage.table_ids_of(player)
            if (table := await self._tables.storage.load_table(table_id))
        )
        return records, tables
