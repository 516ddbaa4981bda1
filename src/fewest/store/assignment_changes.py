"""Changes assignments and work, each under its room's lock, so that no change is made twice."""

import time
from dataclasses import asdict, replace
from random import SystemRandom

from sqlalchemy import Connection, delete, func, insert, select, update

from fewest.core.limits import ROOM_ASSIGNMENTS
from fewest.core.messages import trn
from fewest.learn.builder import Choices, StrategyResult
from fewest.learn.puzzles import Puzzle
from fewest.play.requests import TooMany
from fewest.play.summary import summary_of
from fewest.rooms import homework
from fewest.rooms.assignments import NO_EVENT, Assignment, Work
from fewest.rooms.room import Room
from fewest.service import days
from fewest.service.rooms.assignment_storage import AssignmentStep, WorkStep
from fewest.service.rooms.storage import NoSuchRoom
from fewest.service.storage import TableChange
from fewest.store import notifications, room_index, schema, tables
from fewest.store.assignments import find, locked_work, save_work
from fewest.store.document_formats import ASSIGNMENT, TABLE_SUMMARY
from fewest.store.schema import assignment_puzzles, assignment_tables, assignments, rooms
from fewest.store.upserts import add_once


def _count_change(connection: Connection, room_id: str) -> None:
    """Locks the room, and has its pages read their lists again."""
    raised = update(rooms).values(assignments_revision=rooms.c.assignments_revision + 1)
    if not connection.execute(raised.filter_by(id=room_id)).rowcount:
        raise NoSuchRoom


def add(connection: Connection, room_id: str, assignment: Assignment) -> None:
    _count_change(connection, room_id)
    so_far = select(func.count(), func.max(assignments.c.position))
    held, last = connection.execute(so_far.where(assignments.c.room_id == room_id)).one()
    if held >= ROOM_ASSIGNMENTS:
        raise TooMany(
            trn(
                "A room holds at most {count} assignment.",
                "A room holds at most {count} assignments.",
                ROOM_ASSIGNMENTS,
            )
        )
    row = {"id": assignment.id, "room_id": room_id, "position": (last or 0) + 1}
    connection.execute(insert(assignments), row | {"content": ASSIGNMENT.dump(assignment)})


def change(
    connection: Connection, room_id: str, assignment_id: str, step: AssignmentStep
) -> Assignment:
    _count_change(connection, room_id)
    after = step(find(connection, room_id, assignment_id))
    this = update(assignments).filter_by(id=after.id)
    connection.execute(this.values(content=ASSIGNMENT.dump(after)))
    return after


def discard(connection: Connection, room_id: str, assignment_id: str) -> list[TableChange]:
    _count_change(connection, room_id)
    find(connection, room_id, assignment_id)
    table = schema.tables.c
    own = table.id.in_(select(assignment_tables.c.table_id).filter_by(assignment_id=assignment_id))
    room_index.lock_tables(connection, own)
    played = delete(schema.tables).where(own).returning(table.id, table.revision + 1)
    gone = connection.execute(played).all()
    connection.execute(delete(assignments).filter_by(id=assignment_id))
    return notifications.announce_all(connection, gone)


def _locked(connection: Connection, room_id: str, assignment_id: str) -> Assignment:
    connection.execute(select(rooms.c.id).filter_by(id=room_id).with_for_update(key_share=True))
    return find(connection, room_id, assignment_id)


def change_work(
    connection: Connection, room_id: str, assignment_id: str, member_id: str, step: WorkStep
) -> Work:
    assignment = _locked(connection, room_id, assignment_id)
    before = locked_work(connection, assignment_id, member_id)
    if (after := step(assignment, before, days.time())) != before:
        save_work(connection, after)
    return after


def deal_game(connection: Connection, room: Room, assignment_id: str, member_id: str) -> Work:
    assignment = _locked(connection, room.id, assignment_id)
    work = locked_work(connection, assignment_id, member_id)
    if not homework.wants_next(assignment, work):
        return work
    columns = (assignment_tables.c[name] for name in ("table_id", "number", "opening"))
    rows = connection.execute(select(*columns).filter_by(assignment_id=assignment_id))
    dealt = [homework.DealtOpening(*row) for row in rows]
    room = replace(room, now=time.time())
    table, opening = homework.next_table(room, assignment, work, dealt, SystemRandom())
    save_work(connection, work := homework.with_table(assignment, work, table, days.time()))
    tables.add(connection, table)
    key, summary = {"table_id": table.id}, TABLE_SUMMARY.dump(summary_of(table))
    in_room = {"room_id": room.id, "event": NO_EVENT, "progress": summary}
    connection.execute(insert(schema.room_tables), key | in_room)
    place = {"assignment_id": assignment_id, "number": len(work.games), "opening": opening}
    connection.execute(insert(assignment_tables), key | place)
    return work


def keep_puzzle(
    connection: Connection, room_id: str, assignment_id: str, owner: str, number: int, new: Puzzle
) -> None:
    _locked(connection, room_id, assignment_id)
    key = {"assignment_id": assignment_id, "owner": owner, "number": number}
    add_once(connection, assignment_puzzles, **key, content=asdict(new))


def keep_strategy(
    connection: Connection,
    room_id: str,
    assignment_id: str,
    member_id: str,
    choices: Choices,
    result: StrategyResult,
) -> Work:
    assignment = _locked(connection, room_id, assignment_id)
    before = locked_work(connection, assignment_id, member_id)
    after = homework.with_strategy(assignment, before, days.time(), result)
    handed_in = {"handed_in": dict(choices)} if result.complete and after != before else {}
    save_work(connection, after, draft=dict(choices), **handed_in)
    return after
