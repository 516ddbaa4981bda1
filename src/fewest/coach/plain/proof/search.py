"""The branch and bound of a proof, which mostly has to show that no move beats a given total."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice

from fewest.coach.plain.answers import Symmetry
from fewest.coach.plain.proof.branches import typical_total
from fewest.coach.plain.proof.choices import MoveChoices
from fewest.coach.plain.proof.counters import falling, numbers
from fewest.coach.plain.proof.gains import Gains
from fewest.coach.plain.proof.memo import Bound, FormMemo, SubsetMemo
from fewest.coach.plain.proof.shares import raised
from fewest.coach.plain.search import IMPOSSIBLE, floors_for
from fewest.coach.plain.splits import Splits, Subset, members

SYMMETRY_FROM = 24
"""A smaller subset is searched in less time than it takes to find its symmetries."""

_QUICK_UP_TO = 10
"""In a subset this small, one of its own secrets is often the best move."""

_LOOKED_AHEAD_FROM = 16
_SECRETS_PER_LOOK = 8


class ProofSearch:
    """Searches the subsets of one position."""

    def __init__(self, splits: Splits, slope: float, memo_bytes: int, forms: FormMemo) -> None:
        self.splits, self._gains, self._forms = splits, Gains(splits), forms
        largest = len(splits.secrets)
        self._memo = SubsetMemo(largest, memo_bytes)
        self._typical = [typical_total(size, slope) for size in range(largest + 1)]
        self._floors = cache(partial(floors_for, largest, branching=splits.branching))

    def total(self, subset: Subset, limit: int = IMPOSSIBLE) -> int:
        """The least total if that is below the limit, and otherwise a bound that is not."""
        memo = self._memo
        bound = memo.bounds.get(subset) or self._first_bound(subset)
        if bound >= limit or subset in memo.exact:
            return bound
        form, kind_of = self._symmetry(subset)
        found = self._forms.get(form)
        if found.total < limit and not found.is_exact:
            choices = MoveChoices(self.splits, self._gains, subset, kind_of)
            total = self._search(choices, max(bound, found.total), limit)
            self._forms.note(form, found := Bound(total, total < limit))
        return memo.note(subset, found.total, is_exact=found.is_exact)

    def total_with(self, subset: Subset, column: int, limit: int, reach: int) -> int:
        """The same for play that starts with the column. `reach` must be at least the subset's."""
        size = self.splits.size(subset)
        return size + self._sum_of(self.splits.split(subset, column), limit - size, reach)

    def reach(self, subset: Subset) -> int:
        return self._gains.reach(subset, self.splits.members(subset))

    def choices(self, subset: Subset) -> Iterator[tuple[int, int, list[Subset]]]:
        """A column of each kind that splits the subset, between its bound and its groups."""
        kind_of = self._symmetry(subset).kind_of
        for bound, tied in MoveChoices(self.splits, self._gains, subset, kind_of):
            yield from ((bound, column, groups) for column, groups in tied)

    def typical_sum(self, groups: list[Subset]) -> float:
        typical, size_of = self._typical, self.splits.size
        return sum([typical[size_of(group)] for group in groups])

    def _search(self, choices: MoveChoices, bound: int, limit: int) -> int:
        size, best = choices.size, IMPOSSIBLE
        for least, tied in choices:
            if least >= limit:
                return min(best, least)
            for _, groups in tied:
                total = size + self._sum_of(groups, limit - size, choices.reach)
                if total < best:
                    best, limit = total, min(limit, total)
                    if limit <= max(bound, least):
                        return best
        return best

    def _sum_of(self, groups: list[Subset], limit: int, reach: int) -> int:
        """Adds up the groups' totals, as `total` does. It tries the cheapest bounds first."""
        memo, known, size_of = self._memo, self._memo.bounds, self.splits.size
        floors = self._floors(reach)
        total = sum([known.get(group) or floors[size_of(group)] for group in groups])
        if total >= limit:
            return total
        # A group's own reach adds the most for its price when its size is near the reach.
        unknown = [(size, g) for g in groups if (size := size_of(g)) > 2 and g not in known]
        for size, group in sorted(unknown, key=lambda one: one[0] / reach + reach / one[0]):
            if (total := total + self._first_bound(group) - floors[size]) >= limit:
                memo.make_room()
                return total
        groups.sort(key=size_of)
        unproven = {g: known[g] for g in groups if g in known and g not in memo.exact}
        memo.make_room()
        return total + raised(unproven, limit - total, self._estimate, self.total)

    def _first_bound(self, subset: Subset) -> int:
        """Bounds a subset that is met for the first time. For most small ones that is exact."""
        splits, size, note = self.splits, self.splits.size(subset), self._memo.note
        if size <= 2:
            return note(subset, 2 * size - 1, is_exact=True)
        secrets = splits.members(subset)
        if size <= _QUICK_UP_TO and (total := splits.quick_total(secrets)):
            return note(subset, total, is_exact=True)
        if (reach := self._gains.reach(subset, secrets)) >= size:
            return note(subset, 3 * size - reach, is_exact=True)
        return note(subset, self._floors(reach)[size], is_exact=False)

    def _estimate(self, subset: Subset) -> float:
        """The typical total after the best of a few columns with a high gain."""
        splits, estimates = self.splits, self._memo.estimates
        if (size := splits.size(subset)) < _LOOKED_AHEAD_FROM:
            return self._typical[size]
        if subset not in estimates:
            ranks = falling(self._gains.of(splits.members(subset)), self._gains.allowed(subset))
            columns = (column for _, lanes in ranks for column in numbers(lanes))
            tried = islice(columns, size // _SECRETS_PER_LOOK)
            estimates[subset] = size + min(self.typical_sum(splits.split(subset, c)) for c in tried)
        return estimates[subset]

    def _symmetry(self, subset: Subset) -> Symmetry:
        splits = self.splits
        if splits.size(subset) < SYMMETRY_FROM:
            return Symmetry(None, None)
        return splits.answers.symmetry([splits.secrets[one] for one in members(subset)])
