"""A good strategy for a position that is too large to prove. It uses no clock."""

from functools import cached_property
from math import log

from fewest.coach.advice import Node
from fewest.coach.plain.solver import PlainSolver
from fewest.coach.plain.splits import Subset, columns_with
from fewest.coach.plain.symmetry import kinds_in

_SOLVED_UP_TO = 20
_MOVES_TRIED = 1500


class PlayOutSolver(PlainSolver):
    """Also plays the move that tells most, until so few secrets are left that it solves them."""

    def good_move(self) -> str:
        return self._good_move(self._whole)

    def good_total(self, move: str) -> int:
        """The total of a real strategy that starts with the move, so the least is no higher."""
        # The way that ties are broken must not set apart two moves that are alike.
        kind_of, good = kinds_in(self._splits, self._whole), self.good_move()
        if move == good or (kind_of and kind_of(move) == kind_of(good)):
            return self._good_total(self._whole)
        return len(self._secrets) + sum(map(self._good_total, self._split(move)))

    def good_tree(self) -> Node:
        return self._good_tree(self._whole)

    def _good_move(self, subset: Subset) -> str:
        if self._is_easy(subset):
            return self._move(self._search(None), subset)
        return self._splits.move_of[self._telling_column(subset)]

    def _good_total(self, subset: Subset) -> int:
        if self._is_easy(subset):
            return self._search(None).total(subset)
        if subset not in self._totals:
            groups = self._splits.split(subset, self._telling_column(subset))
            self._totals[subset] = self._splits.size(subset) + sum(map(self._good_total, groups))
        return self._totals[subset]

    def _good_tree(self, subset: Subset) -> Node:
        return self._node(subset, self._good_move(subset), self._good_tree)

    def _is_easy(self, subset: Subset) -> bool:
        """Whether it is small, and about three moves can find it all. A deeper search is slow."""
        if not 2 < (size := self._splits.size(subset)) <= _SOLVED_UP_TO:
            return size <= 2
        groups = self._splits.gains(subset, self._splits.members(subset))[1] - 2
        return size <= 1 + groups + groups**2

    def _telling_column(self, subset: Subset) -> int:
        """The column that splits the subset most evenly, among those with the highest gains."""
        splits, weights = self._splits, self._weights
        gains, reach = splits.gains(subset, splits.members(subset))
        columns = [c for gain in range(reach, 1, -1) for c in columns_with(gains, gain)]
        return min(
            columns[:_MOVES_TRIED],
            # Without rounding, noise would break the ties.
            key=lambda c: round(sum([weights[splits.size(g)] for g in splits.split(subset, c)]), 7),
        )

    @cached_property
    def _totals(self) -> dict[Subset, int]:
        return {}

    @cached_property
    def _weights(self) -> list[float]:
        return [size * log(size + 1) for size in range(len(self._secrets) + 1)]
