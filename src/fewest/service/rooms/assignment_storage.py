"""What assignments need from a storage."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, Protocol

from fewest.core.messages import tr
from fewest.learn.builder import Choices, StrategyResult
from fewest.learn.puzzles import Puzzle
from fewest.play.players import Player
from fewest.play.requests import NotFound
from fewest.rooms.assignments import Assignment, Work
from fewest.rooms.room import Room
from fewest.service.storage import TableChange

AssignmentStep = Callable[[Assignment], Assignment]
WorkStep = Callable[[Assignment, Work, float], Work]
"""It is given the time last."""


class NoSuchAssignment(NotFound):
    def __init__(self) -> None:
        super().__init__(tr("There is no such assignment. The host may have deleted it."))


class WorkCount(NamedTuple):
    started: int = 0
    """It includes those who have finished."""
    finished: int = 0


class AssignmentReader(Protocol):
    """Each method is one query. The games' reviews are `reviewed_games(room_id, NO_EVENT)`."""

    async def assignments_of(self, room_id: str, /) -> list[Assignment]:
        """The room's assignments, in the order in which they were set."""

    async def work_in(self, room_id: str, member_id: str | None = None, /) -> list[Work]:
        """All work in the room, or one member's. Work that is not started is left out."""

    async def find_assignment(self, room_id: str, assignment_id: str, /) -> Assignment: ...
    async def work_of(self, assignment_id: str, member_id: str, /) -> Work: ...
    async def count_work(
        self, room_id: str, member_ids: Collection[str], /
    ) -> dict[str, WorkCount]:
        """How many of these members have started and finished, keyed by assignment id."""

    async def choices_of(self, assignment_id: str, member_id: str, /) -> tuple[Any, Any]:
        """The choices of the member's latest strategy, and of the one that they handed in."""

    async def assigned_puzzle(
        self, assignment_id: str, owner: str, number: int, /
    ) -> Puzzle | None: ...

    async def assignments_of_lesson(self, player: Player, lesson: str, /) -> list[tuple[str, str]]:
        """The room's id and its own for each assignment of this lesson in the player's rooms."""


class AssignmentStorage(AssignmentReader, Protocol):
    async def add_assignment(self, room_id: str, assignment: Assignment, /) -> None: ...
    async def change_assignment(
        self, room_id: str, assignment_id: str, step: AssignmentStep, /
    ) -> Assignment: ...
    async def discard_assignment(self, room_id: str, assignment_id: str, /) -> list[TableChange]:
        """Deletes it with all its work, tables and puzzles."""

    async def change_work(
        self, room_id: str, assignment_id: str, member_id: str, step: WorkStep, /
    ) -> Work: ...
    async def deal_game(self, room: Room, assignment_id: str, member_id: str, /) -> Work:
        """Opens the member's next table, unless one is in play or none is left."""

    async def keep_assigned_puzzle(
        self, room_id: str, assignment_id: str, owner: str, number: int, puzzle: Puzzle, /
    ) -> None:
        """Of two that are drawn for the same place at once, the first stays."""

    async def keep_strategy(
        self,
        room_id: str,
        assignment_id: str,
        member_id: str,
        choices: Choices,
        result: StrategyResult,
        /,
    ) -> Work: ...
