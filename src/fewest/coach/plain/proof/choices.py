"""The moves that are worth trying on a subset, in the order of their bounds."""

from collections.abc import Callable, Hashable, Iterator

from fewest.coach.plain.proof.counters import added, falling, highest, numbers
from fewest.coach.plain.proof.gains import Gains
from fewest.coach.plain.splits import Splits, Subset

Choice = tuple[int, list[Subset]]
"""A column, and the groups that it leaves."""


class MoveChoices:
    """A column's bound on n secrets, of which there must be two or more, is 3n - gain + crowding.

    That counts a group of m at the higher of 2m - 1 and 3m - reach.
    """

    def __init__(
        self,
        splits: Splits,
        gains: Gains,
        subset: Subset,
        kind_of: Callable[[str], Hashable] | None,
    ) -> None:
        self._splits, self._subset, self._kind_of = splits, subset, kind_of
        self._met = set[Hashable]()
        self._allowed, secrets = gains.allowed(subset), splits.members(subset)
        own = gains.of(secrets)
        self.size, self.reach = len(secrets), highest(own, self._allowed)[0]
        crowding = gains.crowding(secrets, self.reach - 1)
        # Inverting a counter's digits subtracts it from the highest count that they can hold.
        self._scores = added(own, [digit ^ self._allowed for digit in crowding])
        self._top = 3 * self.size + (1 << len(crowding)) - 1

    def __iter__(self) -> Iterator[tuple[int, Iterator[Choice]]]:
        """Each bound with its columns, the lowest first. It can be run through only once."""
        for score, lanes in falling(self._scores, self._allowed):
            yield self._top - score, self._among(lanes)

    def _among(self, lanes: int) -> Iterator[Choice]:
        """Leaves out a column that does not split the subset, or whose kind has been met."""
        splits, kind_of = self._splits, self._kind_of
        for column in numbers(lanes):
            if kind_of:
                if (kind := kind_of(splits.move_of[column])) in self._met:
                    continue
                self._met.add(kind)
            groups = splits.split(self._subset, column)
            if splits.size(groups[0]) < self.size:
                yield column, groups
