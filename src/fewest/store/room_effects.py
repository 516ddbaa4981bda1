"""Carries out what a change to a room does to its tables and to its members' points."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, insert

from fewest.play import leaving
from fewest.play.summary import summary_of
from fewest.play.table import Table
from fewest.rooms.effects import (
    AwardPoints,
    ChargePoints,
    CopyProgress,
    CreateTable,
    ForfeitSeats,
    StopTable,
    TransferPoints,
)
from fewest.rooms.room import Room
from fewest.service.storage import TableChange
from fewest.store import points, room_index, room_progress, schema, tables
from fewest.store.document_formats import TABLE_SUMMARY


def carry_out(connection: Connection, room: Room) -> list[TableChange]:
    _lock(connection, room)
    changes = []
    for effect in room.effects:
        match effect:
            case CreateTable(table, secret):
                _open(connection, room, table, secret)
            case ForfeitSeats(table_id, seats):
                step = partial(leaving.forfeit, seats=seats, now=room.now)
                changes += _change(connection, table_id, step)
            case StopTable(table_id):
                changes += _change(connection, table_id, partial(leaving.stop, now=room.now))
            case AwardPoints(players, amount) if amount > 0:
                points.earn(connection, players, amount, room.id)
            case ChargePoints(player, price) if price > 0:
                points.spend(connection, player, price)
            case ChargePoints(player, price):
                points.refund(connection, player, -price)
            case TransferPoints(giver, heir):
                points.hand_on(connection, room.id, giver, heir)
            case CopyProgress():
                room_progress.copy(connection, effect)
    return changes


def _lock(connection: Connection, room: Room) -> None:
    """Locks the tables and then the purses, as a move does, so that the two cannot deadlock."""
    table_ids, player_ids = set[str](), set[str]()
    for effect in room.effects:
        match effect:
            case ForfeitSeats(table_id) | StopTable(table_id):
                table_ids.add(table_id)
            case AwardPoints(players):
                player_ids.update(players)
            case ChargePoints(player):
                player_ids.add(player)
            case TransferPoints(giver, heir):
                player_ids.update((giver, heir))
    if table_ids:
        room_index.lock_tables(connection, schema.tables.c.id.in_(table_ids))
    points.lock(connection, *player_ids)


def _open(connection: Connection, room: Room, table: Table, secret: str | None) -> None:
    tables.add(connection, table)
    row = {"table_id": table.id, "room_id": room.id, "event": room.event_number}
    summary = TABLE_SUMMARY.dump(summary_of(table))
    connection.execute(insert(schema.room_tables), row | {"progress": summary})
    if secret:
        _change(connection, table.id, lambda new: new.with_move(0, secret, 0, room.now))


def _change(
    connection: Connection, table_id: str, step: Callable[[Table], Table]
) -> list[TableChange]:
    """Applies a step to a table. It is new or locked, so no move can come in between."""
    if (before := tables.load(connection, table_id)) is None or (after := step(before)) == before:
        return []
    tables.save(connection, before, after := replace(after, revision=before.revision + 1))
    return [TableChange(table_id, after.revision)]
