"""Ratings, by the Plackett-Luce model of openskill, which takes tables of any size."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from openskill.models import PlackettLuce

from fewest.core.options import Options
from fewest.play.players import Player
from fewest.play.table import Table
from fewest.play.tournaments.record import Result

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    matches: int = 0

    @property
    def shown(self) -> int:
        """A level that the player very likely has at least. A newcomer's is 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def after(before: Sequence[Rating], result: Result) -> tuple[Rating, ...]:
    """By seat."""
    return _after(tuple(before), result)


# A room replays all its tournament's results whenever it is shown.
@lru_cache(maxsize=8_192)
def _after(before: tuple[Rating, ...], result: Result) -> tuple[Rating, ...]:
    sides = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    rated = _MODEL.rate(sides, scores=[result.points(seat) for seat in range(len(before))])
    pairs = zip(before, rated, strict=True)
    return tuple(Rating(new.mu, new.sigma, old.matches + 1) for old, (new,) in pairs)


def allows_help(options: Options) -> bool:
    """The terms decide, not the use: a player who is losing could take a hint to save a rating."""
    return any(options.get(name) for name in ("hints", "guided", "practice"))


def rated_result(table: Table) -> tuple[list[Player], Result] | None:
    """The people at a finished table and their result, if it counts. A room keeps its own."""
    match, removed = table.match, [n for n, why in table.exits.items() if why == "remove"]
    seats = [n for n in match.game.contenders(match.seats) if n not in removed]
    people = {n: player for n in seats if (player := table.seats[n].player)}
    is_even = match.games > 1 or table.is_race
    if table.room or not is_even or allows_help({**match.options, **table.terms}):
        return None
    # Whoever has two seats could lose to themselves, or race for their own secret.
    sitters = [seat.player for seat in table.seats if seat.player]
    if len(people) < 2 or len(set(sitters)) < len(sitters) or people.keys() <= table.exits.keys():
        return None
    out = tuple(place for place, seat in enumerate(people) if seat in table.exits)
    return list(people.values()), Result(tuple(match.scores[seat] for seat in people), out)
