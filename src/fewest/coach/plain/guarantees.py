"""Finds whether some number of moves is always enough for a subset of the secrets."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice

from fewest.coach.plain.splits import Splits, Subset, columns_with
from fewest.coach.plain.symmetry import first_of_a_kind

_TRIED_FIRST = 12
"""One of so many moves usually keeps a guarantee that holds, which saves sifting the rest."""


class GuaranteeSearch:
    def __init__(self, splits: Splits) -> None:
        self._splits = splits
        self._known: defaultdict[int, dict[Subset, bool]] = defaultdict(dict)

    def fewest(self, subset: Subset) -> int:
        return next(most for most in count(1) if self.holds(subset, most))

    def holds(self, subset: Subset, most: int) -> bool:
        """Whether every secret of the subset can be found within `most` moves."""
        if self._splits.size(subset) <= most:
            return True
        if most <= 1:
            return False
        known = self._known[most]
        if subset not in known:
            if len(known) > self._splits.memo_entries:
                known.clear()
            known[subset] = self._search(subset, most)
        return known[subset]

    def holds_for_all(self, groups: list[Subset], most: int) -> bool:
        largest_first = sorted(groups, key=self._splits.size, reverse=True)
        return all(self.holds(group, most) for group in largest_first)

    def _search(self, subset: Subset, most: int) -> bool:
        splits, secrets = self._splits, self._splits.members(subset)
        if most == 2:
            return len(secrets) <= splits.branching + 1 and self._can_separate(subset, secrets)
        is_new = first_of_a_kind(splits, subset)
        return any(
            is_new(column) and self.holds_for_all(splits.split(subset, column), most - 1)
            for column in self._hopeful(subset, secrets, most)
        )

    def _hopeful(self, subset: Subset, secrets: list[int], most: int) -> Iterator[int]:
        """A few columns with the best gain, and then all whose groups are small enough."""
        splits = self._splits
        gains, reach = splits.gains(subset, secrets)
        yield from islice(columns_with(gains, reach), _TRIED_FIRST)
        room = min(_capacity(most - 1, reach, splits.branching), len(secrets) - 1)
        uncrowded = splits.uncrowded(subset, secrets, room)
        yield from sorted(uncrowded, key=gains.__getitem__, reverse=True)

    def _can_separate(self, subset: Subset, secrets: list[int]) -> bool:
        """Whether some move gets a different answer from each secret."""
        reach = self._splits.gains(subset, secrets)[1]
        # A reach of their number can also come from a move that wins and leaves a pair.
        return reach > len(secrets) or (
            reach == len(secrets) and next(self._splits.uncrowded(subset, secrets, 1), -1) >= 0
        )


def _capacity(moves: int, reach: int, branching: int) -> int:
    """The most secrets that so many moves can find in a subset with no more than this reach."""
    if moves == 2:
        return min(reach, branching + 1)
    return 1 + min(reach, branching) * _capacity(moves - 1, reach, branching)
