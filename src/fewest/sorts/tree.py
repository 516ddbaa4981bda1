"""Tree sort. Node i holds the i-th item, so node 0 is the root and 0 can also mean no child."""

from fewest.sorts.keys import T


def tree_sort(a: list[T]) -> None:
    nodes = a.copy()
    left, right = [0] * len(a), [0] * len(a)  # 0: no child
    for new in range(len(a)):
        nodes[new] = a[new]
        node = 0
        while node != new:
            side = left if nodes[new] < nodes[node] else right
            side[node] = side[node] or new
            node = side[node]

    def read_out(node: int, place: int) -> int:
        if left[node]:
            place = read_out(left[node], place)
        a[place] = nodes[node]
        if right[node]:
            return read_out(right[node], place + 1)
        return place + 1

    if a:
        read_out(0, 0)
