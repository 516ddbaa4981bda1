"""Draws the next round of a tournament."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.play.tournaments import groups, swiss
from fewest.play.tournaments.matching import Group, cheapest_pairs
from fewest.play.tournaments.record import Pairing, Tournament
from fewest.play.tournaments.standings import standings


def next_round(tournament: Tournament) -> Tournament:
    """Adds a round, top table first and byes last. The same tournament always gets the same one."""
    if tournament.is_round_open:
        raise Illegal(
            tr("Round {round} still has matches without a result.", round=len(tournament.rounds))
        )
    if reason := tournament.why_no_more:
        raise Illegal(reason)
    active = set(tournament.active)
    points = {s.entrant: s.points for s in standings(tournament) if s.entrant in active}
    if tournament.format == "knockout":
        tables = _knockout(tournament.active, tournament.table_size)
    elif tournament.table_size > 2:
        tables = groups.seat(tournament, points)
    elif tournament.format == "swiss":
        tables = swiss.pair(tournament, points)
    else:
        tables = _round_robin(tournament)
    place = {entrant: number for number, entrant in enumerate(points)}
    tables.sort(key=lambda table: (len(table) == 1, min(map(place.__getitem__, table))))
    led = Counter(pairing.entrants[0] for pairing in tournament.pairings() if not pairing.is_bye)
    drawn = tuple(Pairing(tuple(sorted(table, key=led.__getitem__))) for table in tables)
    return replace(tournament, rounds=(*tournament.rounds, drawn))


def _knockout(seeds: Sequence[str], size: int) -> list[Group]:
    """The best seed left meets the worst. In pairs, byes bring the field to a power of two."""
    count = 1 << (len(seeds) - 1).bit_length() - 1 if size == 2 else -(-len(seeds) // size)
    tables: list[Group] = [()] * count
    for number, entrant in enumerate(seeds):
        lap, step = divmod(number, count)
        tables[-1 - step if lap % 2 else step] += (entrant,)
    return tables


def _round_robin(tournament: Tournament) -> list[Group]:
    """Follows the circle method, and uses matching to mend it once people have come or gone."""
    first = tournament.rounds[0] if tournament.rounds else (Pairing(tournament.active),)
    started = {entrant for pairing in first for entrant in pairing.entrants}
    circle = _circle([e for e in tournament.entrants if e in started], len(tournament.rounds))
    active, met = tournament.active, tournament.meetings
    owed = {one: sum((one, other) not in met for other in active) for one in active}

    def cost(one: str, other: str) -> tuple[int, ...] | None:
        is_planned = circle.get(one) == other
        return None if met[one, other] else (not is_planned, -owed[one] - owed[other])

    pairs = cheapest_pairs(active, cost)
    paired = {entrant for pair in pairs for entrant in pair}
    return [*pairs, *((entrant,) for entrant in active if entrant not in paired)]


def _circle(entrants: Sequence[str], turn: int) -> dict[str, str]:
    """Each entrant's rival in this round. One stays put while the rest rotate, and "" is a bye."""
    *ring, fixed = [*entrants, ""] if len(entrants) % 2 else entrants
    turn %= len(ring)
    order = [fixed, *ring[turn:], *ring[:turn]]
    return dict(zip(order, reversed(order), strict=True))
