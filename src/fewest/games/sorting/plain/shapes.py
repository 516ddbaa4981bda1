"""Gives like partial orders one name, and counts how each question would split their secrets.

Sets of items are held as bits. A shape lists, for each item, the set of those below it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from random import Random

from fewest.games.sorting.order import members
from fewest.games.sorting.searching import ShapeLabels

PlainShape = tuple[int, ...]

_MOST_ITEMS = 16
_LANE = 48  # Bits for one count in a row of counts. 16! fits.

_items = cache(members)
_WEIGHTS = [Random(degrees).getrandbits(24) for degrees in range(_MOST_ITEMS**2)]
"""An arbitrary number for each pair of counts: the items below an item, and those above it."""


def sets_above(shape: PlainShape) -> list[int]:
    above = [0] * len(shape)
    for item, lower in enumerate(shape):
        for other in _items(lower):
            above[other] |= 1 << item
    return above


def shape_after(shape: PlainShape, above: list[int], smaller: int, bigger: int) -> PlainShape:
    """Return the shape that follows an answer. `above` is what `sets_above` gives."""
    lower, upper = shape[smaller] | 1 << smaller, above[bigger] | 1 << bigger
    new_below, new_above = list(shape), above.copy()
    for item in _items(upper):
        new_below[item] |= lower
    for item in _items(lower):
        new_above[item] |= upper
    return renumber(new_below, new_above)[0]


def renumber(below: Sequence[int], above: Sequence[int]) -> tuple[PlainShape, ShapeLabels]:
    """Drop the items that are in place, and sort the rest by what surrounds them.

    The result is always the very order that was given, under other names. Two like orders may
    now and then get different shapes, which only means that both are searched.
    """
    others = len(below) - 1
    items = [i for i, lower in enumerate(below) if (lower | above[i]).bit_count() < others]
    if len(items) <= others:
        kept = sum(1 << item for item in items)
        below, above = [lower & kept for lower in below], [upper & kept for upper in above]

    upright = [_MOST_ITEMS * below[i].bit_count() + above[i].bit_count() for i in range(others + 1)]
    turned = [_MOST_ITEMS * (both % _MOST_ITEMS) + both // _MOST_ITEMS for both in upright]
    upside_down = sum(_WEIGHTS[turned[i]] - _WEIGHTS[upright[i]] for i in items) < 0
    if upside_down:
        below, above, upright = above, below, turned

    weight = [_WEIGHTS[both] for both in upright].__getitem__
    looks = {i: (upright[i], sum(map(weight, _items(below[i] | above[i])))) for i in items}
    # Items that look alike stay beside those with the same items above them. The numbering goes
    # from the bottom up, so that the new numbers of the items below can break a tie.
    ranked = sorted(items, key=lambda item: (looks[item], above[item]))
    renamed = [0] * len(below)
    numbered: list[int] = []
    for _, alike in groupby(ranked, looks.__getitem__):
        for item in sorted(alike, key=renamed.__getitem__):
            for higher in _items(above[item]):
                renamed[higher] |= 1 << len(numbered)
            numbered.append(item)
    return tuple(renamed[item] for item in numbered), ShapeLabels(tuple(numbered), upside_down)


@cache
def _lanes(items: int) -> int:
    return sum(1 << _LANE * item for item in _items(items))


def count_splits(shape: PlainShape) -> tuple[int, list[list[int]]]:
    """Count the secrets that fit, and at `[i][j]` those in which item i is no bigger than item j.

    A secret takes the items from the smallest up. The ways to reach what is left, times the ways
    to finish after taking i, count secrets in which i comes before all the rest. One row of
    counts is one long integer, so that a single addition serves the whole row.
    """
    everything = (1 << len(shape)) - 1
    reaching, steps = {everything: 1}, []
    queue = [everything]
    for left in queue:
        ways = reaching[left]
        for item in _items(left):
            if not shape[item] & left:
                rest = left ^ 1 << item
                steps.append((left, item, rest))
                if rest in reaching:
                    reaching[rest] += ways
                else:
                    reaching[rest] = ways
                    queue.append(rest)

    finishing, rows = dict.fromkeys(queue, 0) | {0: 1}, [0] * len(shape)
    for left, item, rest in reversed(steps):
        ways = finishing[rest]
        finishing[left] += ways
        rows[item] += reaching[left] * ways * _lanes(left)
    shifts, mask = range(0, _LANE * len(shape), _LANE), (1 << _LANE) - 1
    return reaching[0], [[row >> shift & mask for shift in shifts] for row in rows]
