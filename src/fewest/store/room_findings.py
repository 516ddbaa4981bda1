"""Stores the coach's reviews of the games at a room's tables. They can always be computed again."""

from sqlalchemy import Connection, select, update

from fewest.rooms.report import ReviewedGame
from fewest.store.document_formats import REVIEWED_GAME
from fewest.store.schema import room_tables, tables
from fewest.store.tables import of_installed_games


def of_room(
    connection: Connection, room_id: str, event: int | None
) -> tuple[list[ReviewedGame], list[str]]:
    """The reviews of one event or of all, and the ids of the finished tables that lack them."""
    query = select(tables.c.id, room_tables.c.findings).join(room_tables)
    query = query.where(room_tables.c.room_id == room_id, tables.c.status == "over")
    query = query.where(of_installed_games())
    if event is not None:
        query = query.where(room_tables.c.event == event)
    rows = connection.execute(query.order_by(tables.c.changed)).all()
    findings = [REVIEWED_GAME.load(one) for row in rows for one in row.findings or ()]
    return findings, [row.id for row in rows if row.findings is None]


def keep(connection: Connection, table_id: str, findings: list[ReviewedGame]) -> None:
    stored = [REVIEWED_GAME.dump(one) for one in findings]
    connection.execute(update(room_tables).filter_by(table_id=table_id).values(findings=stored))
