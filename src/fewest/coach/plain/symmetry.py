"""Lets a search skip the moves that a symmetry makes equal to one which it has tried."""

from collections.abc import Callable, Hashable

from fewest.coach.plain.splits import Splits, Subset, members

SYMMETRY_FROM = 32
"""A smaller subset is searched in less time than it takes to find its symmetries."""


def kinds_in(splits: Splits, subset: Subset) -> Callable[[str], Hashable] | None:
    """`Answers.kinds` for a subset, if it is large enough."""
    if splits.size(subset) < SYMMETRY_FROM:
        return None
    return splits.answers.kinds([splits.secrets[s] for s in members(subset)])


def first_of_a_kind(splits: Splits, subset: Subset) -> Callable[[int], bool]:
    """A function that is true the first time that it is given a column of each kind."""
    if (kind_of := kinds_in(splits, subset)) is None:
        return lambda column: True
    met = set[Hashable]()

    def is_new(column: int) -> bool:
        before = len(met)
        met.add(kind_of(splits.move_of[column]))
        return len(met) > before

    return is_new
