"""How one result moves the ratings of the players at a table.

A table counts as a duel between every two of its players, and each player moves by the mean of
their duels. So among equally rated players a better result always rates higher, and a large race
moves nobody further than one duel can. The duels are rated by openskill's Plackett-Luce model.
"""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple


class Skill(NamedTuple):
    """An estimate of a player's level, and how uncertain it is. The default is a newcomer's."""

    mu: float = 25.0
    sigma: float = 25 / 3


def rate_by_duels(skills: Sequence[Skill], scores: Sequence[float]) -> list[Skill]:
    """Each player's skill after a table with these scores, of which the highest is the best."""
    after_duels: list[list[Skill]] = [[] for _ in skills]
    for one, other in combinations(range(len(skills)), 2):
        first, second = rate_as_one_field(
            (skills[one], skills[other]), (scores[one], scores[other])
        )
        after_duels[one].append(first)
        after_duels[other].append(second)
    return [
        Skill(fmean(skill.mu for skill in own), fmean(skill.sigma for skill in own))
        for own in after_duels
    ]


def rate_as_one_field(skills: Sequence[Skill], scores: Sequence[float]) -> list[Skill]:
    """Applies the Plackett-Luce model to the whole table at once.

    It divides a gain among all who tie, so with three or more players it can rate a worse result
    higher. At such tables it is only for replaying results that were once rated this way.
    """
    from openskill.models import PlackettLuce  # Solo play rates nobody, so it runs without this.

    model = PlackettLuce()
    sides = [[model.rating(skill.mu, skill.sigma)] for skill in skills]
    return [Skill(new.mu, new.sigma) for (new,) in model.rate(sides, scores=list(scores))]
