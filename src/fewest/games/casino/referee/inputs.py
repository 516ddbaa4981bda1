"""The inputs on which the referee tries a sort. Each is an order of the keys 1 to n."""

from collections.abc import Callable, Iterator, Mapping
from itertools import product
from random import Random


def shuffled(n: int, seed: int = 0) -> list[int]:
    """A random order that is the same on every run, so that evidence can be checked."""
    random = Random(seed)
    return sorted(range(1, n + 1), key=lambda _: random.random())


def _middle_first(low: int, high: int) -> list[int]:
    """Builds a perfectly balanced search tree."""
    if low == high:
        return []
    middle = (low + high) // 2
    return [middle, *_middle_first(low, middle), *_middle_first(middle + 1, high)]


def _even_splits(low: int, high: int) -> list[int]:
    """Gives quick sort a middle pivot every time."""
    if low == high:
        return []
    middle = (low + high) // 2
    smaller = _even_splits(low, middle)
    # The partition will swap the last of the smaller keys to the front.
    return [middle, *smaller[1:], *smaller[:1], *_even_splits(middle + 1, high)]


SHAPES: Mapping[str, Callable[[int], list[int]]] = {
    "sorted": lambda n: list(range(1, n + 1)),
    "reversed": lambda n: list(range(n, 0, -1)),
    "random": shuffled,
    "middle-first": lambda n: _middle_first(1, n + 1),
    "evenly splitting": lambda n: _even_splits(1, n + 1),
}


def with_ties(longest: int) -> Iterator[tuple[int, ...]]:
    """Every pattern of keys that has a tie, shortest first, and then with fewest values."""
    for n in range(2, longest + 1):
        for values in range(1, n):
            for keys in product(range(1, values + 1), repeat=n):
                if len(set(keys)) == values:
                    yield keys
