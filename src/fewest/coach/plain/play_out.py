"""A good strategy for a position that is too large to prove. It uses no clock."""

from functools import cached_property
from math import log

from fewest.coach.advice import Node
from fewest.coach.plain.solver import PlainSolver
from fewest.coach.plain.splits import Subset, columns_with

_SOLVED_UP_TO = 20
_MOVES_TRIED = 1500


class PlayOutSolver(PlainSolver):
    """Also plays the move that tells most, until so few secrets are left that it solves them."""

    def good_move(self) -> str:
        return self._good_move(self._whole)

    def good_total(self, move: str) -> int:
        """The total of a real strategy that starts with the move, so the least is no higher."""
        return len(self._secrets) + sum(map(self._good_total, self._split(move)))

    def good_tree(self) -> Node:
        return self._good_tree(self._whole)

    def _good_move(self, subset: Subset) -> str:
        if self._splits.size(subset) <= _SOLVED_UP_TO:
            return self._move(self._search(None), subset)
        return self._splits.move_of[self._telling_column(subset)]

    def _good_total(self, subset: Subset) -> int:
        if (size := self._splits.size(subset)) <= _SOLVED_UP_TO:
            return self._search(None).total(subset)
        groups = self._splits.split(subset, self._telling_column(subset))
        return size + sum(map(self._good_total, groups))

    def _good_tree(self, subset: Subset) -> Node:
        return self._node(subset, self._good_move(subset), self._good_tree)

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
    def _weights(self) -> list[float]:
        return [size * log(size + 1) for size in range(len(self._secrets) + 1)]
