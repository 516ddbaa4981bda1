"""Maximum-weight matching, for costs that have an order of priority."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeVar

Item = TypeVar("Item")
Group = tuple[str, ...]


def cheapest_pairs(
    items: Sequence[Item], cost: Callable[[Item, Item], Sequence[int] | None]
) -> list[tuple[Item, Item]]:
    """Makes as many pairs as possible, minimising the first cost, then the second, and so on.

    `cost` is given two items in their order, and returns None if they may not be paired.
    """
    import rustworkx  # it loads NumPy, which a server without a tournament can do without

    pairs = combinations(range(len(items)), 2)
    costs = {(a, b): found for a, b in pairs if (found := cost(items[a], items[b])) is not None}
    weights = [0] * len(costs)
    for column in zip(*costs.values(), strict=True):
        # Each step of an earlier cost outweighs all that this one can add up to.
        most = max(column)
        scale = (most - min(column)) * (len(items) // 2) + 1
        weights = [w * scale + most - value for w, value in zip(weights, column, strict=True)]
    graph: rustworkx.PyGraph[Item, int] = rustworkx.PyGraph()
    graph.add_nodes_from(items)
    graph.add_edges_from([(a, b, w + 1) for (a, b), w in zip(costs, weights, strict=True)])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(items[a], items[b]) for a, b in sorted(map(sorted, matched))]
