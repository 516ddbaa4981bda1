"""Real sorting algorithms, by the id of their SortingCasino card.

Each is plain code that sorts a plain list. `steps.watch` and `memory.footprint` measure one from
the outside, so the code that a class reads is exactly the code that is counted.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from fewest.sorts import distributing, heap, merge_insertion, merging, partitioning, quadratic, tree
from fewest.sorts.keys import Sort

COMPARISON_SORTS: Mapping[str, Sort] = {
    "bubble-sort": quadratic.bubble_sort,
    "cocktail-sort": quadratic.cocktail_sort,
    "insertion-sort": quadratic.insertion_sort,
    "gnome-sort": quadratic.gnome_sort,
    "binary-insertion-sort": quadratic.binary_insertion_sort,
    "selection-sort": quadratic.selection_sort,
    "cycle-sort": quadratic.cycle_sort,
    "merge-sort": merging.merge_sort,
    "natural-merge-sort": merging.natural_merge_sort,
    "quick-sort": partitioning.quick_sort,
    "heap-sort": heap.heap_sort,
    "intro-sort": partitioning.intro_sort,
    "tree-sort": tree.tree_sort,
    "merge-insertion": merge_insertion.merge_insertion,
}

SORTS: Mapping[str, Sort] = {
    **COMPARISON_SORTS,
    "counting-sort": distributing.counting_sort,
    "lsd-radix-sort": distributing.lsd_radix_sort,
    "radix-exchange-sort": distributing.radix_exchange_sort,
}


def sort_by_asking(name: str, count: int, less: Callable[[int, int], bool]) -> list[int]:
    """Items 0 to count − 1, smallest first, found by a comparison sort that can only ask `less`.

    The same answers always bring the same questions. No item is compared with itself, but some
    sorts ask what they could have known.
    """
    items = [_Asked(i, less) for i in range(count)]
    COMPARISON_SORTS[name](items)
    return [item.number for item in items]


@dataclass(slots=True)
class _Asked:
    number: int
    less: Callable[[int, int], bool]

    def __lt__(self, other: "_Asked") -> bool:
        return self.less(self.number, other.number)
