"""Pairs a round of a Swiss.

Its aims, in order, are to share byes evenly, to avoid rematches, to give the bye to the lowest
placed, and to pair close scores.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations

from fewest.play.tournaments.matching import Group, cheapest_pairs
from fewest.play.tournaments.record import Tournament

BYE = ""
"""An odd field gets one more entrant, and whoever meets it has the bye."""
LOOKAHEAD_STEPS = 200_000

Pair = tuple[str, str]
Cost = Callable[[str, str], tuple[int, ...] | None]


def pair(tournament: Tournament, points: Mapping[str, float]) -> list[Group]:
    """Pairs the entrants in `points`, which must be in the order of the standings."""
    field = [*points, *[BYE] * (len(points) % 2)]
    place = {entrant: number for number, entrant in enumerate(field)}
    met, byes = tournament.meetings, tournament.byes

    def cost(one: str, other: str) -> tuple[int, ...]:
        if other == BYE:
            return byes[one], 0, -place[one], 0, 0
        gap = round(2 * (points[one] - points[other]))
        # Among equal scores the top half meets the bottom half, which keeps the best for last.
        apart = abs(2 * (place[other] - place[one]) - len(points))
        return 0, met[one, other], 0, gap**2, apart**2

    pairs = cheapest_pairs(field, cost)
    fresh = {two for two in combinations(field, 2) if not any(cost(*two)[:2])}
    later = (tournament.length or 0) - len(tournament.rounds) - 1
    if fresh.issuperset(pairs):
        pairs = _avoiding_dead_ends(field, pairs, fresh, later, cost)
    return [tuple(entrant for entrant in two if entrant != BYE) for two in pairs]


def _avoiding_dead_ends(
    field: Sequence[str], pairs: list[Pair], fresh: set[Pair], later: int, cost: Cost
) -> list[Pair]:
    """Swaps `pairs` for the next best round if they would force a rematch in a later one.

    That can happen to a long Swiss in a small field. `fresh` holds the pairs that may still meet,
    and `later` counts the rounds to come.
    """
    rivals = min(sum(entrant in two for two in fresh) for entrant in field)
    # Whoever may still meet half the field can always be paired (Dirac's theorem).
    if not later or rivals - later >= len(field) / 2 or rivals <= later:
        return pairs
    steps = iter(range(LOOKAHEAD_STEPS))

    def rounds(waiting: Sequence[str], allowed: set[Pair]) -> Iterator[list[Pair]]:
        if next(steps, None) is None:
            raise TimeoutError
        if not waiting:
            yield []
            return
        options = [two for other in waiting[1:] if (two := (waiting[0], other)) in allowed]
        for two in sorted(options, key=lambda two: cost(*two) or ()):
            rest = [entrant for entrant in waiting if entrant not in two]
            yield from ([two, *others] for others in rounds(rest, allowed))

    def lasts(allowed: set[Pair], more: int) -> bool:
        return not more or any(lasts(allowed - set(r), more - 1) for r in rounds(field, allowed))

    def total(candidate: list[Pair]) -> list[int]:
        return list(map(sum, zip(*(cost(*two) or () for two in candidate), strict=True)))

    with suppress(TimeoutError):
        if not lasts(fresh - set(pairs), later):
            candidates = sorted(rounds(field, fresh), key=total)
            return next((r for r in candidates if lasts(fresh - set(r), later)), pairs)
    return pairs
