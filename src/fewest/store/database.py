"""Opens the database, brings it up to date, and refuses one that it might harm."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, func, inspect, select, update

from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.store import engines, schema

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = int.from_bytes(b"fewest")


def open_database(where: str | None = None, create: bool = True) -> Engine:
    url = engines.locate(where)
    engine = engines.engine_for(url)
    try:
        with engines.failures_explained(url):
            if not create:
                existing_format(engine)
            elif path := engines.file_of(url):
                path.parent.mkdir(parents=True, exist_ok=True)
            with engine.connect() as connection:
                _bring_up_to_date(connection)
    except BaseException:
        engine.dispose()
        raise
    return engine


def existing_format(engine: Engine) -> str:
    """The database's format. One that does not exist is refused, and is not created."""
    if (path := engines.file_of(engine.url)) is None or path.exists():
        with engines.reading(engine) as connection:
            if found := format_of(connection):
                return found
    raise Unreadable(
        tr("There is no Fewest database at {database}.", database=engines.shown(engine.url))
    )


def format_of(connection: Connection) -> str | None:
    """The database's latest migration, or None if it is empty. A foreign one is refused."""
    url: URL = connection.engine.url
    found = MigrationContext.configure(connection).get_current_revision()
    names = inspect(connection).get_table_names()
    scripts = ScriptDirectory.from_config(_config(connection)).walk_revisions()
    if names and (found is None or schema.site.name not in names):
        raise Unreadable(
            tr(
                "The database {database} belongs to another program; it was left untouched.",
                database=engines.shown(url),
            )
        )
    if found is not None and found not in {script.revision for script in scripts}:
        raise Unreadable(
            tr(
                "The database {database} was written by a newer Fewest; it was left untouched.",
                database=engines.shown(url),
            )
        )
    return found


def migrate(connection: Connection, target: str = "head") -> None:
    command.upgrade(_config(connection), target)


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _bring_up_to_date(connection: Connection) -> None:
    if engines.is_sqlite(connection):
        with engines.reading(connection.engine) as snapshot:
            format_of(snapshot)
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        connection.commit()
    with engines.writing(connection):
        if not engines.is_sqlite(connection):
            # Several processes may start at once.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        format_of(connection)
        migrate(connection)
        # A read-only database should fail now, not at the first move.
        connection.execute(update(schema.site).values(id=schema.site.c.id))
