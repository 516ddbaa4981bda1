"""Reads a room's assignments and its members' work. `assignment_changes.py` changes them."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, func, select

from fewest.learn.puzzles import Puzzle
from fewest.rooms.assignments import Assignment, Work
from fewest.service.rooms.assignment_storage import NoSuchAssignment, WorkCount
from fewest.store.document_formats import ASSIGNMENT, WORK
from fewest.store.schema import assignment_puzzles, assignment_work, assignments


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
