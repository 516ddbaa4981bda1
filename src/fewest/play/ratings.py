"""Ratings, and which matches count towards them. `rating_model` says how far they move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from fewest.play import terms
from fewest.play.players import Player
from fewest.play.rating_model import Skill, rate_as_one_field, rate_by_duels
from fewest.play.table import Table
from fewest.play.tournaments.record import PairingResult

_NEWCOMER = Skill()


@dataclass(frozen=True)
class Rating:
    mu: float = _NEWCOMER.mu
    sigma: float = _NEWCOMER.sigma
    matches: int = 0

    @property
    def shown(self) -> int:
        """A level that the player very likely has at least. A newcomer's is 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def after(
    before: Sequence[Rating], result: PairingResult, by_duels: bool = True
) -> tuple[Rating, ...]:
    """Each seat's rating after the result.

    Without `by_duels` the table is rated as one field, as some results stored in rooms were.
    """
    return _after(tuple(before), result, by_duels)


# A room replays all its tournament's results whenever it is shown.
@lru_cache(maxsize=8_192)
def _after(before: tuple[Rating, ...], result: PairingResult, by_duels: bool) -> tuple[Rating, ...]:
    rate = rate_by_duels if by_duels else rate_as_one_field
    skills = [Skill(rating.mu, rating.sigma) for rating in before]
    rated = rate(skills, [result.points(seat) for seat in range(len(before))])
    pairs = zip(before, rated, strict=True)
    return tuple(Rating(new.mu, new.sigma, old.matches + 1) for old, new in pairs)


def rated_result(table: Table) -> tuple[list[Player], PairingResult] | None:
    """The people at a finished table and their result, or None if the match is not rated.

    A room rates its own tables. Someone whom the host removed is left out, unless the host was
    their rival. Then they stay in with the score that they had, and it is the host who forfeits.
    """
    match, removed = table.match, {n for n, why in table.exits.items() if why == "remove"}
    seats = [n for n in match.game.contenders(match.seats) if table.removers or n not in removed]
    people = {n: player for n in seats if (player := table.seats[n].player)}
    is_even = match.games > 1 or table.is_race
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
