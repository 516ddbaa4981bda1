"""Finds the least cost of a shape by branch and bound, for either goal.

The cost is the number of questions, summed over all the secrets that fit or for the unluckiest.
"""

from collections.abc import Iterator
from functools import cache
from math import comb

from fewest.coach.advice import Goal
from fewest.games.sorting.estimates import information_bound
from fewest.games.sorting.order import PartialOrder
from fewest.games.sorting.plain.shapes import (
    PlainShape,
    count_splits,
    renumber,
    sets_above,
    shape_after,
)
from fewest.games.sorting.searching import NO_CAP, Pause, ShapeCost, ShapeLabels

_ENTRY_BYTES = 400
_SHARED_TABLE_MB = 32
_NO_QUESTION = (0, 0)
_SORTED = ShapeCost(0, True, _NO_QUESTION)


class PlainOrderSearcher:
    """Implements `OrderSearcher`. Threads may share one, since every entry of its table is true."""

    def __init__(self, megabytes: int) -> None:
        self._table: dict[tuple[PlainShape, Goal], ShapeCost] = {}
        self._capacity = megabytes * 2**20 // _ENTRY_BYTES
        self.opened = 0

    def shape_of(self, order: PartialOrder) -> tuple[PlainShape, ShapeLabels]:
        return renumber(order.below, sets_above(order.below))

    def order_of(self, shape: PlainShape) -> PartialOrder:
        return PartialOrder(shape)

    def least(self, shape: PlainShape, goal: Goal, cap: int, pause: Pause) -> ShapeCost:
        """A tight cap prunes hardest, so the cap starts at the lower bound and grows as needed."""
        if (known := self._table.get((shape, goal))) and (known.exact or known.cost > cap):
            return known
        secrets, _ = count_splits(shape)
        found = self._look_up(shape, secrets, goal)
        floor = found.cost
        while not found.exact and found.cost <= cap:
            allowed = found.cost if goal == "worst" else floor + 4 * (found.cost - floor)
            found = self._search(shape, secrets, goal, min(cap, allowed), pause)
        return found

    def _look_up(self, shape: PlainShape, secrets: int, goal: Goal) -> ShapeCost:
        if secrets == 1:
            return _SORTED
        known = self._table.get((shape, goal))
        return known or ShapeCost(information_bound(secrets, goal), False, _NO_QUESTION)

    def _search(
        self, shape: PlainShape, secrets: int, goal: Goal, cap: int, pause: Pause
    ) -> ShapeCost:
        """Return the exact cost if it is at most `cap`, and else a lower bound above `cap`.

        Of equally good questions, the most even is chosen.
        """
        known = self._look_up(shape, secrets, goal)
        if known.exact or known.cost > cap:
            return known
        pause()
        self.opened += 1
        above = sets_above(shape)

        def cost_of(one: int, other: int) -> int:
            return 1 + max(one, other) if goal == "worst" else secrets + one + other

        best = ShapeCost(NO_CAP, False, _NO_QUESTION)
        for many, x, y in sorted(_questions(shape, above)):
            sides = (many, x, y), (secrets - many, y, x)
            costs = [information_bound(size, goal) for size, _, _ in sides]
            is_hopeless = cost_of(*costs) > cap
            # Both answers are looked up before either is searched, and the likelier goes first.
            outcomes = []
            for side, (size, smaller, bigger) in enumerate(sides):
                if cost_of(*costs) <= cap:
                    outcomes.append(shape_after(shape, above, smaller, bigger))
                    costs[side] = self._look_up(outcomes[side], size, goal).cost
            for side, outcome in enumerate(outcomes):
                if cost_of(*costs) <= cap:
                    spare = cap - 1 if goal == "worst" else cap - secrets - costs[1 - side]
                    costs[side] = self._search(outcome, sides[side][0], goal, spare, pause).cost

            if (cost := cost_of(*costs)) <= cap:
                best, cap = ShapeCost(cost, True, (x, y)), cost - 1
            elif cost < best.cost:
                best = ShapeCost(cost, False, _NO_QUESTION)
            # The later questions are less even, so their bounds are no lower.
            if is_hopeless or cap < known.cost:
                break

        if len(self._table) >= self._capacity:
            self._forget_half()
        self._table[shape, goal] = best
        return best

    def _forget_half(self) -> None:
        """Keep the shapes with the most open questions, as they took the longest to search."""
        entries = sorted(self._table.copy().items(), key=lambda entry: _open_pairs(entry[0][0]))
        self._table = dict(entries[len(entries) // 2 :])


def _open_pairs(shape: PlainShape) -> int:
    return comb(len(shape), 2) - sum(map(int.bit_count, shape))


def _questions(shape: PlainShape, above: list[int]) -> Iterator[tuple[int, int, int]]:
    """Yield each open question as its likelier answer: the secrets left, the smaller, the bigger.

    Twins have the same items below and above them, so one stands for all in a question.
    """
    twins: dict[tuple[int, int], list[int]] = {}
    for item, neighbours in enumerate(zip(shape, above, strict=True)):
        twins.setdefault(neighbours, []).append(item)
    _, splits = count_splits(shape)
    firsts = [group[0] for group in twins.values()]
    for place, (x, *same) in enumerate(twins.values()):
        for y in same[:1] + firsts[place + 1 :]:
            if splits[x][y] and splits[y][x]:
                yield (splits[x][y], x, y) if splits[x][y] >= splits[y][x] else (splits[y][x], y, x)


@cache
def shared_searcher() -> PlainOrderSearcher:
    """Return the searcher that all hints and reviews use, since their positions overlap."""
    return PlainOrderSearcher(_SHARED_TABLE_MB)
