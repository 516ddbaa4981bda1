from itertools import combinations
from random import Random

import pytest

from fewest.games.sorting.solver import book, values
from fewest.games.sorting.solver.order import PartialOrder, question_text
from fewest.games.sorting.solver.searcher import OrderSearcher, shape_of
from tests.games.sorting.naive import Naive
from tests.games.sorting.positions import random_order

GOALS = ("expected", "worst")


@pytest.mark.parametrize("columns", range(3, 11))
def test_positions_and_all_questions_are_valued_as_by_brute_force(columns):
    random = Random(columns)
    for _ in range(8):
        order = random_order(columns, 130, random)
        naive = Naive(order.secrets())
        least = naive.costs(naive.everything)
        for place, goal in enumerate(GOALS):
            assert values.least_cost(order, goal) == least[place]
            best = []
            for question in combinations(range(columns), 2):
                cost = naive.costs_asking(naive.everything, question_text(question))[place]
                assert values.question_cost(order, question, goal) == cost
                best += [question] * (cost == least[place])
            assert values.best_questions(order, goal) == best


@pytest.mark.parametrize("goal", GOALS)
def test_a_cap_gives_the_truth_below_it_and_a_sound_bound_above(goal):
    random = Random(3)
    for _ in range(60):
        order = random_order(8, random.choice([300, 3000, 30000]), random)
        truth = values.least_cost(order, goal)
        searcher = OrderSearcher(1)
        for cap in (truth - 9, truth - 1, truth, truth + 5):
            cost = searcher.least(shape_of(order)[0], goal, cap, values.go_on).cost
            assert cost == truth if cap >= truth else cap < cost <= truth


def test_a_search_that_was_interrupted_leaves_nothing_false_behind():
    order = PartialOrder.of(9, [(0, 1), (1, 2), (2, 3)])
    shape, searcher = shape_of(PartialOrder.of(12))[0], OrderSearcher(1)
    pauses = iter(range(4))
    with pytest.raises(StopIteration):
        searcher.least(shape, "expected", values.NO_CAP, lambda: next(pauses))
    assert searcher.opened > 0
    found = searcher.least(shape_of(order)[0], "expected", values.NO_CAP, values.go_on)
    assert found.cost == values.least_cost(order, "expected")


def test_a_table_far_too_small_changes_no_result():
    shape = shape_of(PartialOrder.of(10, [(0, 1), (0, 2), (0, 3), (0, 4), (5, 6)]))[0]
    cramped, roomy = OrderSearcher(1), OrderSearcher(32)
    findings = [s.least(shape, "expected", values.NO_CAP, values.go_on) for s in (cramped, roomy)]
    assert cramped.opened > roomy.opened
    assert findings[0] == findings[1]


@pytest.mark.parametrize(
    ("columns", "bound", "total"), [(5, 832, 832), (7, 62368, 62416), (8, 619904, 620160)]
)
def test_the_information_bound_is_not_always_met(columns, bound, total):
    start = PartialOrder.of(columns)
    assert values.information_bound(start.count(), "expected") == bound
    assert book.costs(start).total == total
