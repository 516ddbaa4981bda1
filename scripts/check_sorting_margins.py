"""Checks the margins of the Sorting game's estimates by solving every position of 10 columns.

Run `python scripts/check_sorting_margins.py`. It takes a few minutes, with the compiled engine.
"""

import sys
from collections.abc import Iterator

import numpy as np

from fewest.games.sorting.estimates import information_bound, mean_margin
from fewest.games.sorting.order import PartialOrder
from fewest.games.sorting.searching import NO_CAP, go_on
from fewest.games.sorting.solver import shapes
from fewest.games.sorting.solver.searcher import CompiledOrderSearcher, OrderShape, shape_of

COLUMNS = 10


def every_shape(columns: int) -> Iterator[OrderShape]:
    """Yield the shapes of up to this many columns. Up to 11, one word holds a shape."""
    sizes = (2 * shapes.ABOVE, shapes.SCRATCH_WORDS, shapes.WAYS_WORDS, 256)
    links, scratch, ways, ahead = (np.zeros(size, np.int64) for size in sizes)
    queue = [shape_of(PartialOrder.of(columns))[0].low]
    seen = set(queue)
    for word in queue:
        size = shapes.unpack(word, 0, links)
        yield OrderShape(word, 0, shapes.count_orders(links, size, ways, ahead))
        below, above = links[:size].tolist(), links[shapes.ABOVE :].tolist()
        # Every order can be reached by answers from each of which nothing further follows.
        for x in range(size):
            for y in range(size):
                if x != y and not (
                    below[x] & ~below[y] or above[y] & ~above[x] or above[x] >> y & 1
                ):
                    following = shapes.shape_of(links, size, x, y, scratch)[0]
                    if following not in seen:
                        seen.add(following)
                        queue.append(following)


def largest_errors(columns: int) -> dict[int, float]:
    """For each number of orders left, the most by which the least mean exceeds its estimate."""
    searcher, errors = CompiledOrderSearcher(128), dict[int, float]()
    for shape in every_shape(columns):
        total = searcher.least(shape, "expected", NO_CAP, go_on).cost
        error = (total - information_bound(shape.orders, "expected")) / shape.orders
        errors[shape.orders] = max(error, errors.get(shape.orders, 0))
    return errors


def main() -> None:
    errors = largest_errors(COLUMNS)
    for margin in sorted(set(map(mean_margin, errors))):
        covered = [orders for orders in errors if mean_margin(orders) == margin]
        largest = max(errors[orders] for orders in covered)
        print(f"{min(covered):,} to {max(covered):,} orders: error {largest:.4f}, margin {margin}")
    if any(error > mean_margin(orders) for orders, error in errors.items()):
        sys.exit("A margin is too small.")


if __name__ == "__main__":
    main()
