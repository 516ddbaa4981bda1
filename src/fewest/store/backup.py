"""Copies a database as it was at one moment, while servers go on writing to it.

Either side may be SQLite or PostgreSQL, so the same step restores a copy and moves a site.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, MetaData, delete, insert, select

from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.store import database, engines

ROWS_AT_ONCE = 5_000


def copy(source: str | None, target: str) -> dict[str, int]:
    """Copies the database without changing or migrating it, and counts each table's rows."""
    from_url, to_url = engines.locate(source), engines.locate(target)
    engine = engines.engine_for(from_url)
    try:
        with engines.failures_explained(from_url):
            its_format = database.existing_format(engine)
            with engines.reading(engine) as snapshot, engines.failures_explained(to_url):
                if path := engines.file_of(to_url):
                    return _into_file(snapshot, its_format, path)
                return _into(snapshot, its_format, to_url)
    finally:
        engine.dispose()


def _into_file(snapshot: Connection, its_format: str, path: Path) -> dict[str, int]:
    """Writes the copy under a temporary name, and renames it once it is whole."""
    if path.exists():
        raise Unreadable(tr("{path} exists already; it was left untouched.", path=path))
    with TemporaryDirectory(dir=path.parent, prefix=".fewest-") as folder:
        unfinished = Path(folder, path.name)
        unfinished.touch(0o600)
        counts = _into(snapshot, its_format, engines.locate(str(unfinished)))
        unfinished.rename(path)
    return counts


def _into(snapshot: Connection, its_format: str, url: URL) -> dict[str, int]:
    engine, layout, counts = engines.engine_for(url), MetaData(), {}
    try:
        with engine.connect() as connection, engines.writing(connection):
            if database.format_of(connection) is not None:
                raise Unreadable(
                    tr(
                        "{database} is not empty; it was left untouched.",
                        database=engines.shown(url),
                    )
                )
            database.migrate(connection, its_format)
            layout.reflect(connection, only=lambda name, _: name != "alembic_version")
            for table in layout.sorted_tables:
                connection.execute(delete(table))
                counts[table.name] = 0
                rows = snapshot.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    connection.execute(insert(table), list(map(dict, some)))
                    counts[table.name] += len(some)
    finally:
        engine.dispose()
    return counts
