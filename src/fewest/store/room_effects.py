"""Carries out what a change to a room does to its tables and to its members' points."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

from sqlalchemy import Connection, insert, select

from fewest.play import leaving
from fewest.play.summary import summary_of
from fewest.play.table import Table
from fewest.rooms.effects import Earn, Forfeit, HandOn, OpenTable, Pay, Stop
from fewest.rooms.room import Room
from fewest.store import news, points, schema, tables


def carry_out(connection: Connection, room: Room) -> list[news.Change]:
    changes = []
    for effect in room.effects:
        match effect:
            case OpenTable(table, secret):
                _open(connection, room, table, secret)
            case Forfeit(table_id, seats):
                step = partial(leaving.forfeit, seats=seats, now=room.now)
                changes += _change(connection, table_id, step)
            case Stop(table_id):
                changes += _change(connection, table_id, partial(leaving.stop, now=room.now))
            case Earn(players, amount) if amount > 0:
                points.earn(connection, players, amount, room.id)
            case Pay(player, price) if price > 0:
                points.spend(connection, player, price)
            case Pay(player, price):
                points.refund(connection, player, -price)
            case HandOn(giver, heir):
                points.hand_on(connection, room.id, giver, heir)
    return changes


def _open(connection: Connection, room: Room, table: Table, secret: str | None) -> None:
    tables.add(connection, table)
    row = {"table_id": table.id, "room_id": room.id, "event": room.event_number}
    connection.execute(insert(schema.room_tables), row | {"progress": asdict(summary_of(table))})
    if secret:
        _change(connection, table.id, lambda new: new.moved(0, secret, 0, room.now))


def _change(
    connection: Connection, table_id: str, step: Callable[[Table], Table]
) -> list[news.Change]:
    """The table's row is locked, so no move can come between reading it and storing it."""
    connection.execute(select(schema.tables.c.id).filter_by(id=table_id).with_for_update())
    if (before := tables.load(connection, table_id)) is None or (after := step(before)) == before:
        return []
    tables.save(connection, before, after := replace(after, revision=before.revision + 1))
    return [news.Change(table_id, after.revision)]
