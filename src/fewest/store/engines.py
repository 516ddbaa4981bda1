"""Reaches a SQLite file or a PostgreSQL server, and gives both the same transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from fewest.core.messages import tr
from fewest.core.refusals import Unreadable, quoted

POSTGRESQL_CONNECTIONS = 8
OLDEST_SQLITE = (3, 35)
"""The first version that has RETURNING."""
# A server that has stopped answering must become a refusal, not a wait without end.
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}


def locate(where: str | None) -> URL:
    """Reads a path or a URL. The default is a file in the user's data folder."""
    if where is None:
        where = str(user_data_path("fewest", appauthor=False) / "fewest.db")
    elif "://" in where:
        try:
            url = make_url(where)
        except (ArgumentError, ValueError):
            raise Unreadable(
                tr("The database URL cannot be read; write postgresql://USER@HOST/NAME.")
            ) from None
        if (kind := url.get_backend_name()) in ("postgresql", "postgres"):
            if url.password and "@" in f"{url.host}{url.database}":
                # The rest of the password would be taken for the host, and so shown in errors.
                raise Unreadable(tr("In the database URL, write each @ of the password as %40."))
            return url.set(drivername="postgresql", query={**_TIMEOUTS, **url.query})
        if kind != "sqlite":
            raise Unreadable(
                tr("The database must be SQLite or PostgreSQL, not {kind}.", kind=quoted(kind))
            )
        where = url.database or ""
    if where in ("", ":memory:"):
        raise Unreadable(tr("The database must be a file, since every move is stored."))
    return URL.create("sqlite", database=str(Path(where).expanduser()))


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def shown(url: URL) -> str:
    """The database's name in a message, with no password."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}))


def cause_of(error: DBAPIError) -> str:
    """The first line of the driver's message. Later lines can quote the data."""
    return str(error.orig).strip().partition("\n")[0].rstrip(".")


def engine_for(url: URL) -> Engine:
    if file_of(url):
        _check_sqlite_version()
        engine = create_engine(url, hide_parameters=True)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    if find_spec("psycopg") is None:
        raise Unreadable(
            tr("A PostgreSQL database needs its driver: pip install 'psycopg[binary]'.")
        )
    return create_engine(
        url.set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        pool_size=POSTGRESQL_CONNECTIONS,
        pool_pre_ping=True,
    )


def _check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed, found = (
            ".".join(map(str, version)) for version in (OLDEST_SQLITE, sqlite3.sqlite_version_info)
        )
        raise Unreadable(
            tr(
                "Fewest needs SQLite {needed} or later, and this Python has {found}. Install a "
                "newer Python or SQLite, or use a PostgreSQL database.",
                needed=needed,
                found=found,
            )
        )


def _prepare_sqlite(connection: Any, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # An acknowledged move survives a power cut too.
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS an ordinary flush stops at the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA secure_delete = ON")


def empty_write_ahead_log(connection: Connection, wait_ms: int) -> None:
    """Moves SQLite's `-wal` file into the database and empties it, unless a reader still needs it.

    That file keeps earlier copies of each page, and so of rows that have been deleted since.
    """
    usual = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
    try:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {wait_ms}")
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual}")
        connection.commit()


def is_sqlite(connection: Connection | Engine) -> bool:
    return connection.dialect.name == "sqlite"


@contextmanager
def writing(connection: Connection) -> Iterator[Connection]:
    """A transaction in which every statement is committed, or none is."""
    with connection.begin():
        if is_sqlite(connection):
            # Left to itself the driver begins late, and commits each CREATE TABLE alone.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    """A transaction in which every query sees the database as it was at one moment."""
    with engine.connect() as connection:
        if is_sqlite(connection):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection
        # A rollback would make the PostgreSQL driver forget its prepared statements.
        connection.commit()


@contextmanager
def failures_explained(url: URL) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unreadable(
            tr(
                "Cannot create the database {database}: {cause}.",
                database=shown(url),
                cause=error.strerror,
            )
        ) from None
    except DBAPIError as error:
        raise Unreadable(
            tr(
                "Cannot use the database {database}: {cause}.",
                database=shown(url),
                cause=cause_of(error),
            )
        ) from None
