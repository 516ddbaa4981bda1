"""What a learner believes about the cards: mostly the truth, with the mistakes that people make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from fewest.core.game import View
from fewest.games.casino.cards import CRITERIA, fact, holds
from fewest.games.casino.state import Cards, opposite, pairing

# A less familiar algorithm, and the one that it is taken for.
_LOOKALIKES = {
    "selection-sort": "insertion-sort",
    "cycle-sort": "insertion-sort",
    "binary-insertion-sort": "insertion-sort",
    "natural-merge-sort": "merge-sort",
    "heap-sort": "tree-sort",
    "tree-sort": "heap-sort",
    "intro-sort": "quick-sort",
    "counting-sort": "lsd-radix-sort",
    "radix-exchange-sort": "lsd-radix-sort",
}


def misconceptions(algorithm: str, special: str) -> list[bool]:
    """The verdict that each common misreading of this pairing would give."""
    criterion = CRITERIA[special]
    value = fact(algorithm, criterion.asks)
    verdicts = [holds(_LOOKALIKES.get(algorithm, algorithm), special)]
    if criterion.asks in ("best", "worst"):  # remembering only the average case
        verdicts.append(criterion.accepts(fact(algorithm, "average")))
    if criterion.asks == "space":  # mixing up "in-place" and "O(1) space"
        twin = {"in-place": "constant-space", "constant-space": "in-place"}.get(special, special)
        verdicts.append(holds(algorithm, twin))
    elif criterion.bound:  # reading O and Ω as Θ
        verdicts.append(replace(criterion, bound="Θ").accepts(value))
    return verdicts


@dataclass(frozen=True)
class Lapses:
    """The chances, for one pairing, of each way to be wrong."""

    misread: float
    """The chance of believing a common misconception, if the pairing has one."""
    overlook: float
    """The chance of not seeing that a pairing holds."""
    imagine: float
    """The chance of thinking that a pairing holds when it does not."""


class Beliefs:
    """What a player believes during one move. It remembers whatever a dispute has explained."""

    def __init__(self, view: View, lapses: Lapses, random: Random) -> None:
        self._lapses, self._random = lapses, random
        self._settled: dict[tuple[str, str], bool] = {
            (reason["algorithm"], reason["special"]): reason["holds"]
            for event in view["log"]
            if "verdict" in event
            for reason in event["verdict"]["reasons"]
        }

    def captures(self, played: str, cards: Iterable[str]) -> Cards:
        return tuple(card for card in opposite(played, cards) if self._holds(pairing(played, card)))

    def _holds(self, pair: tuple[str, str]) -> bool:
        if pair not in self._settled:
            truth = holds(*pair)
            chance = self._lapses.overlook if truth else self._lapses.imagine
            if (not truth) in misconceptions(*pair):
                chance = self._lapses.misread
            self._settled[pair] = truth != (self._random.random() < chance)
        return self._settled[pair]
