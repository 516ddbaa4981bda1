"""Computes a tournament's places and tie-breaks."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import inf

from fewest.play.tournaments.record import Tournament


@dataclass(frozen=True)
class EntrantStanding:
    entrant: str
    place: int | None
    """Entrants who are equal share a place. The disqualified have none."""
    points: float
    buchholz: float
    """The sum of the rivals' points. A bye counts as a rival with the entrant's own points."""
    berger: float
    """The Sonneborn-Berger score: the points of rivals beaten, plus half of those drawn with."""
    margin: int
    """The total lead in game score over the best rival, in the matches that nobody forfeited."""
    won: int
    drawn: int
    lost: int
    byes: int


def standings(tournament: Tournament, byes_break_ties: bool = True) -> list[EntrantStanding]:
    """Ranks the entrants by points and then by each tie-break. In a knockout, survival is first.

    As in FIDE's rules, a bye that is worth a win counts in the tie-breaks as a win over a rival
    with the entrant's own points. Without `byes_break_ties`, it adds nothing to them.
    """
    points = {one: tournament.bye_points * tournament.byes[one] for one in tournament.entrants}
    met: dict[str, list[tuple[str, float]]] = defaultdict(list)
    margins: Counter[str] = Counter()
    outcomes: Counter[tuple[str, float]] = Counter()
    for pairing in tournament.pairings():
        if pairing.is_bye and tournament.bye_points and byes_break_ties:
            met[pairing.entrants[0]].append((pairing.entrants[0], 1))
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

    survival = _survival(tournament)

    def rank(entrant: str) -> tuple[float, ...]:
        if entrant in tournament.disqualified:
            return (-inf,)
        return survival.get(entrant, 0), *merit(entrant)

    ranks = {entrant: rank(entrant) for entrant in tournament.entrants}
    order = sorted(tournament.entrants, key=ranks.__getitem__, reverse=True)
    places: dict[tuple[float, ...], int] = {}
    for place, entrant in enumerate(order, 1):
        places.setdefault(ranks[entrant], place)
    return [
        EntrantStanding(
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


def _survival(tournament: Tournament) -> dict[str, float]:
    """How far each entrant came in a knockout, as a number that is higher for those who went on.

    Losing in round 2 gives 2, and waiting for its result 2.5. Going through gives 3.5, like
    everyone else who waits for a result in round 3, but only 2.75 to someone who then left.
    """
    if tournament.format != "knockout":
        return {}
    survival = dict.fromkeys(tournament.entrants, 1.5)
    gone = tournament.withdrawn | tournament.passed_over
    for number, played in enumerate(tournament.rounds, 1):
        for pairing in played:
            for entrant in pairing.entrants:
                if tournament.knocked_out.get(entrant) == number:
                    survival[entrant] = number
                elif pairing.is_open:
                    survival[entrant] = number + 0.5
                else:
                    survival[entrant] = number + (0.75 if entrant in gone else 1.5)
    return survival
