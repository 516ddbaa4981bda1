"""The sorts that merge sorted stretches through a buffer."""

from fewest.sorts.keys import T


def merge_sort(a: list[T]) -> None:
    sort_halves(a, a.copy(), 0, len(a))


def sort_halves(a: list[T], buffer: list[T], low: int, high: int) -> None:
    if high - low > 1:
        middle = (low + high) // 2
        sort_halves(a, buffer, low, middle)
        sort_halves(a, buffer, middle, high)
        merge(a, buffer, low, middle, high)


def natural_merge_sort(a: list[T]) -> None:
    buffer = a.copy()
    edges = [0]  # where each rising run starts, then the end
    for i in range(1, len(a)):
        if a[i] < a[i - 1]:
            edges.append(i)
    edges.append(len(a))
    while len(edges) > 2:
        for i in range(0, len(edges) - 2, 2):
            merge(a, buffer, edges[i], edges[i + 1], edges[i + 2])
        del edges[1:-1:2]


def merge(a: list[T], buffer: list[T], low: int, middle: int, high: int) -> None:
    for i in range(low, high):
        buffer[i] = a[i]
    left, right = low, middle
    for i in range(low, high):
        if left == middle or (right < high and buffer[right] < buffer[left]):
            a[i] = buffer[right]
            right += 1
        else:  # a tie goes left, which keeps the sort stable
            a[i] = buffer[left]
            left += 1
