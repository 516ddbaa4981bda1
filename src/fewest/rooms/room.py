"""A room, and the people in it.

A member is a name in the room. A player is a browser or a token, and is bound to at most one
member of a room. So a member can change phones and keep their results. A member who has a pupil
code can be bound to several players at once, and any other member to one.

`RoomContent` is stored by its field names. To change one, see `store/document_formats.py`.
"""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from fewest.core.limits import ROOM_LOG
from fewest.core.messages import Message, joined, tr
from fewest.play.players import Player
from fewest.play.ratings import Rating
from fewest.play.requests import NotFound, NotYours
from fewest.play.summary import TableSummary
from fewest.rooms.effects import Effect
from fewest.rooms.events import Challenge, RoomTournament
from fewest.rooms.wording import Wording

Status = Literal["away", "waiting", "in", "removed", "banned"]


def new_id() -> str:
    return secrets.token_hex(8)


def _numbered(name: str, tag: int) -> str:
    return joined([name, f"({tag})"]) if isinstance(name, Message) else f"{name} ({tag})"


@dataclass(frozen=True)
class Member:
    id: str
    name: Wording
    tag: int = 1
    """The number that tells apart members who share a name, as in "Sam (2)"."""
    status: Status = "away"
    team: str | None = None
    players: tuple[str, ...] = ()
    """The devices that are this member now, the one that signed in last at the end."""
    code_hash: str | None = None
    """The hash of their pupil code, if the host has made one."""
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
        return self.name if self.tag == 1 else _numbered(self.name, self.tag)

    @property
    def has_code(self) -> bool:
        return self.code_hash is not None

    @property
    def account(self) -> str | None:
        """The id under which their points, and their progress in a live challenge, are stored.

        With a code that is the member's own id, since their devices are many and may be shared.
        Otherwise it is their one device, if they have any.
        """
        return self.id if self.has_code else next(iter(self.players), None)

    @property
    def belongs(self) -> bool:
        """Whether the member is present or away, rather than waiting, removed or banned."""
        return self.status in ("in", "away")

    @property
    def counts(self) -> bool:
        """Whether their results count in a challenge and in the report."""
        return self.belongs or (self.forgotten and self.status == "removed")


@dataclass(frozen=True)
class RoomLogEntry:
    """A line of the host's log. People are named by id, so the log follows a change of name."""

    at: float
    deed: str
    about: tuple[str, ...]
    detail: Wording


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
    """The player who paid, recorded once the member's name has been taken from their phone."""


@dataclass(frozen=True)
class RoomContent:
    """The part of a room that is stored as one document."""

    id: str
    title: str
    hosts: tuple[str, ...]
    key_hash: str
    """The hash of the key in the host's private link."""
    chat: str = "presets"
    approve: bool = False
    open: bool = True
    language: str | None = None
    """The language of its pages for those who have chosen none. With None, the browser decides."""
    members: dict[str, Member] = field(default_factory=dict)
    teams: dict[str, Wording] = field(default_factory=dict)
    """Each team's name, keyed by team id."""
    event: RoomTournament | Challenge | None = None
    past: tuple[Wording, ...] = ()
    """The titles of the events before this one."""
    ratings: dict[str, dict[str, Rating]] = field(default_factory=dict)
    """The ratings before the current event, keyed by game and then by member or team id."""
    prizes: dict[str, Prize] = field(default_factory=dict)
    orders: tuple[PrizeOrder, ...] = ()
    log: tuple[RoomLogEntry, ...] = ()


@dataclass(frozen=True)
class Room(RoomContent):
    """The stored content, with what the store adds to it and the effects of a pending change."""

    code: str = ""
    revision: int = 0
    assignments_revision: int = 0
    """Counts the host's changes to the assignments, which are stored outside the document."""
    now: float = field(default=0.0, compare=False)
    summaries: dict[str, TableSummary] = field(default_factory=dict)
    """The summary of each table of the current event, keyed by table id."""
    effects: tuple[Effect, ...] = ()
    stored: object = field(default=None, compare=False, repr=False)
    """The store's own record of this revision, with which it writes only what has changed."""

    @property
    def event_number(self) -> int:
        return len(self.past) + (self.event is not None)

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members.values() if member.status == "in"]

    def name_of(self, entrant: str) -> str:
        """The name that is shown for a member or a team."""
        return self.teams.get(entrant) or self.members[entrant].label

    def member(self, member_id: str) -> Member:
        if member_id not in self.members:
            raise NotFound(tr("This room has no such member."))
        return self.members[member_id]

    def member_of(self, player: Player | None) -> Member | None:
        """The member that this device is signed in as."""
        return next((m for m in self.members.values() if player and player.id in m.players), None)

    def present_member(self, player: Player) -> Member:
        """The player's member. A player who is not present in the room is refused."""
        member = self.member_of(player)
        if member is None or member.status != "in":
            raise NotYours(tr("Join the room first."))
        return member

    def crew(self, entrant: str) -> list[Member]:
        """The present members who play for this entrant, which is a member or a team."""
        return [member for member in self.present if entrant in (member.id, member.team)]

    def is_hosted_by(self, player: Player | None) -> bool:
        return player is not None and player.id in self.hosts

    def check_host(self, player: Player | None) -> None:
        if not self.is_hosted_by(player):
            raise NotYours(tr("Only the host can do that."))

    def with_member(self, member: Member, **changes: Any) -> "Room":
        return replace(self, members={**self.members, member.id: replace(member, **changes)})

    def with_effects(self, *effects: Effect) -> "Room":
        return replace(self, effects=(*self.effects, *effects))

    def with_log(self, deed: str, *about: str, detail: str = "") -> "Room":
        entry = RoomLogEntry(self.now, deed, about, detail)
        return replace(self, log=(*self.log[1 - ROOM_LOG :], entry))
