"""What a room does together: a tournament or a challenge, one at a time.

These classes are stored by their field names. To change one, see `store/document_formats.py`.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from fewest.core.options import Value
from fewest.play.tournaments.record import Tournament
from fewest.rooms.wording import Wording


@dataclass(frozen=True)
class PairingTable:
    """The table at which a pairing is played, and how its result counts."""

    table: str
    by_host: bool = False
    """Whether the host entered the result, which then overrides the table's own."""
    rated: bool = True
    rated_by_duels: bool = True
    """It is False for results from the first release, which keep the ratings that they gave."""


@dataclass(frozen=True)
class TeamNote:
    """A line of a team's chat or, if it names a `table`, a move proposed for a seat there."""

    text: str
    table: str | None = None
    seat: int = 0
    version: int = 0
    member: str = ""
    number: int = 0


@dataclass(frozen=True)
class RoomTournament:
    """A `Tournament` together with its game, its tables and its teams."""

    title: Wording
    game: str
    options: dict[str, Value]
    games_each: int
    """How often each seat hides, or leads, in a match."""
    by_teams: bool
    tournament: Tournament
    boards: tuple[tuple[PairingTable, ...], ...] = ()
    """The tables of each round, in the order of its pairings. Byes come last, and have no table."""
    teams: dict[str, str] = field(default_factory=dict)
    """Each member's team during the tournament, so that later teams leave its results alone."""
    talk: dict[str, tuple[TeamNote, ...]] = field(default_factory=dict)
    """Each team's latest notes, keyed by team id."""
    ended: bool = False
    kind: Literal["tournament"] = "tournament"
    crews: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Where teams share seats, the members who were present for each team, keyed by team id."""
    waits_for_absent: bool = False
    """Whether the tournament stays open when it is only absence that prevents another round."""
    keeps_old_scoring: bool = False
    """It is True if the first release paired the last round, so the standings stay as announced."""

    @cached_property
    def is_paused(self) -> bool:
        """Whether too few are present for another round, though the tournament is not decided.

        It goes on when they come back, unless the host ends it first.
        """
        tournament = self.tournament
        if self.ended or not self.waits_for_absent or not tournament.is_over:
            return False
        if tournament.format == "knockout" and tournament.has_blank_last_round:
            return True  # Everyone forfeited, and the host can have those matches played again.
        return not replace(tournament, withdrawn=frozenset()).is_over

    @property
    def is_over(self) -> bool:
        return self.ended or (self.tournament.is_over and not self.is_paused)

    @cached_property
    def counted(self) -> Tournament:
        """The tournament as the standings count it.

        Once it is over, a last round in which nobody won or drew a match is left out, since it
        would reward nobody but those who had a bye.
        """
        tournament = self.tournament
        if self.is_over and tournament.has_blank_last_round and not self.keeps_old_scoring:
            return replace(tournament, rounds=tournament.rounds[:-1])
        return tournament


@dataclass(frozen=True)
class ChallengeMark:
    """How far a member has come. `count` is their moves, puzzle tries or lesson steps."""

    count: int
    done: bool
    solved: bool


@dataclass(frozen=True)
class PerfectPlay:
    """The moves that best play needs for this secret, or None if even best play misses it.

    Over all secrets, best play needs `mean` moves, or wins the share `win` of its games.
    """

    moves: int | None
    mean: float | None = None
    win: float | None = None
    exact: bool = True


@dataclass(frozen=True)
class Challenge:
    title: Wording
    game: str
    kind: Literal["secret", "puzzle", "lesson"]
    subject: str
    """The secret, or the id of the puzzle or lesson."""
    options: dict[str, Value] = field(default_factory=dict)
    tables: dict[str, str] = field(default_factory=dict)
    """The id of each member's table, keyed by member id."""
    marks: dict[str, ChallengeMark] = field(default_factory=dict)
    """How far each member has come, keyed by member id."""
    perfect: PerfectPlay | None = None
    ended: bool = False
    teams: dict[str, str] | None = None
    """Each member's team when the challenge ended, so that later teams leave its results alone."""

    @property
    def is_over(self) -> bool:
        return self.ended

    @property
    def par(self) -> int | None:
        """The count that perfect play reaches, if it is known."""
        return self.perfect.moves if self.perfect else None


RoomEvent = RoomTournament | Challenge
