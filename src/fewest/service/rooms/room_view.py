"""A room as one caller may see it. Nothing else about a room leaves the server, but its exports."""

from dataclasses import replace

from pydantic import BaseModel, Field

from fewest.play.players import Player
from fewest.rooms import joining, phones, prizes, ranking
from fewest.rooms.events import Challenge, RoomTournament, TeamNote
from fewest.rooms.room import Member, Room
from fewest.service.rooms.event_view import ChallengeSeen, ContestSeen, view_event

DEEDS_SHOWN = 100

Fields = dict[str, object]


class MemberSeen(BaseModel):
    id: str
    name: str
    team: str | None
    status: str = Field(description="away, waiting, in, removed or banned")
    has_device: bool
    claim: str | None = Field(
        default=None, description="The number on a phone that asks for this name."
    )
    warnings: tuple[str, ...] = ()


class NoteSeen(BaseModel):
    number: int
    name: str
    mine: bool
    text: str
    table: str | None = Field(description="Set if the text is a move proposed for that table.")
    version: int


class YouSeen(MemberSeen):
    """While a phone asks for a name, `status` is "claiming"."""

    entrant: str | None = Field(
        default=None, description="The id under which they are in the tournament."
    )
    table: str | None = Field(default=None, description="Theirs in this round or challenge.")
    talk: list[NoteSeen] = []


class RatingSeen(BaseModel):
    name: str
    rating: int
    matches: int


class PrizeSeen(BaseModel):
    id: str
    name: str
    price: int
    stock: int | None


class OrderSeen(BaseModel):
    number: int
    buyer: str
    mine: bool
    name: str
    price: int
    state: str = Field(description="open, handed or cancelled")
    refundable: bool = Field(description="False if whoever paid for it cannot be paid back.")


class DeedSeen(BaseModel):
    at: float
    deed: str
    names: list[str]
    detail: str


class RoomSeen(BaseModel):
    """A closed room shows an outsider only its title and settings."""

    id: str
    title: str
    open: bool
    approve: bool
    chat: str
    hosting: bool
    you: YouSeen | None
    lost: MemberSeen | None = Field(
        default=None, description="The name that the caller had until the host moved or freed it."
    )
    code: str | None = None
    members: list[MemberSeen] = []
    event: ContestSeen | ChallengeSeen | None = None
    events: list[str] = Field(default=[], description="The titles of events 1, 2 and so on.")
    ratings: dict[str, list[RatingSeen]] = {}
    prizes: list[PrizeSeen] = []
    orders: list[OrderSeen] = Field(default=[], description="One's own; for the host, all.")
    log: list[DeedSeen] = Field(default=[], description="For the host: the latest, newest first.")
    talk: dict[str, list[NoteSeen]] = Field(default={}, description="For a host who is in no team.")


def _without_moves(room: Room) -> Room:
    """The room as it is between results. A class's phones need no word of every move."""
    summaries = {
        table: replace(summary, game=0, scores=(), to_move=(), prompted={}, moves=None)
        for table, summary in room.summaries.items()
    }
    if isinstance(event := room.event, Challenge) and not event.ended:
        marks = {who: m if m.done else replace(m, count=0) for who, m in event.marks.items()}
        event = replace(event, marks=marks)
    return replace(room, summaries=summaries, event=event)


