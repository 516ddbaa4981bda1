"""Copies parts of a room's document into rows, so that queries can join on them."""

import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, update

from fewest.play.players import Player
from fewest.rooms.room import Room
from fewest.service.storage import TableChange
from fewest.store import notifications
from fewest.store.names import to_column
from fewest.store.schema import (
    gradings,
    messages,
    players,
    room_crews,
    room_tables,
    room_visitors,
    seats,
    tables,
)

Rows = set[tuple[Any, ...]]

# A member who has a code is their own account, and so is the only sitter that is also a visitor.
_BY_CODE = select(room_visitors.c.room_id, room_crews.c.player_id, room_crews.c.sitter_id).join(
    room_crews, room_crews.c.sitter_id == room_visitors.c.player_id
)


def rooms_by_code(connection: Connection, player: Player) -> list[str]:
    """The ids of the rooms in which this device is a present or absent member who has a code."""
    return list(connection.scalars(_BY_CODE.where(room_crews.c.player_id == player.id)))


def accounts_of(connection: Connection, room_id: str, player_ids: Collection[str]) -> set[str]:
    """The `Member.account` of each of these devices, found without reading the room."""
    theirs = room_visitors.c.room_id == room_id, room_crews.c.player_id.in_(player_ids)
    members = {row.player_id: row.sitter_id for row in connection.execute(_BY_CODE.where(*theirs))}
    return {members.get(player, player) for player in player_ids}


def names_in(room: Room) -> dict[str, str]:
    """The names of the room, its teams and its members by id, as their rows in `players` hold."""
    members = {member.id: member.label for member in room.members.values()}
    names = {room.id: room.title, **room.teams, **members}
    return {key: to_column(name) for key, name in names.items()}


def add_names(connection: Connection, names: dict[str, str]) -> None:
    if names:
        rows = [{"id": key, "name": name, "created": time.time()} for key, name in names.items()]
        connection.execute(insert(players), rows)


def _crews(room: Room) -> Rows:
    playing = [(m, player) for m in room.members.values() if m.belongs for player in m.players]
    own = {(m.id, player, m.label) for m, player in playing}
    return own | {(m.team, player, m.label) for m, player in playing if m.team and m.status == "in"}


def _visitors(room: Room) -> Rows:
    members = room.members.values()
    phones = {player for m in members for player in (*m.players, m.account, m.claimant, m.former)}
    known = {*room.hosts, *phones, *(order.payer for order in room.orders)} - {None}
    return {(room.id, player, player in room.hosts) for player in known}


def _signed_in(room: Room) -> Rows:
    return {(m.id, player) for m in room.members.values() if m.has_code for player in m.players}


def _clear_devices(connection: Connection, before: Room, after: Room) -> None:
    """Deletes what a pupil has left under a device's own id, which the next one would get."""
    if left := {player for _, player in _signed_in(before) - _signed_in(after)}:
        in_room = select(room_tables.c.table_id).filter_by(room_id=after.id)
        for table in (gradings, messages):
            theirs = table.c.player_id.in_(left), table.c.table_id.in_(in_room)
            connection.execute(delete(table).where(*theirs))


def _indexed(room: Room) -> tuple[object, ...]:
    """All that the rows, and the room's tables, take from the room."""
    return room.title, room.chat, room.hosts, room.members, room.teams, room.orders


def _rewrite(connection: Connection, table: Table, before: Rows, after: Rows) -> None:
    columns = table.columns.keys()
    for row in before - after:
        connection.execute(delete(table).filter_by(**dict(zip(columns, row, strict=True))))
    if new := [dict(zip(columns, row, strict=True)) for row in after - before]:
        connection.execute(insert(table), new)


def lock_tables(connection: Connection, concerned: ColumnElement[bool]) -> None:
    """Makes moves at these tables wait. Rows are locked in one order, to avoid deadlocks."""
    ids = select(tables.c.id).where(concerned).order_by(tables.c.id)
    connection.execute(ids.with_for_update(key_share=True))


def synchronise(connection: Connection, before: Room, after: Room) -> list[TableChange]:
    """Updates the rows, and announces a change at each table that shows something new."""
    if _indexed(before) == _indexed(after):
        return []
    old, new = names_in(before), names_in(after)
    add_names(connection, {key: name for key, name in new.items() if key not in old})
    renamed = {key for key in old if old[key] != new[key]}
    for key in renamed:
        connection.execute(update(players).where(players.c.id == key).values(name=new[key]))
    _clear_devices(connection, before, after)
    _rewrite(connection, room_visitors, _visitors(before), _visitors(after))
    _rewrite(connection, room_crews, were := _crews(before), are := _crews(after))
    concerned: ColumnElement[bool] = tables.c.host_id == after.id
    if before.chat == after.chat and after.id not in renamed:
        if not (sitters := renamed | {sitter for sitter, *_ in were ^ are}):
            return []
        concerned = tables.c.id.in_(select(seats.c.table_id).where(seats.c.sitter_id.in_(sitters)))
    lock_tables(connection, concerned)
    touch = update(tables).where(concerned).values(revision=tables.c.revision + 1, chat=after.chat)
    touched = connection.execute(touch.returning(tables.c.id, tables.c.revision)).all()
    return notifications.announce_all(connection, touched)
