"""Stores each room as a JSON document, which is changed under a lock, and rows for its tables."""

import json
import time
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from sqlalchemy import Connection, Text, bindparam, delete, func, insert, select, update

from fewest.core.messages import tr
from fewest.games.course import course
from fewest.play.players import Player
from fewest.play.requests import NotFound
from fewest.play.summary import TableSummary
from fewest.rooms import challenges, prizes, tournaments
from fewest.rooms.events import Challenge, ChallengeMark, RoomEvent, RoomTournament
from fewest.rooms.room import Room
from fewest.service.rooms.storage import NoSuchRoom, RoomListing, RoomStep
from fewest.service.storage import TableChange
from fewest.store import lobby, notifications, room_documents, room_effects, room_index
from fewest.store.document_formats import PAST_EVENT, ROOM, TABLE_SUMMARY
from fewest.store.room_documents import SplitDocument
from fewest.store.schema import (
    lesson_steps,
    players,
    puzzle_attempts,
    puzzles,
    room_events,
    room_tables,
    room_visitors,
    rooms,
    tables,
)

# Building a statement takes longer than running it, so those of every request are built once.
_THIS = rooms.c.id == bindparam("room")
_HEAD = select(rooms.c.code, rooms.c.revision, rooms.c.assignments_revision, rooms.c.content).where(
    _THIS
)
_LOCK = select(rooms.c.id).where(_THIS).with_for_update(key_share=True)
_ADVANCE = update(rooms).where(_THIS)
# The summaries come as the lines of one text. SQLite's driver gives up the GIL for each row, and a
# busy server is slow to give it back.
_SUMMARY_LINE = room_tables.c.table_id + " " + room_tables.c.progress.cast(Text)
_SUMMARIES = select(func.aggregate_strings(_SUMMARY_LINE, "\n")).where(
    room_tables.c.room_id == bindparam("room"), room_tables.c.event == bindparam("event")
)


def add(connection: Connection, room: Room) -> Room:
    room_index.add_names(connection, {room.id: room.title})
    row = {"id": room.id, "code": lobby.unused_code(connection), "revision": 0}
    connection.execute(insert(rooms), row | {"content": ROOM.dump(room)})
    room_index.synchronise(connection, replace(room, hosts=()), room)
    return load(connection, room.id)


def load(connection: Connection, room_id: str, known: Room | None = None) -> Room:
    """Reads the room with its tables' latest results. `known` saves parsing an unchanged one."""
    if not room_id.isalnum() or not (row := connection.execute(_HEAD, {"room": room_id}).first()):
        raise NoSuchRoom
    if known is None or (known.revision, _document(known).head) != (row.revision, row.content):
        document = room_documents.read(connection, room_id, row.content)
        known = Room(**vars(ROOM.load(document.joined())), stored=document)
    known = replace(known, assignments_revision=row.assignments_revision)
    return _with_progress(connection, replace(known, code=row.code, revision=row.revision))


def _with_progress(connection: Connection, room: Room) -> Room:
    room = replace(room, summaries=_summaries(connection, room.id, room.event_number))
    if isinstance(challenge := room.event, Challenge) and not challenge.ended:
        latest = _marks(connection, room, challenge)
        return replace(room, event=challenges.with_marks(challenge, latest))
    return tournaments.with_results(room)


def _document(room: Room) -> SplitDocument:
    return cast(SplitDocument, room.stored)


@lru_cache(maxsize=4096)
def read_summary(stored: str) -> TableSummary:
    """Few of a room's summaries change between two requests, so each text is parsed only once."""
    return TABLE_SUMMARY.load(json.loads(stored))


def _summaries(connection: Connection, room_id: str, event: int) -> dict[str, TableSummary]:
    """The summary of each table of one event, keyed by table id."""
    text = connection.scalar(_SUMMARIES, {"room": room_id, "event": event}) or ""
    lines = (line.split(" ", 1) for line in text.splitlines())
    return {table_id: read_summary(stored) for table_id, stored in lines}


def _marks(connection: Connection, room: Room, challenge: Challenge) -> dict[str, ChallengeMark]:
    if challenge.kind == "secret":
        return challenges.marks_at_tables(room, challenge)
    members = {member.account: member.id for member in room.present if member.account}
    if challenge.kind == "puzzle":
        tried = select(puzzle_attempts).filter_by(puzzle_id=challenge.subject)
        return {
            members[row.player_id]: ChallengeMark(
                len(row.tries), row.outcome != "open", row.outcome == "solved"
            )
            for row in connection.execute(tried.where(puzzle_attempts.c.player_id.in_(members)))
        }
    if (lesson := course().lessons.get(challenge.subject)) is None:  # Its game was uninstalled.
        return {}
    who, steps = lesson_steps.c.player_id, len(lesson.steps)
    passed = select(who, func.count()).filter_by(lesson=challenge.subject).where(who.in_(members))
    counts = connection.execute(passed.group_by(who))
    return {members[player]: ChallengeMark(n, n >= steps, n >= steps) for player, n in counts}


