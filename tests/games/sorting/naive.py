"""The Sorting solver's plain twin: lists of secrets, every question tried, no bound or symmetry."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations


class Naive:
    """Works on sets of the given secrets, held as bits."""

    def __init__(self, secrets: Iterable[str]) -> None:
        listed = list(secrets)
        self.everything = 2 ** len(listed) - 1
        self.first_bigger = {
            chr(65 + x) + chr(65 + y): sum((s[x] > s[y]) << i for i, s in enumerate(listed))
            for x, y in combinations(range(len(listed[0])), 2)
        }
        self.costs = cache(self._costs)

    def _costs(self, secrets: int) -> tuple[int, int]:
        """The least total and the least worst case."""
        useful = [q for q, side in self.first_bigger.items() if 0 != secrets & side != secrets]
        costs = [self.costs_asking(secrets, question) for question in useful] or [(0, 0)]
        return min(total for total, _ in costs), min(worst for _, worst in costs)

    def costs_asking(self, secrets: int, question: str) -> tuple[int, int]:
        side = self.first_bigger[question]
        (total, worst), (other_total, other_worst) = map(
            self.costs, (secrets & side, secrets & ~side)
        )
        return secrets.bit_count() + total + other_total, 1 + max(worst, other_worst)
