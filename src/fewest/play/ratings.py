"""Players' ratings, how a result moves them, and which matches count."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from statistics import fmean

from fewest.play import terms
from fewest.play.players import Player
from fewest.play.table import Table
from fewest.play.tournaments.record import PairingResult


@dataclass(frozen=True)
class Rating:
    """An estimate of a player's level, and how uncertain it is. The default is a newcomer's."""

    mu: float = 25.0
    sigma: float = 25 / 3
    matches: int = 0

    @property
    def shown(self) -> int:
        """A level that the player very likely has at least. A newcomer's is 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


@lru_cache(maxsize=8_192)  # A room replays all its tournament's results whenever it is shown.
def after(
    before: tuple[Rating, ...], result: PairingResult, by_duels: bool = True
) -> tuple[Rating, ...]:
    """Each seat's rating after the result.

    A table counts as a duel between every two of its players, and each moves by the mean of their
    duels. So among equally rated players a better result always rates higher, and a large race
    moves nobody further than one duel can.

    Without `by_duels` the table is rated as one field, which divides a gain among all who tie and
    so can rate a worse result higher. That is only for replaying results once rated this way.
    """
    points = [result.points(seat) for seat in range(len(before))]
    if not by_duels:
        return _rate_as_one_field(before, points)
    duels: list[list[Rating]] = [[] for _ in before]
    for a, b in combinations(range(len(before)), 2):
        first, second = _rate_as_one_field((before[a], before[b]), [points[a], points[b]])
        duels[a].append(first)
        duels[b].append(second)
    return tuple(
        Rating(fmean(one.mu for one in own), fmean(one.sigma for one in own), own[0].matches)
        for own in duels
    )


def _rate_as_one_field(before: Sequence[Rating], points: list[float]) -> tuple[Rating, ...]:
    from openskill.models import PlackettLuce  # Solo play rates nobody, so it runs without this.

    model = PlackettLuce()
    rated = model.rate([[model.rating(old.mu, old.sigma)] for old in before], scores=points)
    pairs = zip(before, rated, strict=True)
    return tuple(Rating(new.mu, new.sigma, old.matches + 1) for old, (new,) in pairs)


def rated_result(table: Table) -> tuple[list[Player], PairingResult] | None:
    """The people at a finished table and their result, or None if the match is not rated.

    A room rates its own tables. Someone whom the host removed is left out, unless the host was
    their rival. Then they stay in with the score that they had, and it is the host who forfeits.
    """
    match, removed = table.match, {n for n, why in table.exits.items() if why == "remove"}
    seats = [n for n in match.game.contenders(match.seats) if table.removers or n not in removed]
    people = {n: player for n in seats if (player := table.seats[n].player)}
    is_even = match.games > 1 or match.is_race
    if (
        table.room
        or not is_even
        or terms.allow_help(match.game.options, {**match.options, **table.terms})
    ):
        return None
    if table.last_exit == "remove" and not any(entry.kind == "move" for entry in table.log):
        return None
    # Whoever has two seats could lose to themselves, or race for their own secret.
    sitters = [seat.player for seat in table.seats if seat.player]
    forfeits = (table.exits.keys() - removed) | table.removers
    if len(people) < 2 or len(set(sitters)) < len(sitters) or people.keys() <= forfeits:
        return None
    out = tuple(place for place, seat in enumerate(people) if seat in forfeits)
    return list(people.values()), PairingResult(tuple(match.scores[seat] for seat in people), out)


def is_spared(table: Table, player: Player, old: Rating, new: Rating) -> bool:
    """Whether the player keeps their old rating, since being removed must cost nobody anything."""
    was_removed = any(table.exits.get(seat) == "remove" for seat in table.seats_of(player))
    return was_removed and new.mu < old.mu
