"""Drives the plain search, and translates between its plans and guesses."""

from collections.abc import Sequence
from functools import cache

from fewest.games.perry.kinds import ANY_KIND, Guess, Kinds
from fewest.games.perry.plain.plans import full_plans, guesses_of, plan_of
from fewest.games.perry.plain.positions import cells_in, position_of
from fewest.games.perry.plain.search import PlanSearch
from fewest.games.perry.searcher import KindSearcher, Rated


class PlainSearcher(KindSearcher):
    """Needs only the standard library. Without the book, it finds every figure by search."""

    def __init__(self, *, retries: bool = True, reads_book: bool = True) -> None:
        super().__init__(retries=retries)
        self._reads_book = reads_book and retries
        self._search = cache(self._new_search)

    def fresh_guesses(self, kinds: Kinds) -> list[Guess]:
        plans = full_plans(cells_in(position_of(kinds)), kinds.tiles, retries=False)
        return [guess for plan in plans for guess in guesses_of(plan, kinds)]

    def rate(
        self, kinds: Kinds, guesses: int, orientations: int, among: Sequence[Guess] | None = None
    ) -> Rated:
        search, position = self._search(guesses, min(guesses, orientations)), position_of(kinds)
        if among is None and set(kinds.options) == {ANY_KIND}:
            among = self.fresh_guesses(kinds)  # First guesses are all alike, and need no ceiling.
        if among is None:
            worth, best = search.best(position)
            return worth, [guess for plan in best for guess in guesses_of(plan, kinds)]
        plans = {guess: plan_of(kinds, guess) for guess in among}
        worth, best = search.best_among(position, set(plans.values()))
        return worth, [guess for guess in among if plans[guess] in best]

    def _new_search(self, guesses: int, tries: int) -> PlanSearch:
        later = self._search(guesses - 1, min(guesses - 1, tries)) if guesses > 1 else None
        return PlanSearch(guesses, tries, later, self.retries, self._reads_book)
