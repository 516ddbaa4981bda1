"""Carries out what a change to a room does to tables, points and progress in learning."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, delete, insert, select

from fewest.play import leaving
from fewest.play.requests import NotFound
from fewest.play.summary import summary_of
from fewest.play.table import Table
from fewest.rooms import effects
from fewest.rooms.room import Room
from fewest.service.storage import TableChange
from fewest.store import points, room_index, schema, tables
from fewest.store.document_formats import TABLE_SUMMARY
from fewest.store.schema import lesson_steps, puzzle_attempts
from fewest.store.upserts import add_once


def carry_out(connection: Connection, room: Room) -> list[TableChange]:
    _lock(connection, room)
    changes = []
    for effect in room.effects:
        match effect:
            case effects.CreateTable(table, secret):
                _open(connection, room, table, secret)
            case effects.ForfeitSeats(table_id, seats):
                step = partial(leaving.forfeit, seats=seats, now=room.now)
                changes += _change(connection, table_id, step)
            case effects.StopTable(table_id):
                changes += _change(connection, table_id, partial(leaving.stop, now=room.now))
            case effects.AwardPoints(players, amount) if amount > 0:
                points.earn(connection, players, amount, room.id)
            case effects.ChargePoints(player, price) if price > 0:
                points.spend(connection, player, price)
            case effects.ChargePoints(player, price):
                points.refund(connection, player, -price)
            case effects.TransferPoints(giver, heir):
                points.hand_on(connection, room.id, giver, heir)
            case effects.CopyProgress(kind="lesson"):
                _copy_steps(connection, effect)
            case effects.CopyProgress(kind="puzzle"):
                _copy_attempt(connection, effect)
    return changes


def _lock(connection: Connection, room: Room) -> None:
    """Locks the tables and then the purses, as a move does, so that the two cannot deadlock."""
    table_ids, player_ids = set[str](), set[str]()
    for effect in room.effects:
        match effect:
            case effects.ForfeitSeats(table_id) | effects.StopTable(table_id):
                table_ids.add(table_id)
            case effects.AwardPoints(players):
                player_ids.update(players)
            case effects.ChargePoints(player):
                player_ids.add(player)
            case effects.TransferPoints(giver, heir):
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
    try:
        before = tables.load(connection, table_id)
    except NotFound:  # Its game has been uninstalled, which must not hold up the room.
        return []
    if before is None or (after := step(before)) == before:
        return []
    tables.save(connection, before, after := replace(after, revision=before.revision + 1))
    return [TableChange(table_id, after.revision)]


def _copy_steps(connection: Connection, effect: effects.CopyProgress) -> None:
    """Copies only as many as the mark counts, since the old phone may have played on since."""
    passed = select(lesson_steps.c.step).filter_by(player_id=effect.giver, lesson=effect.subject)
    for step in connection.scalars(passed.order_by("step").limit(effect.mark.count)).all():
        add_once(connection, lesson_steps, player_id=effect.heir, lesson=effect.subject, step=step)


def _copy_attempt(connection: Connection, effect: effects.CopyProgress) -> None:
    """The member's attempt replaces any that the new phone has made by itself."""
    mark, key = effect.mark, {"player_id": effect.heir, "puzzle_id": effect.subject}
    attempts = select(puzzle_attempts.c.tries).filter_by(puzzle_id=effect.subject)
    if (tries := connection.scalar(attempts.filter_by(player_id=effect.giver))) is None:
        return
    outcome = "solved" if mark.solved else "missed" if mark.done else "open"
    connection.execute(delete(puzzle_attempts).filter_by(**key))
    add_once(connection, puzzle_attempts, **key, tries=tries[: mark.count], outcome=outcome)
