"""The rows of assignments and of members' work. `assignment_changes.py` serves the requests."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, func, insert, select, update

from fewest.learn.puzzles import Puzzle
from fewest.play.players import Player
from fewest.play.table import Table
from fewest.rooms import homework
from fewest.rooms.assignments import Assignment, Work
from fewest.service import days
from fewest.service.rooms.assignment_storage import NoSuchAssignment, WorkCount
from fewest.store.document_formats import ASSIGNMENT, WORK
from fewest.store.schema import assignment_puzzles, assignment_work, assignments, room_visitors


def of_room(connection: Connection, room_id: str) -> list[Assignment]:
    query = select(assignments.c.content).filter_by(room_id=room_id).order_by("position")
    return list(map(ASSIGNMENT.load, connection.scalars(query)))


def find(connection: Connection, room_id: str, assignment_id: str) -> Assignment:
    query = select(assignments.c.content).filter_by(room_id=room_id, id=assignment_id)
    if not assignment_id.isalnum() or (content := connection.scalar(query)) is None:
        raise NoSuchAssignment
    return ASSIGNMENT.load(content)


def work_in(connection: Connection, room_id: str, member_id: str | None = None) -> list[Work]:
    query = select(assignment_work.c.content).join(assignments)
    query = query.where(assignments.c.room_id == room_id)
    if member_id is not None:
        query = query.where(assignment_work.c.member_id == member_id)
    return list(map(WORK.load, connection.scalars(query)))


def work_of(connection: Connection, assignment_id: str, member_id: str) -> Work:
    key = {"assignment_id": assignment_id, "member_id": member_id}
    content = connection.scalar(select(assignment_work.c.content).filter_by(**key))
    return WORK.load(content) if content else Work(assignment_id, member_id)


def counts(
    connection: Connection, room_id: str, member_ids: Collection[str]
) -> dict[str, WorkCount]:
    work = assignment_work.c
    query = select(work.assignment_id, func.count(), func.count(work.finished)).join(assignments)
    query = query.where(assignments.c.room_id == room_id, work.member_id.in_(member_ids))
    rows = connection.execute(query.group_by(work.assignment_id))
    return {assignment: WorkCount(started, finished) for assignment, started, finished in rows}


def choices_of(connection: Connection, assignment_id: str, member_id: str) -> tuple[Any, Any]:
    query = select(assignment_work.c.draft, assignment_work.c.handed_in)
    query = query.filter_by(assignment_id=assignment_id, member_id=member_id)
    row = connection.execute(query).first()
    return (row.draft, row.handed_in) if row else (None, None)


def puzzle(connection: Connection, assignment_id: str, owner: str, number: int) -> Puzzle | None:
    key = {"assignment_id": assignment_id, "owner": owner, "number": number}
    content = connection.scalar(select(assignment_puzzles.c.content).filter_by(**key))
    return Puzzle(**content) if content else None


def of_lesson(connection: Connection, player: Player, lesson: str) -> list[tuple[str, str]]:
    visited = select(room_visitors.c.room_id).filter_by(player_id=player.id)
    content = assignments.c.content
    query = select(assignments.c.room_id, assignments.c.id).where(
        assignments.c.room_id.in_(visited),
        content["kind"].as_string() == "lesson",
        content["subject"].as_string() == lesson,
    )
    return [(row.room_id, row.id) for row in connection.execute(query)]


def locked_work(connection: Connection, assignment_id: str, member_id: str) -> Work:
    """Reads the work, and makes other changes to it wait. A move takes no lock on the room."""
    key = {"assignment_id": assignment_id, "member_id": member_id}
    connection.execute(select(assignment_work.c.member_id).filter_by(**key).with_for_update())
    return work_of(connection, assignment_id, member_id)


def save_work(connection: Connection, work: Work, **choices: Any) -> None:
    key = {"assignment_id": work.assignment, "member_id": work.member}
    row = {"finished": work.finished, "content": WORK.dump(work), **choices}
    if not connection.execute(update(assignment_work).filter_by(**key).values(row)).rowcount:
        connection.execute(insert(assignment_work), key | row)


def record_result(connection: Connection, table: Table) -> None:
    """Adds a finished table to its member's work, in the transaction of the move that ends it."""
    if table.assignment and (member := table.seats[table.people[0]].player):
        assignment = find(connection, table.host.id, table.assignment)
        work = locked_work(connection, assignment.id, member.id)
        save_work(connection, homework.with_result(assignment, work, table, days.time()))
