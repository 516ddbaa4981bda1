"""A member works on an assignment, and a host looks at that work."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.learn.puzzles import Puzzle
from fewest.play.players import Player
from fewest.play.requests import NotFound, NothingHere, NotYours
from fewest.rooms import assigning, homework
from fewest.rooms.assignments import Assignment, AssignmentKind, Work
from fewest.rooms.room import Room
from fewest.service.learning import LearningService
from fewest.service.rooms.assignment_storage import AssignmentStorage, WorkStep
from fewest.service.rooms.assignment_view import WorkSeen, view_work
from fewest.service.rooms.room_manager import RoomManager


@dataclass
class OpenedWork:
    """One member's work on one assignment, for one request. Each change updates `work`."""

    room: Room
    assignment: Assignment
    work: Work
    is_own: bool

    @property
    def key(self) -> tuple[str, str, str]:
        return self.room.id, self.assignment.id, self.work.member

    def check_doing(self, kind: AssignmentKind | None = None) -> None:
        """Refuses a change by a host, and one that is meant for another kind of assignment."""
        if not self.is_own:
            raise NotYours(tr("This is someone else’s work."))
        if kind not in (None, self.assignment.kind):
            raise Illegal(tr("This assignment is of another kind."))


class HomeworkService:
    def __init__(
        self, storage: AssignmentStorage, rooms: RoomManager, learning: LearningService
    ) -> None:
        self._storage, self._rooms, self._learning = storage, rooms, learning
        rooms.tables.hosts_room = self._hosts_room

    async def _hosts_room(self, room_id: str, player: Player) -> bool:
        return (await self._rooms.get(room_id)).is_hosted_by(player)

    async def open(
        self, room_id: str, player: Player | None, assignment_id: str, member_id: str | None = None
    ) -> OpenedWork:
        """Finds the player's own work or, for a host, that of the member who is named."""
        room = await self._rooms.get(room_id)
        own = room.member_of(player)
        if member_id and room.is_hosted_by(player) and not (own and own.id == member_id):
            member = room.member(member_id)
        else:
            member = homework.pupil(room, player, member_id)
        assignment = await self._storage.find_assignment(room.id, assignment_id)
        work = await self._storage.work_of(assignment.id, member.id)
        return OpenedWork(room, assignment, work, member == own)

    async def _change(self, opened: OpenedWork, step: WorkStep) -> None:
        opened.work = await self._storage.change_work(*opened.key, step)

    async def go_on(self, opened: OpenedWork) -> None:
        """Starts the work, and deals the next game or puzzle unless one is under way."""
        opened.check_doing()
        assignment, work = opened.assignment, opened.work
        if assignment.kind == "games":
            opened.work = await self._storage.deal_game(opened.room, assignment.id, work.member)
        elif assignment.kind == "puzzles" and homework.wants_next(assignment, work):
            await self._deal_puzzle(opened, len(work.puzzles) + 1)
        else:
            await self._change(opened, homework.begin)

    async def _deal_puzzle(self, opened: OpenedWork, number: int) -> None:
        homework.check_open(assignment := opened.assignment)
        place = assignment.id, homework.puzzle_owner(assignment, opened.work.member), number
        if await self._storage.assigned_puzzle(*place) is None:
            drawn = await self._learning.draw_puzzle(assignment.subject, assignment.level)
            await self._storage.keep_assigned_puzzle(opened.room.id, *place, drawn)
        await self._change(opened, partial(homework.with_next_puzzle, number=number))

    async def puzzle(self, opened: OpenedWork, number: int) -> Puzzle:
        """One of the puzzles that the member has been dealt, counted from 1."""
        if 1 <= number <= len(opened.work.puzzles):
            owner = homework.puzzle_owner(opened.assignment, opened.work.member)
            if found := await self._storage.assigned_puzzle(opened.assignment.id, owner, number):
                return found
        raise NothingHere

    async def view_puzzle(self, opened: OpenedWork, number: int) -> dict[str, Any]:
        puzzle = await self.puzzle(opened, number)
        return await self._learning.view_attempt(puzzle, opened.work.puzzles[number - 1])

    async def try_puzzle(self, opened: OpenedWork, number: int, move: str | None) -> dict[str, Any]:
        """With no move, the member gives up."""
        opened.check_doing("puzzles")
        puzzle = await self.puzzle(opened, number)
        step = partial(homework.with_try, number=number, puzzle=puzzle, move=move)
        await self._change(opened, step)
        return await self._learning.view_attempt(puzzle, opened.work.puzzles[number - 1])

    async def play_step(
        self, opened: OpenedWork, step: int, deal: int, moves: list[str]
    ) -> dict[str, Any]:
        opened.check_doing("lesson")
        if opened.work.finished is None:
            homework.check_open(opened.assignment)
        member = opened.room.members[opened.work.member]
        learner = Player(member.account or member.id, member.label)
        scene = await self._learning.play_step(
            learner, opened.assignment.subject, step, deal, moves
        )
        if scene["state"] == "passed":
            await self._change(opened, partial(homework.with_step, step=step))
        return scene

    async def credit_step(self, player: Player, lesson: str, step: int) -> None:
        """Counts a step that was passed on the lesson's own page for the player's assignments."""
        for room_id, assignment_id in await self._storage.assignments_of_lesson(player, lesson):
            with suppress(NotYours, NotFound):
                opened = await self.open(room_id, player, assignment_id)
                await self._change(opened, partial(homework.with_step, step=step))

    async def save_strategy(self, opened: OpenedWork, given: object) -> WorkSeen:
        opened.check_doing("strategy")
        builder, options = assigning.builder_of(opened.assignment.game), opened.assignment.options
        choices = builder.read_choices(options, given)
        result = builder.result(options, choices)
        opened.work = await self._storage.keep_strategy(*opened.key, choices, result)
        return view_work(opened.assignment, opened.work, dict(choices))

    async def view(self, opened: OpenedWork) -> WorkSeen:
        draft, handed_in = await self._storage.choices_of(opened.assignment.id, opened.work.member)
        choices = draft if opened.is_own else handed_in or draft
        return view_work(opened.assignment, opened.work, choices)

    async def all_own_work(self, room: Room, player: Player) -> list[WorkSeen]:
        """For the player's export: what they have started in this room."""
        if (member := room.member_of(player)) is None:
            return []
        own = {work.assignment: work for work in await self._storage.work_in(room.id, member.id)}
        return [
            await self.view(OpenedWork(room, assignment, own[assignment.id], True))
            for assignment in await self._storage.assignments_of(room.id)
            if assignment.id in own
        ]
