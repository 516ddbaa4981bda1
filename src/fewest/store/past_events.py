"""Reads one of a room's earlier events, so that people can look back at its results."""

from dataclasses import replace

from sqlalchemy import Connection

from fewest.rooms.room import Room
from fewest.store.rooms import event_of, summaries_of


def room_at_event(connection: Connection, room: Room, number: int) -> Room:
    """The room with today's people, but with that event and its tables as its latest."""
    if room.event and number == room.event_number:
        return room
    event = event_of(connection, room, number)
    summaries = summaries_of(connection, room.id, number)
    return replace(room, event=event, past=room.past[: number - 1], summaries=summaries)
