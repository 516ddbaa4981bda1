"""A match with people and bots in its seats, and the log from which it can be rebuilt."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Literal, NamedTuple

from fewest import games
from fewest.core.game import HOUSE, LEVELS
from fewest.core.options import Given, Option, either
from fewest.core.refusals import Unreadable, quoted
from fewest.play.match import Match
from fewest.play.players import Player

PRACTICE = Option("practice", "Practice, with undo", False)


class Seat(NamedTuple):
    """A person's, a bot's, or open when it has neither."""

    player: Player | None = None
    level: str | None = None


class Entry(NamedTuple):
    """One change to a table. `based_on` is the version that its maker had seen."""

    kind: Literal["move", "undo", "join"]
    seat: int
    text: str
    based_on: int
    at: float


@dataclass(frozen=True)
class Table:
    id: str
    seats: tuple[Seat, ...]
    practice: bool
    match: Match
    log: tuple[Entry, ...] = ()
    prompted: Mapping[int, int] = field(default_factory=dict)
    """For each seat and the house, the version at which its prompt last changed."""
    earlier: tuple[Match, ...] = ()
    """The match before each move that a person has made in the current game."""

    @property
    def version(self) -> int:
        return len(self.log)

    @property
    def status(self) -> str:
        if Seat() in self.seats:
            return "waiting"
        return "over" if self.match.is_over else "playing"

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.match.to_move if self.status == "playing" else ()

    @property
    def can_undo(self) -> bool:
        return self.practice and bool(self.earlier) and not self.match.is_over

    def seats_of(self, player: Player | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if player and seat.player == player]

    def is_person(self, seat: int) -> bool:
        return seat != HOUSE and self.seats[seat].level is None

    def after(self, entry: Entry) -> "Table":
        match, earlier = self.match, self.earlier
        if entry.kind == "undo":
            match, earlier = earlier[-1], earlier[:-1]
        elif entry.kind == "move":
            match = match.play(entry.seat, entry.text)
            if match.number > self.match.number:
                earlier = ()
            elif self.is_person(entry.seat):
                earlier += (self.match,)
        changed = {
            seat: self.version + 1
            for seat in (HOUSE, *range(len(self.seats)))
            if entry.kind == "undo" or _prompt(match, seat) != _prompt(self.match, seat)
        }
        return replace(
            self,
            match=match,
            log=(*self.log, entry),
            prompted={**self.prompted, **changed},
            earlier=earlier,
        )

    def replayed(self, log: Iterable[Entry]) -> "Table":
        """This table from its start, with that log."""
        game, old = self.match.game, self.match
        match = Match.start(game, old.options, old.seats, old.games)
        return reduce(Table.after, log, Table(self.id, self.seats, self.practice, match))


def _prompt(match: Match, seat: int) -> Hashable:
    return match.number, match.game.prompt(match.state, seat)


def open_table(
    table_id: str, host: Player, game: str, given: Given, seats: Sequence[str], length: int
) -> Table:
    """Each seat is "me", "open" or a level."""
    kinds = {"me": Seat(host), "open": Seat()} | {level: Seat(level=level) for level in LEVELS}
    for kind in seats:
        if kind not in kinds:
            raise Unreadable(f"A seat is {either(list(kinds))}, not {quoted(kind)}.")
    options = dict(given)
    practice = options.pop(PRACTICE.name, None)
    practice = practice is not None and bool(PRACTICE.read(practice))
    if practice and "open" in seats:
        raise Unreadable("Practice is for one device, so no seat can be open.")
    match = Match.start(games.game(game), options, len(seats), length)
    return Table(table_id, tuple(kinds[kind] for kind in seats), practice, match)
