"""Tells a server process what other processes have stored.

PostgreSQL names each changed table through LISTEN/NOTIFY. SQLite can only say that someone
else has written, which is enough for the operator's commands.
"""

import asyncio
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

from sqlalchemy import Connection, Engine, func, select

from fewest.service.logs import log
from fewest.service.storage import StorageFailed, TableChange
from fewest.store import engines
from fewest.store.transactions import Store

CHANNEL = "fewest"
POLL_SECONDS = 0.5


Listener = Callable[[TableChange | None], None]
"""A listener is given None when anything may have changed, players included."""


def announce(connection: Connection, change: TableChange | None = None) -> None:
    """Notifies the other processes when the transaction commits."""
    if not engines.is_sqlite(connection):
        payload = f"{change.table_id} {change.revision}" if change else ""
        connection.execute(select(func.pg_notify(CHANNEL, payload)))


def announce_all(connection: Connection, revisions: Iterable[tuple[str, int]]) -> list[TableChange]:
    changes = [TableChange(table_id, revision) for table_id, revision in revisions]
    for change in changes:
        announce(connection, change)
    return changes


async def follow(store: Store, listener: Listener) -> None:
    """Passes other processes' changes to the listener, until it is cancelled."""
    if engines.is_sqlite(store.engine):
        return await _poll(store, listener)
    loop, stop = asyncio.get_running_loop(), threading.Event()

    def hand_over(change: TableChange | None) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(listener, change)

    threading.Thread(target=_listen, args=(store.engine, hand_over, stop), daemon=True).start()
    try:
        await asyncio.Event().wait()
    finally:
        stop.set()


def _foreign_commits(connection: Connection) -> object:
    return connection.exec_driver_sql("PRAGMA data_version").scalar()


async def _poll(store: Store, listener: Listener) -> None:
    seen = None
    while True:
        with suppress(StorageFailed):
            # Only the connection that writes can tell the commits of others from its own.
            if seen != (seen := await store.run(_foreign_commits)):
                listener(None)
        await asyncio.sleep(POLL_SECONDS)


def _listen(engine: Engine, listener: Listener, stop: threading.Event) -> None:
    import psycopg

    _, settings = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(autocommit=True, **settings) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                # What was announced while there was no connection is not sent again.
                listener(None)
                while not stop.is_set():
                    for notice in connection.notifies(timeout=POLL_SECONDS):
                        table_id, _, revision = notice.payload.partition(" ")
                        listener(
                            TableChange(table_id, int(revision)) if revision.isdecimal() else None
                        )
        except psycopg.Error as error:
            log.error("The database sends no news of other processes: %s.", type(error).__name__)
        except Exception:
            log.exception("A bug interrupted the news of other processes.")
        stop.wait(POLL_SECONDS)
