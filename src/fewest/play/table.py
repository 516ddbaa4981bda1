"""A match with people and bots in its seats, and the log from which it can be rebuilt."""

import hashlib
import secrets
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Literal, NamedTuple, get_args

from fewest import games
from fewest.core.game import HOUSE, LEVELS
from fewest.core.match import Match
from fewest.core.messages import any_of, tr
from fewest.core.options import Given, Options
from fewest.core.refusals import Unreadable, quoted
from fewest.play import terms as table_terms
from fewest.play.occasions import Occasion
from fewest.play.players import Player

SeatingKind = Literal["join", "leave", "unseat", "bot", "start"]
ExitKind = Literal["resign", "time", "gone", "remove", "forfeit", "stop"]
EntryKind = (
    Literal["move", "undo", "call", "here", "rematch", "hint", "self-time"] | SeatingKind | ExitKind
)
SEATING, EXITS = get_args(SeatingKind), get_args(ExitKind)

STAND_IN = "easy"
RESULT_SECONDS = 20
MATCHES_REMEMBERED = 64


class Seat(NamedTuple):
    """A seat holds a person or a bot of some level. It is open if it has neither."""

    player: Player | None = None
    level: str | None = None
    invited: bool = False
    """Whether the seat is only kept for the player, who has not yet accepted the terms."""

    @property
    def is_taken(self) -> bool:
        return bool(self.player or self.level) and not self.invited


class Entry(NamedTuple):
    """One change to a table. `based_on` is the version that its maker had seen."""

    kind: EntryKind
    seat: int
    text: str
    based_on: int
    at: float
    salt: str | None = None


class Seal(NamedTuple):
    """Commits to a game's first move, the secret or the shuffle, by a salted hash of it.

    Without the salt, anyone could hash every secret and compare.
    """

    salt: str
    text: str

    @property
    def commitment(self) -> str:
        return hashlib.sha256(f"{self.salt}:{self.text}".encode()).hexdigest()


class SeatWait(NamedTuple):
    """When a seat's turn began, when its person last answered a call, and when they were called."""

    since: float
    heard: float = 0.0
    called: float | None = None


class ChatLine(NamedTuple):
    number: int
    player: Player
    text: str
    at: float


class Chat(NamedTuple):
    mode: str = "free"
    said: int = 0
    latest: tuple[ChatLine, ...] = ()


