from functools import cache
from random import Random

import numpy as np
import pytest

from fewest.games.sorting.order import PartialOrder, members
from fewest.games.sorting.plain.search import PlainOrderSearcher
from fewest.games.sorting.plain.shapes import count_splits
from fewest.games.sorting.solver import shapes
from fewest.games.sorting.solver.searcher import CompiledOrderSearcher, order_of, shape_of
from tests.games.sorting.positions import random_order

with_each_engine = pytest.mark.parametrize(
    "searcher", [PlainOrderSearcher(1), CompiledOrderSearcher(1)], ids=["plain", "compiled"]
)


def facts(order):
    return [(small, big) for big, below in enumerate(order.below) for small in members(below)]


@cache
def some_orders(columns):
    random = Random(columns)
    return [random_order(columns, 2 ** random.randrange(2, 3 * columns), random) for _ in range(40)]


@with_each_engine
@pytest.mark.parametrize("columns", [4, 8, 11, 13])
def test_a_shape_is_its_order_under_other_names(columns, searcher):
    for order in some_orders(columns):
        shape, (names, upside_down) = searcher.shape_of(order)
        assert set(names) == {column for pair in order.open_questions() for column in pair}
        renamed = {
            (names[a], names[b])[:: -1 if upside_down else 1]
            for a, b in facts(searcher.order_of(shape))
        }
        assert renamed == {fact for fact in facts(order) if set(fact) <= set(names)}


@with_each_engine
@pytest.mark.parametrize("columns", [8, 13])
def test_renamed_and_reversed_orders_nearly_always_share_a_shape(columns, searcher):
    random, shared = Random(0), 0
    for order in some_orders(columns):
        names = random.sample(range(columns), columns)
        twin = PartialOrder.of(columns, [(names[big], names[small]) for small, big in facts(order)])
        shared += searcher.shape_of(twin)[0] == searcher.shape_of(order)[0]
    assert shared >= 36


@pytest.mark.parametrize("columns", [3, 7, 13])
def test_one_pass_counts_the_orders_on_each_side_of_every_pair(columns):
    ways = np.zeros(shapes.WAYS_WORDS, np.int64)
    for order in [PartialOrder.of(columns), *some_orders(columns)[:6]]:
        shape = shape_of(order)[0]
        links, ahead = np.zeros(32, np.int64), np.zeros(256, np.int64)
        size = shapes.unpack(shape.low, shape.high, links)
        assert shapes.count_orders(links, size, ways, ahead) == order.count()
        plain = order_of(shape)
        secrets, splits = count_splits(plain.below)
        assert secrets == order.count()
        for i, j in plain.open_questions():
            assert ahead[16 * i + j] == splits[i][j] == plain.learning(i, j).count()
