"""Finding a table in the lobby, and a table or a room by its short code."""

import secrets
import time
from collections.abc import Sequence

from sqlalchemy import Connection, FromClause, func, select, update

from fewest.play.table import Table
from fewest.rooms.pupil_codes import CODE_LETTERS
from fewest.store import tables as stored
from fewest.store.schema import players, rooms, tables

CODE_LENGTH = 6
ADVERTISED_SECONDS = 60
TABLES_SHOWN = 30


def code_of(connection: Connection, table_id: str) -> str | None:
    """The table's code, which is made when it is first asked for. A finished table has none."""
    this = tables.c.id == table_id
    without = update(tables).where(this, tables.c.code.is_(None), tables.c.status != "over")
    connection.execute(without.values(code=unused_code(connection)))
    found: str | None = connection.scalar(select(tables.c.code).where(this))
    return found


def unused_code(connection: Connection) -> str:
    """Draws a code that no table or room has, since people type both into one field."""
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not (with_code(connection, code) or room_with_code(connection, code)):
            return code


def with_code(connection: Connection, typed: str, kind: FromClause = tables) -> str | None:
    """Finds the id of the table with this code, ignoring letter case, spaces and dashes."""
    code = "".join(letter for letter in typed.upper() if letter.isalnum())
    found: str | None = connection.scalar(select(kind.c.id).where(kind.c.code == code))
    return found


def room_with_code(connection: Connection, typed: str) -> str | None:
    return with_code(connection, typed, rooms)


def advertise(connection: Connection, table_ids: Sequence[str]) -> None:
    waiting = update(tables).where(tables.c.id.in_(table_ids), tables.c.status == "waiting")
    connection.execute(waiting.values(advertised=time.time()))


def open_tables(connection: Connection) -> list[Table]:
    """Lists the newest tables first, and one for each host, so that nobody can fill the lobby."""
    place = func.row_number().over(partition_by=tables.c.host_id, order_by=tables.c.created.desc())
    listed = (
        select(tables.c.id, tables.c.created, place.label("place"))
        .join(players)
        .where(tables.c.advertised > time.time() - ADVERTISED_SECONDS, players.c.banned.is_(None))
        .where(stored.of_installed_games())
        .subquery()
    )
    query = select(listed.c.id).where(listed.c.place == 1).order_by(listed.c.created.desc())
    ids = connection.scalars(query.limit(TABLES_SHOWN)).all()
    return [table for table_id in ids if (table := stored.load(connection, table_id))]
