"""Lets a search skip the moves that a symmetry makes equal to one which it has tried."""

from collections.abc import Callable, Hashable

from fewest.coach.plain.splits import Splits

SYMMETRY_FROM = 32
"""A smaller subset is searched in less time than it takes to find its symmetries."""


def first_of_a_kind(splits: Splits, secrets: list[int]) -> Callable[[int], bool]:
    """A function that is true the first time that it is given a column of each kind."""
    is_large = len(secrets) >= SYMMETRY_FROM
    kind_of = splits.answers.kinds([splits.secrets[s] for s in secrets]) if is_large else None
    if kind_of is None:
        return lambda column: True
    met = set[Hashable]()

    def is_new(column: int) -> bool:
        before = len(met)
        met.add(kind_of(splits.move_of[column]))
        return len(met) > before

    return is_new