class RoomViews:
    """What many callers share is worked out once, and kept from `earlier` while it is true."""

    def __init__(self, room: Room, earlier: "RoomViews | None" = None) -> None:
        self.room, self._calm = room, _without_moves(room)
        is_same = earlier is not None and earlier._calm == self._calm
        self._shared: Fields = earlier._shared if earlier and is_same else {}

    def by(self, player: Player | None, on_screen: bool = False) -> RoomSeen:
        """A projector gets what anyone may see, even in the host's browser."""
        room, member = self.room, self.room.member_of(player)
        is_inside = room.is_hosted_by(player) or (member is not None and member.belongs)
        if on_screen:
            player = member = None
        seen = RoomSeen(
            id=room.id,
            title=room.title,
            open=room.open,
            approve=room.approve,
            chat=room.chat,
            hosting=room.is_hosted_by(player),
            you=self._you(player, member),
            lost=None if member else self._lost(player),
        )
        if not (room.open or is_inside):
            return seen
        if not self._shared:
            self._shared.update(self._public())
        own = self._for_host(member) if seen.hosting else {}
        if on_screen:
            own["event"] = view_event(room, is_host=False)
        orders = self._orders(member, seen.hosting)
        return seen.model_copy(update={**self._shared, **own, "orders": orders})

    def _public(self) -> Fields:
        room = self._calm
        return {
            "code": room.code,
            "members": [self._member(m, False) for m in room.members.values() if m.belongs],
            "event": view_event(room, is_host=False),
            "events": [*room.past, room.event.title] if room.event else [],
            "ratings": self._ratings(),
            "prizes": [PrizeSeen(id=key, **vars(prize)) for key, prize in room.prizes.items()],
        }

    def _for_host(self, own: Member | None) -> Fields:
        room, event = self.room, self.room.event
        more: Fields = {
            "event": view_event(room, is_host=True),
            "members": [self._member(member, True) for member in room.members.values()],
            "log": [
                DeedSeen(names=list(map(room.name_of, deed.about)), **vars(deed))
                for deed in reversed(room.log[-DEEDS_SHOWN:])
            ],
        }
        if isinstance(event, RoomTournament) and not (own and own.team):
            # A proposal can be a secret, and the host's screen may be the projector.
            more["talk"] = {
                room.teams[team]: [self._note(note, None) for note in notes if not note.table]
                for team, notes in event.talk.items()
            }
        return more

    def _member(self, member: Member, in_full: bool) -> MemberSeen:
        return MemberSeen(
            id=member.id,
            name=member.label,
            team=self.room.teams.get(member.team or ""),
            status=member.status,
            has_device=member.player is not None,
            claim=joining.claim_code(member) if in_full else None,
            warnings=member.warnings if in_full else (),
        )

    def _you(self, player: Player | None, member: Member | None) -> YouSeen | None:
        if claimed := joining.claimed_by(self.room, player):
            you = YouSeen(**dict(self._member(claimed, False)))
            you.status, you.claim = "claiming", joining.claim_code(claimed)
            return you
        if member is None:
            return None
        you = YouSeen(**dict(self._member(member, False)))
        you.warnings = member.warnings
        if isinstance(event := self.room.event, Challenge) and member.belongs:
            you.table = event.tables.get(member.id)
        elif isinstance(event, RoomTournament) and member.belongs:
            you.entrant = member.team if event.by_teams else member.id
            playing = zip(event.boards[-1], event.tournament.rounds[-1], strict=False)
            you.table = next((b.table for b, one in playing if you.entrant in one.entrants), None)
            notes = event.talk.get(member.team or "", ()) if member.status == "in" else ()
            you.talk = [self._note(note, member) for note in notes if self._stands(note, you)]
        return you

    def _lost(self, player: Player | None) -> MemberSeen | None:
        lost = phones.lost_by(self.room, player.id if player else None)
        return self._member(lost, False) if lost and lost.belongs else None

    def _stands(self, note: TeamNote, you: YouSeen) -> bool:
        """A proposal lapses once the game moves on, and words go when their speaker is removed."""
        if note.table is None:
            return self.room.members[note.member].belongs
        summary = self.room.summaries[note.table]
        is_due = note.seat in summary.to_move and summary.prompted.get(note.seat, 0) <= note.version
        return note.table == you.table and is_due

    def _note(self, note: TeamNote, reader: Member | None) -> NoteSeen:
        mine = reader is not None and note.member == reader.id
        return NoteSeen(name=self.room.name_of(note.member), mine=mine, **vars(note))

    def _orders(self, member: Member | None, is_host: bool) -> list[OrderSeen]:
        room = self.room
        return [
            OrderSeen(
                number=number,
                buyer=room.name_of(order.member),
                mine=mine,
                refundable=prizes.payer_of(room, order) is not None,
                **vars(order),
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
