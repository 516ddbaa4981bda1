"""What assignments need from a storage."""

from collections.abc import Collection
from typing import Any, NamedTuple, Protocol

from fewest.core.messages import tr
from fewest.learn.puzzles import Puzzle
from fewest.play.requests import NotFound
from fewest.rooms.assignments import Assignment, Work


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
