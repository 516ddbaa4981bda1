"""Inserts that may meet a row that is there already, on either database."""

from typing import Any

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

from fewest.store.engines import is_sqlite


def _insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if is_sqlite(connection) else postgresql.insert(table)


def add_once(connection: Connection, table: Table, **row: Any) -> bool:
    """Inserts the row unless its key is taken, and says whether it did."""
    once = _insert(connection, table).on_conflict_do_nothing().returning(*table.primary_key)
    return connection.execute(once, row).first() is not None


def add_up(connection: Connection, table: Table, key: dict[str, str], **amounts: int) -> None:
    """Adds to the numbers of a row, which start at 0."""
    sums = {name: table.c[name] + amount for name, amount in amounts.items()}
    adding = _insert(connection, table).on_conflict_do_update(index_elements=list(key), set_=sums)
    connection.execute(adding, {**key, **amounts})
