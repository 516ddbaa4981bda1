"""The sorts that split the array around a pivot."""

from fewest.sorts.heap import sort_by_heap
from fewest.sorts.keys import T


def quick_sort(a: list[T]) -> None:
    sort_sides(a, 0, len(a))


def sort_sides(a: list[T], low: int, high: int) -> None:
    # Only the smaller side gets a call, so calls nest at most log n deep.
    while high - low > 1:
        pivot = partition(a, low, high)
        if pivot - low < high - pivot:
            sort_sides(a, low, pivot)
            low = pivot + 1
        else:
            sort_sides(a, pivot + 1, high)
            high = pivot


def intro_sort(a: list[T]) -> None:
    log_n = len(a).bit_length() - 1
    sort_within(a, 0, len(a), depth=2 * log_n)


def sort_within(a: list[T], low: int, high: int, depth: int) -> None:
    if depth == 0:  # too many bad pivots
        sort_by_heap(a, low, high)
    elif high - low > 1:
        pivot = partition(a, low, high)
        sort_within(a, low, pivot, depth - 1)
        sort_within(a, pivot + 1, high, depth - 1)


def partition(a: list[T], low: int, high: int) -> int:
    last = low  # of the items smaller than the pivot, a[low]
    for i in range(low + 1, high):
        if a[i] < a[low]:
            last += 1
            a[last], a[i] = a[i], a[last]
    a[low], a[last] = a[last], a[low]
    return last
