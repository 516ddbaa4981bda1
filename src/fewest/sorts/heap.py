"""Heap sort, on a whole array or on a stretch of one."""

from fewest.sorts.keys import T


def heap_sort(a: list[T]) -> None:
    sort_by_heap(a, 0, len(a))


def sort_by_heap(a: list[T], low: int, high: int) -> None:
    for parent in reversed(range(low, (low + high) // 2)):
        sift_down(a, low, parent, high)
    for end in reversed(range(low + 1, high)):
        a[low], a[end] = a[end], a[low]
        sift_down(a, low, low, end)


def sift_down(a: list[T], top: int, parent: int, end: int) -> None:
    while (child := 2 * parent - top + 1) < end:
        if child + 1 < end and a[child] < a[child + 1]:
            child += 1
        if not a[parent] < a[child]:
            return
        a[parent], a[child] = a[child], a[parent]
        parent = child
