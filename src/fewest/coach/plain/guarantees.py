"""Finds whether some number of moves is always enough for a subset of the secrets."""

from collections import defaultdict
from itertools import count

from fewest.coach.plain.splits import Splits, Subset, members, with_gain
from fewest.coach.plain.symmetry import first_of_a_kind


class GuaranteeSearch:
    def __init__(self, splits: Splits) -> None:
        self._splits = splits
        self._known: defaultdict[int, dict[Subset, bool]] = defaultdict(dict)

    def fewest(self, subset: Subset) -> int:
        return next(most for most in count(1) if self.holds(subset, most))

    def holds(self, subset: Subset, most: int) -> bool:
        """Whether every secret of the subset can be found within `most` moves."""
        if subset.bit_count() <= most:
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
        largest_first = sorted(groups, key=int.bit_count, reverse=True)
        return all(self.holds(group, most) for group in largest_first)

    def _search(self, subset: Subset, most: int) -> bool:
        splits, secrets = self._splits, members(subset)
        if most == 2 and len(secrets) > splits.branching + 1:
            return False
        gains, reach = splits.gains(secrets)
        room = _capacity(most - 1, reach, splits.branching)
        is_new = first_of_a_kind(splits, secrets)
        for gain in range(reach, 1, -1):
            if gain * room < len(secrets):
                break
            for column in with_gain(gains, gain):
                groups = splits.split(subset, column)
                is_hopeful = max(map(int.bit_count, groups)) <= room
                if is_hopeful and is_new(column) and self.holds_for_all(groups, most - 1):
                    return True
        return False


def _capacity(moves: int, reach: int, branching: int) -> int:
    """The most secrets that so many moves can find in a subset with no more than this reach."""
    if moves <= 2:
        return min(reach, branching + 1) if moves == 2 else 1
    return 1 + min(reach, branching) * _capacity(moves - 1, reach, branching)
