"""What rooms need from a storage. Solo play needs none of it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from fewest.core.messages import tr
from fewest.play.players import Player
from fewest.play.requests import NotFound
from fewest.rooms.events import Challenge, RoomEvent
from fewest.rooms.report import ReviewedGame
from fewest.rooms.room import Room
from fewest.service.storage import TableChange

RoomStep = Callable[[Room], Room]


class NoSuchRoom(NotFound):
    def __init__(self) -> None:
        super().__init__(tr("There is no such room. Its host may have deleted it."))


class RoomListing(NamedTuple):
    id: str
    title: str
    hosts: bool


class RoomStorage(Protocol):
    async def add_room(self, room: Room, /) -> Room: ...
    async def load_room(self, room_id: str, known: Room | None = None, /) -> Room: ...
    async def change_room(
        self, room_id: str, /, *steps: RoomStep, known: Room | None = None
    ) -> tuple[Room, list[TableChange]]:
        """Applies the steps while the room is locked, and says which tables changed too."""

    async def discard_room(self, room_id: str, /) -> list[TableChange]: ...
    async def rooms_of(self, player: Player, most: int | None = None, /) -> list[RoomListing]: ...
    async def rooms_by_code(self, player: Player, /) -> list[str]: ...
    async def event_of(self, room: Room, number: int | None, /) -> RoomEvent: ...
    async def room_at_event(self, room: Room, number: int, /) -> Room: ...
    async def challenges_of(self, room: Room, number: int | None, /) -> dict[int, Challenge]: ...
    async def add_reviewed_games(self, table_id: str, games: list[ReviewedGame], /) -> None: ...
    async def reviewed_games(
        self, room_id: str, event: int | None, /
    ) -> tuple[list[ReviewedGame], list[str]]:
        """The games reviewed so far, and the ids of the finished tables that await a review."""
