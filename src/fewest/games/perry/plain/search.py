"""Finds the worth of positions and plans, trying the plans with the highest ceilings first."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from heapq import heappop, heappush
from operator import mul

from fewest.games.perry.kinds import guesses_that_matter
from fewest.games.perry.plain import book
from fewest.games.perry.plain.ceilings import ceiling, free_worth
from fewest.games.perry.plain.plans import (
    UNTESTED,
    full_plans,
    is_playable,
    renamed_plan,
    slots_of,
    with_one_test_fewer,
)
from fewest.games.perry.plain.positions import (
    CELL,
    FITS,
    TILE,
    canonical,
    cells_in,
    core_of,
    kinds_of,
    symmetries,
    tightened,
    tiles_in,
)

# So few plans are valued sooner than the tables behind their ceilings are built.
_FEW_PLANS = 24


def outcomes(position: int, plan: int, tries: int) -> dict[int, int]:
    """Return where a plan can lead, weighted by the answers that do, times `tries` for each hit."""
    weights = {position: 1}
    for options, kind, count in slots_of(plan):
        if kind == UNTESTED:
            continue
        hit, miss = -CELL[options] - TILE[kind], CELL[options ^ 1 << kind] - CELL[options]
        for _ in range(count):
            earlier, weights = weights, defaultdict(int)
            for before, weight in earlier.items():
                if (after := before + hit) & FITS == FITS:
                    weights[after] += weight * tries
                if (after := before + miss) & FITS == FITS:
                    weights[after] += weight
    return weights


class PlanSearch:
    """Searches the positions that have so many guesses in hand.

    A cell that is found now gets `tries` tries at its orientation. `later` searches the positions
    that follow, and is None on the last guess.
    """

    def __init__(
        self, guesses: int, tries: int, later: "PlanSearch | None", retries: bool, reads_book: bool
    ) -> None:
        self.guesses, self.tries, self._later = guesses, tries, later
        # A last guess with a retry cannot win.
        self._retries = retries and later is not None
        self._reads_book = reads_book
        self.worth = lru_cache(maxsize=1 << 14)(self._worth)
        self._canonical_worth = lru_cache(maxsize=1 << 14)(self._find_worth)

    def worth_after(self, position: int, plan: int) -> int:
        """Return the worth of this plan, with best play after it."""
        weights = outcomes(position, plan, self.tries)
        if self._later is None:
            return weights.get(FITS, 0)
        return sum(map(mul, weights.values(), map(self._later.worth, weights)))

    def best(self, position: int) -> tuple[int, list[int]]:
        """Return the position's worth, and every plan that has it."""
        worth, plans = self._in_book(position)
        return (worth, plans) if plans else self._search(position, wants_ties=True)

    def best_among(self, position: int, plans: Collection[int]) -> tuple[int, list[int]]:
        """Return the highest worth of these plans, and those that have it."""
        best, in_book = self._in_book(position)
        if found := [plan for plan in in_book if plan in plans]:
            return best, found
        if len(plans) > _FEW_PLANS:
            plans = sorted(plans, key=lambda plan: -self._ceiling(position, plan))
        best, worths = 0, {}
        for plan in plans:
            if len(plans) > _FEW_PLANS and self._ceiling(position, plan) < best:
                break
            worths[plan] = self.worth_after(position, plan)
            best = max(best, worths[plan])
        return best, [plan for plan, worth in worths.items() if worth == best]

    def _worth(self, position: int) -> int:
        # A last guess wins against one layout, turned one way.
        return self._canonical_worth(canonical(tightened(position))) if self._later else 1

    def _find_worth(self, position: int) -> int:
        if worth := self._in_book(position)[0]:
            return worth
        kinds = kinds_of(position)
        if guesses_that_matter(kinds, self.guesses, self.tries) < self.guesses:
            # Even a cell that is found at its last option gets every try.
            return kinds.count() * int(self.tries ** len(kinds.options))
        core, certain = core_of(position)
        if certain:
            worth = self.worth(core)
            if not self._retries or worth * self.tries >= self._ceiling_if_put_off(core):
                return worth * int(self.tries**certain)
        return self._search(position, wants_ties=False)[0]

    def _ceiling_if_put_off(self, core: int) -> int:
        """Bound the worth of the core and one certain cell, if that cell's tile is used elsewhere.

        The cell is then found a guess later, and the core can do no better than in the free game.
        """
        free = free_worth(cells_in(core), tiles_in(core), self.guesses, self.tries)
        return min(self.tries, self.guesses - 1) * free

    def _search(self, position: int, wants_ties: bool) -> tuple[int, list[int]]:
        """Return the position's worth, and one or all of the plans that have it.

        A plan's ceiling also bounds the plans that make only some of its tests. So the search
        starts from the full plans, and drops a test only from one whose ceiling is high enough.
        """
        tiles, labels = tiles_in(position), symmetries(position)
        alike: dict[int, set[int]] = {}
        queue: list[tuple[int, int]] = []

        def add(plans: Iterable[int]) -> None:
            """Queue one of each set of plans that differ only by a symmetry."""
            # In sorted order, neighbours share most of the tables behind their ceilings.
            for plan in sorted(plans):
                if plan not in alike:
                    copies = {plan, *(renamed_plan(plan, label) for label in labels)}
                    alike.update(dict.fromkeys(copies, copies))
                    heappush(queue, (-self._ceiling(position, plan), plan))

        add(full_plans(cells_in(position), tiles, retries=self._retries))
        best, found = 0, list[int]()
        while queue and (highest := -queue[0][0]) >= best + (not wants_ties):
            plan = heappop(queue)[1]
            if is_playable(plan, tiles) and (worth := self.worth_after(position, plan)) >= best:
                if worth > best:
                    best, found = worth, []
                found += alike[plan]
            if self._retries and (wants_ties or best < highest):
                add(with_one_test_fewer(plan))
        return best, found

    def _ceiling(self, position: int, plan: int) -> int:
        return ceiling(plan, tiles_in(position), self.guesses, self.tries)

    def _in_book(self, position: int) -> tuple[int, list[int]]:
        return book.look_up(position, self.guesses, self.tries) if self._reads_book else (0, [])