def _locked(connection: Connection, room_id: str, known: Room | None = None) -> Room:
    """Makes other changes to the room wait, but not the moves at its tables.

    A move that ends a game stores points that refer to the room's row. A plain FOR UPDATE would
    block that, while the change to the room may be waiting for the move's table.
    """
    if room_id.isalnum():
        connection.execute(_LOCK, {"room": room_id})
    return replace(load(connection, room_id, known), now=time.time())


def change(
    connection: Connection, room_id: str, *requests: RoomStep, known: Room | None = None
) -> tuple[Room, list[TableChange]]:
    """Applies each request and stores the result. It gives the room and the tables that changed."""
    room = first = _locked(connection, room_id, known)
    changes: list[TableChange] = []
    for request in requests:
        if (after := request(room)) == room:
            continue
        after = challenges.with_non_starters(room, after)
        after = replace(tournaments.with_attendance(after), revision=first.revision + 1)
        if room.event and after.event_number > room.event_number:
            _archive(connection, room, room.event)
        changes += room_index.synchronise(connection, room, after)
        changes += room_effects.carry_out(connection, after)
        room = _with_progress(connection, replace(after, effects=()))
    return room if room is first else _save(connection, room), changes


def _save(connection: Connection, room: Room) -> Room:
    before = _document(room)
    after = before.changed_to(ROOM.dump(room))
    row: dict[str, Any] = {"room": room.id, "revision": room.revision}
    if after.head != before.head:
        row["content"] = after.head
    connection.execute(_ADVANCE, row)
    room_documents.write_items(connection, room.id, before, after)
    return replace(room, stored=after)


def _archive(connection: Connection, room: Room, event: RoomEvent) -> None:
    kept = replace(event, talk={}) if isinstance(event, RoomTournament) else event
    row = {"room_id": room.id, "number": room.event_number}
    connection.execute(insert(room_events), row | {"content": PAST_EVENT.dump(kept)})


def event_of(connection: Connection, room: Room, number: int | None) -> RoomEvent:
    """The room's event with this number, or its latest event if the number is None."""
    if room.event and number in (None, room.event_number):
        return room.event
    past = select(room_events.c.content).filter_by(room_id=room.id, number=number or 0)
    if (content := connection.scalar(past)) is None:
        raise NotFound(tr("This room has had no such event."))
    return PAST_EVENT.load(content)


def room_at_event(connection: Connection, room: Room, number: int) -> Room:
    """The room with today's people, but with that event and its tables as its latest."""
    if room.event and number == room.event_number:
        return room
    event = event_of(connection, room, number)
    summaries = _summaries(connection, room.id, number)
    return replace(room, event=event, past=room.past[: number - 1], summaries=summaries)


def challenges_of(connection: Connection, room: Room, number: int | None) -> dict[int, Challenge]:
    """The room's challenges by their numbers: all of them, or only the event with that number."""
    past = select(room_events.c.number, room_events.c.content).filter_by(room_id=room.id)
    rows = connection.execute(past if number is None else past.filter_by(number=number))
    events = {row.number: PAST_EVENT.load(row.content) for row in rows}
    if room.event and number in (None, room.event_number):
        events[room.event_number] = room.event
    return {n: event for n, event in sorted(events.items()) if isinstance(event, Challenge)}


def discard(connection: Connection, room_id: str) -> list[TableChange]:
    """Deletes the room with its names, tables and puzzles. Prizes not handed over are refunded."""
    room = _locked(connection, room_id)
    room_index.lock_tables(connection, tables.c.host_id == room.id)
    room_effects.carry_out(connection, prizes.cancel_open_orders(room))
    events = (event_of(connection, room, number + 1) for number in range(room.event_number))
    own = [one.subject for one in events if isinstance(one, Challenge) and one.kind == "puzzle"]
    connection.execute(delete(puzzle_attempts).where(puzzle_attempts.c.puzzle_id.in_(own)))
    connection.execute(delete(puzzles).where(puzzles.c.id.in_(own)))
    hosted = delete(tables).where(tables.c.host_id == room.id)
    gone = connection.execute(hosted.returning(tables.c.id, tables.c.revision + 1)).all()
    connection.execute(delete(players).where(players.c.id.in_(room_index.names_in(room))))
    return notifications.announce_all(connection, gone)


def of_player(connection: Connection, player: Player, most: int | None = None) -> list[RoomListing]:
    """The rooms that the player hosts, is in, was in or asks to be in, the newest first."""
    query = select(players.c.id, players.c.name, room_visitors.c.hosts)
    query = query.join(room_visitors, room_visitors.c.room_id == players.c.id)
    query = query.where(room_visitors.c.player_id == player.id).order_by(players.c.created.desc())
    return [RoomListing(*row) for row in connection.execute(query.limit(most))]
