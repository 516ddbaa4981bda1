"""Runs transactions on threads of their own, so that the event loop never waits for a disk."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

from fewest.core.messages import joined, tr
from fewest.play.requests import Stale
from fewest.service.logs import log
from fewest.service.storage import StorageFailed
from fewest.store import engines
from fewest.store.schema import site

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Work = Callable[[Connection], Any]

SQLITE_READERS = 2
DEADLOCK_RETRIES = 3
DEADLOCK_DETECTED = "40P01"
READERS_AWAITED_MS = 500
"""How long every move may be held up so that deleted rows can be erased."""


class Store:
    """Runs a function that takes a connection, in a transaction that writes or one that reads."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        with engines.reading(engine) as connection:
            identity = connection.execute(select(site)).one()
        self.site_id: str = identity.id
        self.salt: str = identity.salt
        self._sqlite_writer = _SqliteWriter(engine) if engines.is_sqlite(engine) else None
        threads = SQLITE_READERS if self._sqlite_writer else engines.POSTGRESQL_CONNECTIONS
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="store")

    async def run(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        """Returns once the work is committed. Work that was rolled back may be run again."""

        def bound(connection: Connection) -> Result:
            return work(connection, *arguments, **named)

        def alone(retries: int = DEADLOCK_RETRIES) -> Result:
            try:
                with self.engine.begin() as connection:
                    return bound(connection)
            except DBAPIError as error:
                # PostgreSQL ends a deadlock by rolling one side back, so the other gets through.
                if not retries or getattr(error.orig, "sqlstate", None) != DEADLOCK_DETECTED:
                    raise
            return alone(retries - 1)

        with self._failures_explained():
            if self._sqlite_writer is None:
                return await asyncio.wrap_future(self._threads.submit(alone))
            result: Result = await self._sqlite_writer.submit(bound)
            return result

    async def read(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        """Runs work that changes nothing, on a snapshot, so that it holds up no move."""

        def snapshot() -> Result:
            with engines.reading(self.engine) as connection:
                return work(connection, *arguments, **named)

        with self._failures_explained(is_reading=True):
            return await asyncio.wrap_future(self._threads.submit(snapshot))

    async def erase_traces(self) -> None:
        """Removes the copies of deleted and overwritten rows from SQLite's files.

        A long read, such as a backup, or a full disk leaves them for the next call.
        """
        if self._sqlite_writer:
            with suppress(StorageFailed), self._failures_explained():
                await self._sqlite_writer.empty_log()

    def close(self) -> None:
        if self._sqlite_writer:
            self._sqlite_writer.close()
        self._threads.shutdown()
        self.engine.dispose()

    @contextmanager
    def _failures_explained(self, is_reading: bool = False) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise Stale(tr("Another change was stored first; try again.")) from None
        except DBAPIError as error:
            # The driver's words can name hosts and users, so only the operator gets them.
            cause = engines.cause_of(error)
            if isinstance(error, DataError | ProgrammingError):
                # This is a bug, and even the first line of its message can quote the data.
                log.exception("The database refused a statement.")
            else:
                log.error("The database failed: %s.", cause)
            is_disk = any(sign in cause.lower() for sign in ("disk", "no space"))
            comfort = tr("Earlier moves are safe; try again soon.")
            raise StorageFailed(joined([_failure(is_reading, is_disk), comfort])) from None


def _failure(is_reading: bool, is_disk: bool) -> str:
    if is_reading and is_disk:
        return tr("That could not be read, because the server's disk is full or failing.")
    if is_reading:
        return tr("That could not be read, because the server's database does not answer.")
    if is_disk:
        return tr("That could not be stored, because the server's disk is full or failing.")
    return tr("That could not be stored, because the server's database does not answer.")


class _SqliteWriter:
    """SQLite has one writer at a time, so all the work that is waiting shares one disk flush."""

    def __init__(self, engine: Engine) -> None:
        self._connection = engine.connect()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store-writer")
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def submit(self, work: Work) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((work, future))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return future

    async def empty_log(self) -> None:
        """Empties the write-ahead log on the writer's thread, and so between two transactions."""
        empty = engines.empty_write_ahead_log
        await asyncio.wrap_future(self._thread.submit(empty, self._connection, READERS_AWAITED_MS))

    def close(self) -> None:
        self._waiting.clear()
        self._thread.shutdown()
        self._connection.close()

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                job = self._thread.submit(self._commit, [work for work, _ in batch])
                for (_, future), outcome in zip(batch, await asyncio.wrap_future(job), strict=True):
                    failed = isinstance(outcome, Exception)
                    if not future.cancelled():
                        (future.set_exception if failed else future.set_result)(outcome)
        finally:
            self._flushing = None

    def _commit(self, batch: list[Work]) -> list[Any]:
        """Returns each result or exception. After a failure, each work runs again by itself."""
        try:
            with engines.writing(self._connection) as connection:
                return [work(connection) for work in batch]
        except Exception as error:
            is_locked_out = "database is locked" in str(error)
            if len(batch) == 1 or is_locked_out:
                return [error] * len(batch)
        return [self._commit([work])[0] for work in batch]
