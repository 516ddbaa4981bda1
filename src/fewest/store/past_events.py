"""Reads one of a room's earlier events, so that people can look back at its results."""

from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from fewest.play.summary import TableSummary
from fewest.rooms.room import Room
from fewest.store.rooms import event_of
from fewest.store.schema import room_tables

_SUMMARIES = TypeAdapter(dict[str, TableSummary])


def room_at_event(connection: Connection, room: Room, number: int) -> Room:
    """The room with today's people, but with that event and its tables as its latest."""
    if room.event and number == room.event_number:
        return room
    event = event_of(connection, room, number)
    query = select(room_tables.c.table_id, room_tables.c.progress)
    rows = connection.execute(query.filter_by(room_id=room.id, event=number))
    summaries = _SUMMARIES.validate_python({row.table_id: row.progress for row in rows})
    return replace(room, event=event, past=room.past[: number - 1], summaries=summaries)