class NextTable(NamedTuple):
    """The state of a rematch's table, which the finished table shows with the offer."""

    status: str
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Table:
    id: str
    host: Player
    seats: tuple[Seat, ...]
    terms: Options
    match: Match
    created: float
    chat: Chat = field(default_factory=Chat)
    revision: int = 0
    """Counts every stored change. The version counts only the log, so chat leaves it alone."""
    resumed: float = 0.0
    """When the server last came back. Nobody's time runs out for an outage before that."""
    crews: Mapping[int, tuple[Player, ...]] | None = None
    """At a room's table, the people who may play each seat. Elsewhere it is None.

    The host of such a table is the room itself, and a seat's player stands for a member or a team.
    """
    follows: str | None = None
    """If this table is a rematch, the id of the table at which it was offered."""
    next_table: NextTable | None = None
    """The rematch that was offered here last, unless it has been closed."""
    occasion: Occasion | None = None
    """At a daily game or a challenge, whose secret this is. The host is the only player."""
    assignment: str | None = None
    """The id of the room's assignment for which a member plays here against the computer."""

    # The rest follows from the log.
    log: tuple[Entry, ...] = ()
    prompted: Mapping[int, int] = field(default_factory=dict)
    """For each seat and the house, the version at which its prompt last changed."""
    earlier: tuple[Match, ...] = ()
    """The match before each move that a person has made in the current game."""
    recent: tuple[Match, ...] = ()
    """The match before each of the last few entries."""
    waits: Mapping[int, SeatWait] = field(default_factory=dict)
    """How long the table has waited for each seat that is to move."""
    seals: Mapping[int, Seal] = field(default_factory=dict)
    """The commitment to each game's secret or shuffle, keyed by the game's number."""
    exits: Mapping[int, str] = field(default_factory=dict)
    """Why each seat that is out of the match left it."""
    barred: frozenset[str] = frozenset()
    """The ids of the players whom the host has removed, here or before this rematch."""
    rematch: str | None = None
    hints: tuple[tuple[int, int], ...] = ()
    """For each hint given, the number of the game and the seat."""
    asked_to_self_time: bool = False
    """Whether a player has asked to time the response windows on their own device."""

    @property
    def version(self) -> int:
        return len(self.log)

    @property
    def changed(self) -> float:
        return self.log[-1].at if self.log else self.created

    @property
    def practice(self) -> bool:
        return bool(self.terms["practice"])

    @property
    def room(self) -> str | None:
        return None if self.crews is None else self.host.id

    @cached_property
    def is_waiting(self) -> bool:
        return not all(seat.is_taken for seat in self.seats)

    @property
    def status(self) -> str:
        if self.is_waiting:
            return "waiting"
        return "over" if self.match.is_over else "playing"

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.is_waiting else self.match.to_move

    @property
    def can_undo(self) -> bool:
        return self.practice and bool(self.earlier) and not self.match.is_over

    @property
    def last_exit(self) -> str | None:
        """The kind of exit that ended the match, if one did."""
        if not (self.exits and self.match.is_over):
            return None
        last = next(e.kind for e in reversed(self.log) if e.kind == "move" or e.kind in EXITS)
        return None if last == "move" else last

    @property
    def winners(self) -> tuple[int, ...]:
        """A match that ends because the host removed the last rival has no winner."""
        match = self.match
        staying = set(match.game.contenders(len(self.seats))) - match.out
        if self.last_exit == "remove" and len(staying) < 2:
            return ()
        return replace(match, out=match.out | self.removers).winners

    @property
    def removers(self) -> frozenset[int]:
        """The seats in which the host competes, once the host has removed a rival in play.

        They play on but cannot win, so that a host gains nothing by removing anyone.
        """
        contenders = self.match.game.contenders(len(self.seats))
        if not any(why == "remove" and seat in contenders for seat, why in self.exits.items()):
            return frozenset()
        return frozenset(self.seats_of(self.host)).intersection(contenders)

    @property
    def offers_rematch(self) -> bool:
        """Whether a rematch has been offered that is neither closed nor played out."""
        return self.next_table is not None and self.next_table.status != "over"

    @property
    def rematch_offerer(self) -> int | None:
        """The seat that made the latest offer of a rematch, or None if the log names the host."""
        seat = next((e.seat for e in reversed(self.log) if e.kind == "rematch"), None)
        return None if seat == HOUSE else seat

    @property
    def people(self) -> list[int]:
        """The seats that are not taken by a bot."""
        return [n for n, seat in enumerate(self.seats) if seat.level is None]

    @property
    def played_out(self) -> int:
        """How many games reached their own end. A race does so if anyone stays in it."""
        racers = self.match.game.contenders(len(self.seats)) if self.match.is_race else ()
        return len(self.match.finished) - bool(self.last_exit and self.match.out >= set(racers))

    def crew(self, seat: int) -> tuple[Player, ...]:
        """The people who may play the seat."""
        if self.crews is not None:
            return self.crews.get(seat, ())
        return (player,) if (player := self.seats[seat].player) else ()

    def seats_of(self, player: Player | None) -> list[int]:
        seats = enumerate(self.seats)
        return [n for n, seat in seats if player in self.crew(n) and not seat.invited]

    def level_of(self, seat: int) -> str | None:
        """The bot that plays the seat, if any. One stands in for a person who is out."""
        return STAND_IN if seat in self.exits else self.seats[seat].level

    def is_person(self, seat: int) -> bool:
        return seat != HOUSE and self.level_of(seat) is None

    def wait_for(self, seat: int) -> SeatWait:
        return self.waits.get(seat) or SeatWait(self.created)

    def with_move(self, seat: int, text: str, based_on: int, now: float) -> "Table":
        salt = None if self.match.moves or self.match.is_devious else secrets.token_hex(16)
        return self.after(Entry("move", seat, text, based_on, now, salt))

    def with_entry(self, kind: EntryKind, seat: int, now: float, text: str = "") -> "Table":
        return self.after(Entry(kind, seat, text, self.version, now))

    def after(self, entry: Entry) -> "Table":
        """The table once this entry is applied and logged. Replaying a log rebuilds the table."""
        table = _applied(self, entry)
        match, before = table.match, self.match
        changed = {
            seat: self.version + 1
            for seat in (HOUSE, *range(len(self.seats)))
            if match is not before
            and (entry.kind == "undo" or _prompt(match, seat) != _prompt(before, seat))
        }
        # People read a game's result before they turn to the next.
        fresh = SeatWait(entry.at + RESULT_SECONDS * (match.number > before.number))
        is_seating = entry.kind in (*SEATING, "forfeit") and (match.number, match.moves) == (1, 0)
        restarted = match.to_move if is_seating else changed
        return replace(
            table,
            log=(*self.log, entry),
            prompted={**self.prompted, **changed},
            recent=(*self.recent[1 - MATCHES_REMEMBERED :], before),
            waits={n: fresh if n in restarted else table.wait_for(n) for n in match.to_move},
        )


