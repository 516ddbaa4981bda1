"""Opens the database, brings it up to date, and refuses one that it might harm."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, update
from sqlalchemy.exc import ArgumentError, DBAPIError

from fewest.core.refusals import Unreadable
from fewest.store import schema

MIGRATIONS = Path(__file__).with_name("migrations")


def open_database(where: str | None = None) -> Engine:
    """`where` is a path or a `sqlite:///` URL; the default is in the user's data folder."""
    path = _path(where)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        engine = create_engine(URL.create("sqlite", database=str(path)))
        event.listen(engine, "connect", _prepare)
        try:
            with engine.connect() as connection:
                _migrate(connection, path)
        except BaseException:
            engine.dispose()
            raise
    except OSError as error:
        raise Unreadable(f"Cannot create the database {path}: {error.strerror}.") from None
    except DBAPIError as error:
        raise Unreadable(f"Cannot use the database {path}: {error.orig}.") from None
    return engine


def _path(where: str | None) -> Path:
    if where is None:
        return user_data_path("fewest", appauthor=False) / "fewest.db"
    if "://" in where:
        try:
            url = make_url(where)
        except (ArgumentError, ValueError):
            raise Unreadable("The database URL cannot be read; write sqlite:///PATH.") from None
        if url.get_backend_name() != "sqlite":
            raise Unreadable(f"The database must be SQLite, not {url.get_backend_name()}.")
        where = url.database or ""
    if where in ("", ":memory:"):
        raise Unreadable("The database must be a file, since every move is stored.")
    return Path(where).expanduser()


def _prepare(connection: Any, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # An acknowledged move survives a power cut too.
    connection.execute("PRAGMA synchronous = FULL")


def _migrate(connection: Connection, path: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    names = inspect(connection).get_table_names()
    if names and (found is None or schema.site.name not in names):
        raise Unreadable(f"{path} belongs to another program; it was left untouched.")
    if found is not None and found not in known:
        raise Unreadable(f"{path} was written by a newer Fewest; it was left untouched.")

    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    # The driver would commit each CREATE TABLE alone, and a crash would leave half a schema.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, "head")
    # A read-only file should fail now, not at the first move.
    connection.execute(update(schema.site).values(id=schema.site.c.id))
    connection.commit()
