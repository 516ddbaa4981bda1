"""The gradebook, which only hosts may see, and each pupil's own record."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from fewest.core.messages import tr
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.rooms.gradebook.book import TermRecords
from fewest.rooms.gradebook.pupil import PupilRecord, record_of
from fewest.rooms.report import ReviewedGame
from fewest.rooms.room import Room
from fewest.service.grading import GradingService
from fewest.service.rooms.room_manager import RoomManager
from fewest.service.workers import CoachBusy


class GradebookStorage(Protocol):
    """Given a member's id, these may leave out the others' tables and work."""

    async def ungraded_in(self, room: Room, member_id: str | None, /) -> list[str]: ...
    async def term_records(
        self, room: Room, member_id: str | None, fresh: Mapping[str, Sequence[ReviewedGame]], /
    ) -> TermRecords: ...


class GradebookService:
    def __init__(
        self, storage: GradebookStorage, rooms: RoomManager, grading: GradingService
    ) -> None:
        self._storage, self._rooms, self._grading = storage, rooms, grading

    async def records(self, room_id: str, host: Player) -> TermRecords:
        """What the whole gradebook is made from. Making it can take a while."""
        return await self._records(await self._rooms.get_as_host(room_id, host), None)

    async def of_pupil(
        self, room_id: str, player: Player | None, member_id: str | None
    ) -> PupilRecord:
        """The record of the member named, or else the caller's own."""
        room = await self._rooms.get(room_id)
        member = room.member_of(player)
        if member_id is not None and room.is_hosted_by(player):
            member = room.member(member_id)
        elif member is None or not member.belongs:
            raise NotYours(tr("Join the room first."))
        elif member_id not in (None, member.id):
            raise NotYours(tr("Only the host can see another pupil’s marks."))
        return record_of(await self._records(room, member.id), member)

    async def _records(self, room: Room, member_id: str | None) -> TermRecords:
        """The coach first has a moment for the games that it has missed."""
        fresh: dict[str, list[ReviewedGame]] = defaultdict(list)
        ungraded = await self._storage.ungraded_in(room, member_id)
        with suppress(CoachBusy):  # Those games then show as waiting.
            for game in (await self._grading.grade_some(self._grading.room(), ungraded))[0]:
                fresh[game.result.table].append(game)
        return await self._storage.term_records(room, member_id, fresh)
