"""Finding people to play with: the list of open tables, and the short codes."""

from dataclasses import dataclass

from fewest.core.messages import tr
from fewest.play import terms
from fewest.play.requests import NotFound
from fewest.play.table import Seat
from fewest.service.storage import LobbyStorage
from fewest.service.tables.table_manager import TableManager


@dataclass
class OpenTable:
    id: str
    game: str
    title: str
    host: str
    terms: list[str]
    seats: int
    open: int


def _found(found: str | None, refusal: str) -> str:
    if found is None:
        raise NotFound(refusal)
    return found


class LobbyService:
    def __init__(self, storage: LobbyStorage, tables: TableManager) -> None:
        self._storage, self._tables = storage, tables

    async def open_tables(self) -> list[OpenTable]:
        return [
            OpenTable(
                id=table.id,
                game=table.match.game.id,
                title=table.match.game.title,
                host=table.host.name,
                terms=terms.in_words(table.match, table.terms),
                seats=len(table.seats),
                open=table.seats.count(Seat()),
            )
            for table in await self._storage.open_tables()
        ]

    async def advertise(self) -> None:
        """Keeps a listed table in the lobby for as long as its host is waiting at it."""
        attended = self._tables.watched_by_host()
        if listed := [table.id for table in attended if table.terms["listed"] and table.is_waiting]:
            await self._storage.advertise(listed)

    async def code_of(self, table_id: str) -> str | None:
        return await self._storage.code_of((await self._tables.get(table_id)).id)

    async def table_with_code(self, code: str) -> str:
        refusal = tr("No table has this code. Check it with your host.")
        return _found(await self._storage.table_with_code(code), refusal)

    async def room_with_code(self, code: str) -> str:
        refusal = tr("No room has this code. Check it with your host.")
        return _found(await self._storage.room_with_code(code), refusal)

    async def page_with_code(self, code: str) -> str:
        """The address of the room or the table that has this code."""
        if room := await self._storage.room_with_code(code):
            return f"/rooms/{room}"
        refusal = tr("No table or room has this code. Check it with your host.")
        return f"/tables/{_found(await self._storage.table_with_code(code), refusal)}"
