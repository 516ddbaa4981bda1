"""Seats a round at tables of three or four, aiming first at few rematches, then at close scores.

No fast method is exact for tables of more than two. So one player is lifted from every table, and
matching puts them back in the best way. This is repeated until it gains nothing.
"""

from collections.abc import Mapping
from itertools import combinations

from fewest.play.tournaments.matching import Group, cheapest_pairs
from fewest.play.tournaments.record import Tournament


def seat(tournament: Tournament, points: Mapping[str, float]) -> list[Group]:
    """Gives the round's tables. They differ in size by one at most, so nobody needs a bye."""
    met, is_swiss, order = tournament.meetings, tournament.format == "swiss", list(points)
    if not is_swiss:
        # Starting from two who have not met, each round brings a round robin nearer its end.
        strangers = next(two for two in combinations(order, 2) if not met[two])
        order = [*strangers, *(entrant for entrant in order if entrant not in strangers)]
    count = -(-len(order) // tournament.table_size)
    edges = [-(-number * len(order) // count) for number in range(count + 1)]
    tables = [tuple(order[edges[number] : edges[number + 1]]) for number in range(count)]

    def cost(table: Group) -> tuple[int, int]:
        twos = list(combinations(table, 2))
        if not is_swiss:
            return -sum(not met[two] for two in twos), sum(met[two] for two in twos)
        gaps = (round(12 * (points[one] - points[other])) ** 2 for one, other in twos)
        return sum(met[two] for two in twos), sum(gaps)

    def total(seating: list[Group]) -> list[int]:
        return list(map(sum, zip(*map(cost, seating), strict=True)))

    def reseated(turn: int) -> list[Group]:
        # Each table frees another seat from one turn to the next, so any two can change places.
        step, shift = divmod(turn, tournament.table_size)
        freed = [(t[(shift + step * number) % len(t)],) for number, t in enumerate(tables)]
        kept = [tuple(e for e in t if e not in one) for t, one in zip(tables, freed, strict=True)]
        parts = kept + freed
        matched = cheapest_pairs(
            range(2 * count), lambda a, b: cost(parts[a] + parts[b]) if a < count <= b else None
        )
        return [parts[a] + parts[b] for a, b in matched]

    turn = idle = 0
    while idle < tournament.table_size**2:
        other = reseated(turn % tournament.table_size**2)
        tables, idle = (other, 0) if total(other) < total(tables) else (tables, idle + 1)
        turn += 1
    return tables
