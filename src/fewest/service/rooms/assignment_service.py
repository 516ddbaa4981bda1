"""A host sets, changes, copies and deletes assignments, and everyone in the room lists them."""

from dataclasses import replace
from math import inf
from types import EllipsisType

from fewest.core.messages import tr
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.rooms import assigning, homework
from fewest.rooms.assignments import Assignment, Work
from fewest.rooms.due_dates import read_due
from fewest.rooms.room import new_id
from fewest.service import days
from fewest.service.rooms.assignment_storage import AssignmentStorage, WorkCount
from fewest.service.rooms.assignment_view import (
    AssignmentList,
    AssignmentSeen,
    OtherRoom,
    view_assignment,
    view_progress,
)
from fewest.service.rooms.room_manager import RoomManager

Due = str | EllipsisType | None
"""None means no due date, and `...` keeps the one that there is."""


def _redated(assignment: Assignment, due: Due, time_zone: str | None) -> Assignment:
    return assignment if due is ... else replace(assignment, due=read_due(due, time_zone))


class AssignmentService:
    def __init__(self, storage: AssignmentStorage, rooms: RoomManager) -> None:
        self._storage, self._rooms = storage, rooms

    async def add(
        self, room_id: str, host: Player, plan: assigning.AssignmentPlan
    ) -> AssignmentSeen:
        await self._rooms.get_as_host(room_id, host)
        return await self._add(room_id, assigning.from_plan(plan, days.time()))

    async def _add(self, room_id: str, assignment: Assignment) -> AssignmentSeen:
        await self._storage.add_assignment(room_id, assignment)
        return view_assignment(assignment, days.time())

    async def edit(
        self,
        room_id: str,
        host: Player,
        assignment_id: str,
        title: str | None = None,
        due: Due = ...,
        time_zone: str | None = None,
        closed: bool | None = None,
    ) -> AssignmentSeen:
        def edited(old: Assignment) -> Assignment:
            return replace(
                _redated(old, due, time_zone),
                title=old.title if title is None else assigning.read_title(title),
                closed=old.closed if closed is None else closed,
            )

        await self._rooms.get_as_host(room_id, host)
        stored = await self._storage.change_assignment(room_id, assignment_id, edited)
        return view_assignment(stored, days.time())

    async def copy(
        self,
        room_id: str,
        host: Player,
        assignment_id: str,
        room: str,
        due: Due = ...,
        time_zone: str | None = None,
    ) -> AssignmentSeen:
        """The copy is open, has no work, and draws secrets and puzzles of its own."""
        await self._rooms.get_as_host(room_id, host)
        if not (await self._rooms.get(room)).is_hosted_by(host):
            raise NotYours(tr("You can copy an assignment only to a room that you host."))
        found = await self._storage.find_assignment(room_id, assignment_id)
        fresh = replace(found, id=new_id(), created=days.time(), closed=False)
        return await self._add(room, _redated(fresh, due, time_zone))

    async def delete(self, room_id: str, host: Player, assignment_id: str) -> None:
        await self._rooms.get_as_host(room_id, host)
        for change in await self._storage.discard_assignment(room_id, assignment_id):
            self._rooms.tables.notify(change)

    async def listed(self, room_id: str, player: Player) -> AssignmentList:
        """A member gets their own progress, and a host how many have started and finished."""
        room, now = await self._rooms.get(room_id), days.time()
        is_host = room.is_hosted_by(player)
        member = room.member_of(player) if is_host else homework.pupil(room, player)
        found = await self._storage.assignments_of(room.id)
        found.sort(key=lambda one: inf if one.due is None else one.due)
        listed = AssignmentList([view_assignment(one, now) for one in found], None)
        if member:
            listed.member = member.id
            own = {w.assignment: w for w in await self._storage.work_in(room.id, member.id)}
            for one, seen in zip(found, listed.assignments, strict=True):
                seen.own = view_progress(one, own.get(one.id) or Work(one.id, member.id))
        if is_host:
            counted = [one.id for one in room.members.values() if one.belongs]
            counts = await self._storage.count_work(room.id, counted)
            for seen in listed.assignments:
                seen.started, seen.finished = counts.get(seen.id, WorkCount())
            hosted = (one for one in await self._rooms.storage.rooms_of(player) if one.hosts)
            listed.other_rooms = [OtherRoom(o.id, o.title) for o in hosted if o.id != room.id]
        return listed