def _prompt(match: Match, seat: int) -> Hashable:
    return match.number, match.game.prompt(match.state, seat)


def _applied(table: Table, entry: Entry) -> Table:
    kind, seat, match = entry.kind, entry.seat, table.match
    if kind == "move":
        played = match.play(seat, entry.text)
        earlier = (*table.earlier, match) if table.is_person(seat) else table.earlier
        seals = table.seals
        if entry.salt:
            seals = {**seals, match.number: Seal(entry.salt, entry.text)}
        earlier = () if played.number > match.number else earlier
        return replace(table, match=played, earlier=earlier, seals=seals)
    if kind == "undo":
        return replace(table, match=table.earlier[-1], earlier=table.earlier[:-1])
    if kind in ("call", "here"):
        wait = table.wait_for(seat)
        wait = wait._replace(called=entry.at) if kind == "call" else SeatWait(wait.since, entry.at)
        return replace(table, waits={**table.waits, seat: wait})
    if kind == "hint":
        return replace(table, hints=(*table.hints, (match.number, seat)))
    if kind == "self-time":
        return replace(table, asked_to_self_time=True)
    if kind == "rematch":
        return replace(table, rematch=entry.text)
    if kind in ("unseat", "remove"):
        table = replace(table, barred=table.barred | {entry.text})
    if kind in EXITS:
        leaving = range(len(table.seats)) if kind == "stop" else [seat]
        exits = {**dict.fromkeys(leaving, kind), **table.exits}
        return replace(table, match=reduce(Match.withdraw, leaving, match), exits=exits, earlier=())
    return table


def open_table(
    table_id: str,
    host: Player,
    game: str,
    given: Given,
    seats: Sequence[str],
    length: int,
    now: float = 0.0,
) -> Table:
    """Each seat is "me", "open" or a level."""
    kinds = {"me": Seat(host), "open": Seat()} | {level: Seat(level=level) for level in LEVELS}
    for kind in seats:
        if kind not in kinds:
            raise Unreadable(
                tr("A seat is {kinds}, not {kind}.", kinds=any_of(kinds), kind=quoted(kind))
            )
    terms, options = table_terms.split(given)
    if terms["practice"] and "open" in seats:
        raise Unreadable(tr("Practice is for one device, so no seat can be open."))
    match = Match.start(games.game(game), options, len(seats), length)
    if match.is_devious and seats[0] not in LEVELS:
        raise Unreadable(
            tr("Only the computer can be the devious hider, so it needs the first seat.")
        )
    return Table(table_id, host, tuple(kinds[kind] for kind in seats), terms, match, now)
