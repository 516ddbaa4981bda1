"""Reads all that a room's marks are made from, in a number of queries that never grows."""

from collections.abc import Mapping, Sequence

from sqlalchemy import ColumnElement, Connection, Text, and_, select

from fewest.play.grading import GameKey
from fewest.rooms.gradebook.book import TermRecords
from fewest.rooms.gradebook.marks import MarkedTable, RoomTables
from fewest.rooms.report import ReviewedGame
from fewest.rooms.room import Room
from fewest.store import assignments, rooms
from fewest.store.document_formats import PAST_EVENT, REVIEWED_GAME
from fewest.store.schema import reviews, room_events, room_tables, seats, tables
from fewest.store.tables import of_installed_games

_IS_UNGRADED = and_(tables.c.status == "over", room_tables.c.findings.is_(None))


def _at_tables_of(room: Room, member_id: str | None) -> ColumnElement[bool]:
    """All the room's tables, or else those of one member and of the teams."""
    in_room = room_tables.c.room_id == room.id
    if member_id is None:
        return in_room
    seated = select(seats.c.table_id).where(seats.c.sitter_id.in_([member_id, *room.teams]))
    return in_room & room_tables.c.table_id.in_(seated)


def ungraded_tables(connection: Connection, room: Room, member_id: str | None) -> list[str]:
    query = select(tables.c.id).join(room_tables).where(_at_tables_of(room, member_id))
    query = query.where(_IS_UNGRADED, of_installed_games())
    return list(connection.scalars(query.order_by(tables.c.changed)))


def records(
    connection: Connection,
    known: Room,
    member_id: str | None,
    fresh: Mapping[str, Sequence[ReviewedGame]],
) -> TermRecords:
    """`fresh` holds findings that are not final, and so are not stored, keyed by table id."""
    room = rooms.load(connection, known.id, known)
    past = select(room_events.c.content).filter_by(room_id=room.id).order_by("number")
    events = [*map(PAST_EVENT.load, connection.scalars(past)), *filter(None, [room.event])]
    return TermRecords(
        room,
        events,
        assignments.of_room(connection, room.id),
        assignments.work_in(connection, room.id, member_id),
        _tables(connection, room, member_id, fresh),
    )


def _tables(
    connection: Connection,
    room: Room,
    member_id: str | None,
    fresh: Mapping[str, Sequence[ReviewedGame]],
) -> RoomTables:
    wanted, by_id = _at_tables_of(room, member_id), dict[str, MarkedTable]()
    columns = room_tables.c.table_id, room_tables.c.progress.cast(Text), room_tables.c.findings
    for table_id, summary, stored in connection.execute(select(*columns).where(wanted)).all():
        findings = fresh.get(table_id) if stored is None else [*map(REVIEWED_GAME.load, stored)]
        by_id[table_id] = MarkedTable(rooms.read_summary(summary), findings)
    estimates = select(reviews.c.table_id, reviews.c.number, reviews.c.seat)
    estimates = estimates.join(room_tables, room_tables.c.table_id == reviews.c.table_id)
    estimates = estimates.where(wanted, reviews.c.content["grade", "is_estimated"].as_boolean())
    estimated = frozenset(GameKey(*row) for row in connection.execute(estimates))
    waiting = set(ungraded_tables(connection, room, member_id)) - fresh.keys()
    return RoomTables(by_id, estimated, len(waiting))
