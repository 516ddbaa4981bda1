"""The tables in the browser's store."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import NoReturn

from fewest import games
from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.play.players import Player
from fewest.play.requests import NotFound, Stale
from fewest.play.table import ChatLine, Table
from fewest.service.storage import GameNotInstalled, PlayHasBegun
from fewest.static_site.worker.key_value import KeyValueStore
from fewest.static_site.worker.storage import table_records
from fewest.static_site.worker.storage.entries import Transaction, transact
from fewest.static_site.worker.storage.formats import PREVIEW_PREFIX, SUMMARY, TABLE
from fewest.static_site.worker.storage.table_records import PLAYER, Record

Preview = Callable[[Table], str | None]


class DamagedTable(NotFound):
    """To the service it is a table that is gone, so lists and progress carry on without it."""

    def __init__(self) -> None:
        super().__init__(
            tr("What this browser stored of this game is damaged, so it cannot be opened.")
        )


class NeedsServer(Illegal):
    def __init__(self, what: str) -> None:
        super().__init__(
            tr("{what} needs a Fewest server, and this site runs in your browser alone.", what=what)
        )


class BrowserTables:
    def __init__(self, store: KeyValueStore, preview: Preview | None = None) -> None:
        self._store, self._preview = store, preview
        self._damaged: set[tuple[str, int | None]] = set()
        """The id and revision of each table that failed to load. Its summary may be sound."""

    async def add_table(self, table: Table, /) -> None:
        if table.host != PLAYER or any(table.crew(seat) != (PLAYER,) for seat in table.people):
            raise NeedsServer(tr("Playing at another device"))

        async def add(transaction: Transaction) -> None:
            if await transaction.get(TABLE, table.id):
                raise Stale(tr("Another table has this id; try again."))
            self._put(transaction, table, table_records.record_of(table, table.id, 0))

        await transact(self._store, add)

    async def load_table(self, table_id: str, known: Table | None = None, /) -> Table | None:
        text = await self._store.get(TABLE.prefix + table_id)
        if record := TABLE.read(text):
            if record["game"] not in games.manifests():
                raise GameNotInstalled(record["game"])
            with suppress(ValueError, LookupError):  # A log that the rules cannot replay.
                return table_records.replayed(table_id, record, known)
        self._damaged.add((table_id, await self.revision(table_id)))
        if text is None:
            return None
        raise DamagedTable

    async def save_table(self, before: Table, after: Table, /) -> bool:
        if after.rematch:
            raise NeedsServer(tr("Offering a rematch"))
        if after.chat != before.chat:
            raise NeedsServer(tr("Chat"))

        async def save(transaction: Transaction) -> bool:
            # The summary is read so that one of a newer format is never overwritten.
            await transaction.get(SUMMARY, after.id)
            stored = await transaction.get(TABLE, after.id)
            if stored is None or stored["revision"] != before.revision:
                return False
            if len(stored["log"]) != before.version or not table_records.leads_to(before, stored):
                raise Stale(tr("This game was replaced by an imported one. Reload the page."))
            earned = stored["points"] + table_records.points_for(before, after)
            self._put(transaction, after, table_records.record_of(after, stored["origin"], earned))
            return True

        return await transact(self._store, save)

    def _put(self, transaction: Transaction, table: Table, record: Record) -> None:
        table_records.put_record(transaction, table.id, record)
        transaction.changes[PREVIEW_PREFIX + table.id] = (
            self._preview(table) if self._preview else None
        )

    async def _require_table(self, transaction: Transaction, table_id: str) -> None:
        """Keeps work that ends after an erasure from leaving anything behind."""
        if not (await transaction.get(SUMMARY, table_id) or await transaction.get(TABLE, table_id)):
            raise Stale(tr("This game has been erased."))

    async def revision(self, table_id: str, /) -> int | None:
        found = await SUMMARY.get(self._store, table_id) or await TABLE.get(self._store, table_id)
        return found["revision"] if found else None

    async def revisions(self, table_ids: Collection[str], /) -> dict[str, int]:
        summaries = await self._summaries(table_ids)
        return {table_id: summary["revision"] for table_id, summary in summaries.items()}

    async def history(
        self, player: Player, is_over: bool, most: int, before: float, /
    ) -> list[Table]:
        ids, found = await self._latest(is_over, before), list[Table]()
        while ids and (wanted := most - len(found)) > 0:
            some, ids = ids[:wanted], ids[wanted:]
            found += filter(None, await asyncio.gather(*map(self._load_if_sound, some)))
        return found

    async def _load_if_sound(self, table_id: str) -> Table | None:
        try:
            return await self.load_table(table_id)
        except NotFound:
            return None

    async def _latest(self, is_over: bool, before: float = float("inf")) -> list[str]:
        """The ids of the finished or unfinished tables, the latest played first."""
        listed = {
            table_id: summary["changed"]
            for table_id, summary in (await self._summaries()).items()
            if (summary["status"] == "over") == is_over
            and summary["changed"] < before
            and summary["game"] in games.manifests()
            and (table_id, summary["revision"]) not in self._damaged
        }
        return sorted(listed, key=listed.__getitem__, reverse=True)

    async def _summaries(self, table_ids: Collection[str] | None = None) -> dict[str, Record]:
        """The summaries of these tables, or of all. A damaged one is made again from its table."""
        texts = await self._store.scan(SUMMARY.prefix)
        if table_ids is not None:
            keys = (SUMMARY.prefix + table_id for table_id in table_ids)
            texts = {key: texts[key] for key in keys if key in texts}
        found = {}
        for table_id, summary in SUMMARY.read_all(texts).items():
            if summary:
                found[table_id] = summary
            elif record := await TABLE.get(self._store, table_id):
                found[table_id] = table_records.summarised(record)
        return found

    async def discard_table(self, table: Table, /) -> NoReturn:
        raise PlayHasBegun  # No seat is ever open here, so play begins at once.

    async def messages_before(self, table_id: str, number: int, /) -> Sequence[ChatLine]:
        raise NeedsServer(tr("Chat"))

    async def report_message(self, table_id: str, reporter: Player, number: int, /) -> None:
        raise NeedsServer(tr("Reporting a message"))

    async def report_name(self, table_id: str, reporter: Player, reported: Player, /) -> None:
        raise NeedsServer(tr("Reporting a name"))
