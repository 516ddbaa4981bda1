"""Places and tie-breaks."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import inf

from fewest.play.tournaments.record import Tournament


@dataclass(frozen=True)
class Standing:
    entrant: str
    place: int | None
    """Equals share a place. The disqualified have none."""
    points: float
    buchholz: float
    """The sum of the rivals' points."""
    berger: float
    """Sonneborn-Berger: the points of the rivals beaten, and half those of the rivals held."""
    margin: int
    """Game score, less that of the best rival, over the matches that nobody forfeited."""
    won: int
    drawn: int
    lost: int
    byes: int


def standings(tournament: Tournament) -> list[Standing]:
    """The best first: by points and then each tie-break, but in a knockout by survival first."""
    points = {one: tournament.bye_points * tournament.byes[one] for one in tournament.entrants}
    met: dict[str, list[tuple[str, float]]] = defaultdict(list)
    margins: Counter[str] = Counter()
    outcomes: Counter[tuple[str, float]] = Counter()
    for pairing in tournament.pairings():
        if (result := pairing.result) is None:
            continue
        for seat, entrant in enumerate(pairing.entrants):
            rivals = [rival for rival in range(len(pairing.entrants)) if rival != seat]
            points[entrant] += result.points(seat)
            met[entrant] += [(pairing.entrants[n], result.against(seat, n)) for n in rivals]
            outcomes[entrant, min(result.against(seat, rival) for rival in rivals)] += 1
            if not result.out:
                margins[entrant] += result.scores[seat] - max(result.scores[n] for n in rivals)

    def merit(entrant: str) -> tuple[float, float, float, int]:
        # Thirds of a point, added in another order, must still be equal.
        buchholz = sum(points[rival] for rival, _ in met[entrant])
        berger = sum(points[rival] * share for rival, share in met[entrant])
        return round(points[entrant], 6), round(buchholz, 6), round(berger, 6), margins[entrant]

    def rank(entrant: str) -> tuple[float, ...]:
        if entrant in tournament.disqualified:
            return (-inf,)
        return _survival(tournament, entrant), *merit(entrant)

    ranks = {entrant: rank(entrant) for entrant in tournament.entrants}
    order = sorted(tournament.entrants, key=ranks.__getitem__, reverse=True)
    places: dict[tuple[float, ...], int] = {}
    for place, entrant in enumerate(order, 1):
        places.setdefault(ranks[entrant], place)
    return [
        Standing(
            entrant,
            None if entrant in tournament.disqualified else places[ranks[entrant]],
            *merit(entrant),
            won=outcomes[entrant, 1],
            drawn=outcomes[entrant, 0.5],
            lost=outcomes[entrant, 0],
            byes=tournament.byes[entrant],
        )
        for entrant in order
    ]


def _survival(tournament: Tournament, entrant: str) -> float:
    """The round in which the entrant left a knockout. Whoever wins the final has not left it."""
    if tournament.format != "knockout":
        return 0
    if entrant in tournament.knocked_out or entrant not in tournament.withdrawn:
        return tournament.knocked_out.get(entrant, inf)
    return 0.5 + sum(entrant in pairing.entrants for pairing in tournament.pairings())
