"""A room as one caller may see it. Only its exported results show anything more."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from fewest.core import languages
from fewest.core.languages import Language
from fewest.core.messages import translated
from fewest.play import chat
from fewest.play.players import Player
from fewest.rooms import joining, phones, prizes, ranking
from fewest.rooms.events import Challenge, RoomTournament, TeamNote
from fewest.rooms.room import Member, Room
from fewest.service.replies import Doc, copied, empty
from fewest.service.rooms.event_view import ChallengeSeen, ContestSeen, outline_event, view_event
from fewest.service.rooms.snapshots import Snapshot

DEEDS_SHOWN = 100

Fields = dict[str, Any]


@dataclass
class MemberSeen:
    id: str
    name: str
    team: str | None
    status: Annotated[str, Doc("away, waiting, in, removed or banned")]
    has_device: bool
    has_code: Annotated[bool, Doc("If so, only the pupil code or the host gives out this name.")]
    claim: Annotated[str | None, Doc("The number on a phone that asks for this name.")] = None
    warnings: tuple[str, ...] = ()


@dataclass
class NoteSeen:
    number: int
    name: str
    mine: bool
    text: str
    table: Annotated[str | None, Doc("Set if the text is a move proposed for that table.")]
    version: int


@dataclass
class YouSeen(MemberSeen):
    """While a phone asks for a name, `status` is "claiming"."""

    entrant: Annotated[str | None, Doc("The id under which they are in the tournament.")] = None
    table: Annotated[
        str | None,
        Doc("Theirs in this round or challenge, or in the assignment that they asked for."),
    ] = None
    talk: list[NoteSeen] = empty(list)


@dataclass
class RatingSeen:
    name: str
    rating: int
    matches: int


@dataclass
class PrizeSeen:
    id: str
    name: str
    price: int
    stock: int | None


@dataclass
class OrderSeen:
    number: int
    buyer: str
    mine: bool
    name: str
    price: int
    state: Annotated[str, Doc("open, handed or cancelled")]
    refundable: Annotated[bool, Doc("False if whoever paid for it cannot be paid back.")]


@dataclass
class DeedSeen:
    at: float
    deed: str
    names: list[str]
    detail: str


@dataclass
class RoomSeen:
    """A closed room shows an outsider only its title and settings."""

    id: str
    title: str
    open: bool
    approve: bool
    chat: str
    language: Annotated[str | None, Doc("Of its pages, for those who have chosen none.")]
    hosting: bool
    you: YouSeen | None
    lost: Annotated[
        MemberSeen | None, Doc("The name that the caller had until the host moved or freed it.")
    ] = None
    code: str | None = None
    members: list[MemberSeen] = empty(list)
    event: ContestSeen | ChallengeSeen | None = None
    events: Annotated[list[str], Doc("The titles of events 1, 2 and so on.")] = empty(list)
    assignments_revision: Annotated[int, Doc("It rises when the host changes an assignment.")] = 0
    ratings: dict[str, list[RatingSeen]] = empty(dict)
    prizes: list[PrizeSeen] = empty(list)
    orders: Annotated[list[OrderSeen], Doc("One's own; for the host, all.")] = empty(list)
    log: Annotated[list[DeedSeen], Doc("For the host: the latest, newest first.")] = empty(list)
    talk: Annotated[dict[str, list[NoteSeen]], Doc("For a host who is in no team.")] = empty(dict)


@dataclass(kw_only=True)
class OpenedRoom(RoomSeen):
    host_key: Annotated[str, Doc("What follows the # in the host's private link.")]


def view_room(room: Room, player: Player | None, on_screen: bool = False) -> RoomSeen:
    return RoomViews(room).view(player, on_screen)


def _without_moves(room: Room) -> Room:
    """The room without the progress of unfinished games, so that a move updates no phone."""
    if isinstance(event := room.event, Challenge):
        marks = {
            who: mark if mark.done or event.ended or not mark.count else replace(mark, count=0)
            for who, mark in event.marks.items()
        }
        return replace(room, summaries={}, event=replace(event, marks=marks))
    summaries = {
        table: replace(summary, game=0, scores=(), to_move=(), prompted={}, moves=None)
        for table, summary in room.summaries.items()
    }
    return replace(room, summaries=summaries)


@dataclass
class _SharedView:
    """The fields that are the same for every guest, and the room that they were built from."""

    room: Room
    fields: Fields
    _snapshots: dict[Language, Snapshot] = field(default_factory=dict)

    def snapshot(self, language: Language) -> Snapshot:
        if language not in self._snapshots:
            self._snapshots[language] = Snapshot(self.fields, "guests", language)
        return self._snapshots[language]


class RoomViews:
    """Views of one room. What they share is built once, and reused from `earlier` if unchanged."""

    def __init__(self, room: Room, earlier: "RoomViews | None" = None) -> None:
        self.room = room
        self._last_shared: _SharedView | None = earlier._last_shared if earlier else None

    def view(self, player: Player | None, on_screen: bool = False) -> RoomSeen:
        """With `on_screen` it shows only what anyone may see, even in the host's own browser."""
        room, member = self.room, self.room.member_of(player)
        is_shown = self._is_open_to(player, member)
        if on_screen:
            player = member = None
        seen = self._for_outsider(player, member)
        if not is_shown:
            return seen
        own = self._for_host(member) if seen.hosting else {}
        if on_screen:
            own["event"] = view_event(room, is_host=False)
        orders = self._orders(member, seen.hosting)
        return replace(seen, **(self._shared.fields | own), orders=orders)

    def brief(self, player: Player | None) -> RoomSeen:
        """What a table's page needs: the player's own place, their team and the event's outline."""
        member = self.room.member_of(player)
        seen = self._for_outsider(player, member)
        if self._is_open_to(player, member):
            team = self.room.crew(member.team) if member and member.team else []
            seen.members, seen.event = [self._member(one, False) for one in team], self._outline
        return seen

    def parts(self, seen: RoomSeen, player: Player | None) -> list[Snapshot]:
        """Splits the player's view into what it shares with every guest's, if any, and the rest."""
        shared, fields = self._last_shared, vars(seen)
        viewers, language = player.id if player else "strangers", languages.current()
        if shared and all(fields[name] is value for name, value in shared.fields.items()):
            own = {name: value for name, value in fields.items() if name not in shared.fields}
            return [shared.snapshot(language), Snapshot(own, viewers, language)]
        return [Snapshot(fields, viewers, language)]

    def _is_open_to(self, player: Player | None, member: Member | None) -> bool:
        is_member = member is not None and member.belongs
        return self.room.open or is_member or self.room.is_hosted_by(player)

    def _for_outsider(self, player: Player | None, member: Member | None) -> RoomSeen:
        """What the player may see even if the room is closed to them."""
        room = self.room
        return RoomSeen(
            id=room.id,
            title=room.title,
            open=room.open,
            approve=room.approve,
            chat=room.chat,
            language=room.language,
            hosting=room.is_hosted_by(player),
            you=self._you(player, member),
            lost=None if member else self._lost(player),
        )

    @cached_property
    def _outline(self) -> ContestSeen | ChallengeSeen | None:
        return outline_event(self.room)

    @cached_property
    def _shared(self) -> _SharedView:
        quiet = _without_moves(self.room)
        if self._last_shared is None or self._last_shared.room != quiet:
            self._last_shared = _SharedView(quiet, self._public(quiet))
        return self._last_shared

    def _public(self, room: Room) -> Fields:
        return {
            "code": room.code,
            "members": [self._member(m, False) for m in room.members.values() if m.belongs],
            "event": view_event(room, is_host=False),
            "events": [*room.past, room.event.title] if room.event else [],
            "assignments_revision": room.assignments_revision,
            "ratings": self._ratings(),
            "prizes": [copied(PrizeSeen, prize, id=key) for key, prize in room.prizes.items()],
        }

    def _for_host(self, own: Member | None) -> Fields:
        room, event = self.room, self.room.event
        more: Fields = {
            "event": view_event(room, is_host=True),
            "members": [self._member(member, True) for member in room.members.values()],
            "log": [
                copied(DeedSeen, deed, names=list(map(room.name_of, deed.about)))
                for deed in reversed(room.log[-DEEDS_SHOWN:])
            ],
        }
        if isinstance(event, RoomTournament) and not (own and own.team):
            # A proposal can be a secret, and the host's screen may be the projector.
            # The keys are the teams' names as this reader gets them in `members`.
            more["talk"] = {
                translated(room.teams[team]): [self._note(n, None) for n in notes if not n.table]
                for team, notes in event.talk.items()
            }
        return more

    def _member(self, member: Member, in_full: bool) -> MemberSeen:
        return MemberSeen(
            id=member.id,
            name=member.label,
            team=self.room.teams.get(member.team or ""),
            status=member.status,
            has_device=bool(member.players),
            has_code=member.has_code,
            claim=joining.claim_code(member) if in_full else None,
            warnings=member.warnings if in_full else (),
        )

    def _you(self, player: Player | None, member: Member | None) -> YouSeen | None:
        if claimed := joining.claimed_by(self.room, player):
            you = YouSeen(**vars(self._member(claimed, False)))
            you.status, you.claim = "claiming", joining.claim_code(claimed)
            return you
        if member is None:
            return None
        you = YouSeen(**vars(self._member(member, False)))
        you.warnings = member.warnings
        if isinstance(event := self.room.event, Challenge) and member.belongs:
            you.table = event.tables.get(member.id)
        elif isinstance(event, RoomTournament) and member.belongs:
            you.entrant = member.team if event.by_teams else member.id
            playing = zip(event.boards[-1], event.tournament.rounds[-1], strict=False)
            you.table = next((b.table for b, one in playing if you.entrant in one.entrants), None)
            notes = event.talk.get(member.team or "", ()) if member.status == "in" else ()
            you.talk = [self._note(note, member) for note in notes if self._is_shown(note, you)]
        return you

    def _lost(self, player: Player | None) -> MemberSeen | None:
        lost = phones.lost_by(self.room, player.id if player else None)
        return self._member(lost, False) if lost and lost.belongs else None

    def _is_shown(self, note: TeamNote, you: YouSeen) -> bool:
        """A proposal lapses once the game moves on, and a message once its writer is removed."""
        if note.table is None:
            return self.room.members[note.member].belongs
        summary = self.room.summaries[note.table]
        is_due = note.seat in summary.to_move and summary.prompted.get(note.seat, 0) <= note.version
        return note.table == you.table and is_due

    def _note(self, note: TeamNote, reader: Member | None) -> NoteSeen:
        mine = reader is not None and note.member == reader.id
        text = note.text if note.table else chat.shown(note.text)
        return copied(NoteSeen, note, name=self.room.name_of(note.member), mine=mine, text=text)

    def _orders(self, member: Member | None, is_host: bool) -> list[OrderSeen]:
        room = self.room
        return [
            copied(
                OrderSeen,
                order,
                number=number,
                buyer=room.name_of(order.member),
                mine=mine,
                refundable=prizes.payer_of(room, order) is not None,
            )
            for number, order in enumerate(room.orders, 1)
            if (mine := member is not None and prizes.is_own(room, member, order)) or is_host
        ]

    def _ratings(self) -> dict[str, list[RatingSeen]]:
        room = self.room
        return {
            game: [
                RatingSeen(name=room.name_of(who), rating=rating.shown, matches=rating.matches)
                for who, rating in sorted(rated.items(), key=lambda one: -one[1].shown)
                if who in room.teams or room.members[who].belongs
            ]
            for game, rated in ranking.ratings_now(room).items()
        }
