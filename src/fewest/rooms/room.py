"""A room, and the people in it.

A member is a name in the room. A player is a browser or a token, and is bound to at most one
member, so a member can change phones and the room holds all that is known of its people.
The content is stored as it is, so a new field needs a default and none may be renamed.
"""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from fewest.core.limits import ROOM_LOG
from fewest.play.players import Player
from fewest.play.ratings import Rating
from fewest.play.requests import NotFound, NotYours
from fewest.play.summary import TableSummary
from fewest.rooms.effects import Effect
from fewest.rooms.events import Challenge, RoomTournament

Status = Literal["away", "waiting", "in", "removed", "banned"]


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    tag: int = 1
    """Tells apart those who share a name."""
    status: Status = "away"
    team: str | None = None
    player: str | None = None
    claimant: str | None = None
    """A player who asks to take the member over, as after a change of phone."""
    warnings: tuple[str, ...] = ()
    approved: bool = True
    """Whether anyone but the host may see the name."""
    former: str | None = None
    """The player who had this name until it was freed or moved to another phone."""
    forgotten: bool = False
    """Whether they deleted their data while they belonged. Their results then stay, unnamed."""

    @property
    def label(self) -> str:
        return self.name if self.tag == 1 else f"{self.name} ({self.tag})"

    @property
    def belongs(self) -> bool:
        return self.status in ("in", "away")

    @property
    def counts(self) -> bool:
        """Whether their results count in a challenge and in the report."""
        return self.belongs or (self.forgotten and self.status == "removed")


@dataclass(frozen=True)
class RoomLogEntry:
    """A line of the host's log. People are named by id, so that the log follows a new name."""

    at: float
    deed: str
    about: tuple[str, ...]
    detail: str


@dataclass(frozen=True)
class Prize:
    name: str
    price: int
    stock: int | None = None


@dataclass(frozen=True)
class PrizeOrder:
    member: str
    prize: str
    name: str
    price: int
    state: Literal["open", "handed", "cancelled"] = "open"
    payer: str | None = None
    """The player who gets a refund, once the name has left them. Until then the member does."""


@dataclass(frozen=True)
class RoomContent:
    """What is stored of a room."""

    id: str
    title: str
    hosts: tuple[str, ...]
    key_hash: str
    """Of the key in the host's private link."""
    chat: str = "presets"
    approve: bool = False
    open: bool = True
    members: dict[str, Member] = field(default_factory=dict)
    teams: dict[str, str] = field(default_factory=dict)
    event: RoomTournament | Challenge | None = None
    past: tuple[str, ...] = ()
    """The titles of the events before this one."""
    ratings: dict[str, dict[str, Rating]] = field(default_factory=dict)
    """By game and entrant, as they were before this event."""
    prizes: dict[str, Prize] = field(default_factory=dict)
    orders: tuple[PrizeOrder, ...] = ()
    log: tuple[RoomLogEntry, ...] = ()


@dataclass(frozen=True)
class Room(RoomContent):
    code: str = ""
    revision: int = 0
    now: float = field(default=0.0, compare=False)
    summaries: dict[str, TableSummary] = field(default_factory=dict)
    """Of this event's tables."""
    effects: tuple[Effect, ...] = ()

    @property
    def event_number(self) -> int:
        return len(self.past) + (self.event is not None)

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members.values() if member.status == "in"]

    def name_of(self, entrant: str) -> str:
        """A member's or a team's."""
        return self.teams.get(entrant) or self.members[entrant].label

    def member(self, member_id: str) -> Member:
        if member_id not in self.members:
            raise NotFound("This room has no such member.")
        return self.members[member_id]

    def member_of(self, player: Player | None) -> Member | None:
        return next((m for m in self.members.values() if player and m.player == player.id), None)

    def present_member(self, player: Player) -> Member:
        """For what only those who take part may do."""
        member = self.member_of(player)
        if member is None or member.status != "in":
            raise NotYours("Join the room first.")
        return member

    def crew(self, entrant: str) -> list[Member]:
        """Those who play for a member or a team now."""
        return [member for member in self.present if entrant in (member.id, member.team)]

    def is_hosted_by(self, player: Player | None) -> bool:
        return player is not None and player.id in self.hosts

    def check_host(self, player: Player | None) -> None:
        if not self.is_hosted_by(player):
            raise NotYours("Only the host can do that.")

    def with_member(self, member: Member, **changes: Any) -> "Room":
        return replace(self, members={**self.members, member.id: replace(member, **changes)})

    def with_effects(self, *effects: Effect) -> "Room":
        return replace(self, effects=(*self.effects, *effects))

    def with_log(self, deed: str, *about: str, detail: str = "") -> "Room":
        return replace(
            self, log=(*self.log[1 - ROOM_LOG :], RoomLogEntry(self.now, deed, about, detail))
        )
