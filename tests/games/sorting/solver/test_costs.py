from itertools import combinations
from random import Random

import pytest

from fewest.coach.engines import ENGINES
from fewest.games.sorting import book
from fewest.games.sorting.costs import OrderCosts
from fewest.games.sorting.estimates import information_bound
from fewest.games.sorting.order import PartialOrder, question_text
from fewest.games.sorting.plain.search import PlainOrderSearcher
from fewest.games.sorting.searching import NO_CAP, go_on
from fewest.games.sorting.solver.searcher import CompiledOrderSearcher
from tests.games.sorting.naive import Naive
from tests.games.sorting.positions import random_order

GOALS = ("expected", "worst")
SEARCHERS = (PlainOrderSearcher, CompiledOrderSearcher)


def least(searcher, order, goal="expected", cap=NO_CAP, pause=go_on):
    return searcher.least(searcher.shape_of(order)[0], goal, cap, pause)


@pytest.mark.parametrize("columns", range(3, 11))
def test_positions_and_all_questions_are_valued_as_by_brute_force(columns):
    random = Random(columns)
    for _ in range(6):
        order = random_order(columns, 130, random)
        naive = Naive(order.secrets())
        for place, goal in enumerate(GOALS):
            truth = naive.costs(naive.everything)[place]
            asking = {
                question: naive.costs_asking(naive.everything, question_text(question))[place]
                for question in combinations(range(columns), 2)
            }
            for engine in ENGINES:
                costs = OrderCosts(columns, engine)
                assert costs.least(order, goal) == truth
                assert {q: costs.asking(order, q, goal) for q in asking} == asking
                assert costs.best_questions(order, goal) == [
                    q for q in asking if asking[q] == truth
                ]


@pytest.mark.parametrize(("columns", "most_secrets"), [(7, 3000), (8, 9000), (9, 1000), (10, 700)])
@pytest.mark.parametrize("goal", GOALS)
def test_the_engines_agree_on_positions_beyond_brute_force(columns, most_secrets, goal):
    random = Random(columns)
    plain, compiled = OrderCosts(columns, "plain"), OrderCosts(columns, "compiled")
    for _ in range(4):
        order = random_order(columns, most_secrets, random)
        assert plain.least(order, goal) == compiled.least(order, goal)
        assert plain.best_questions(order, goal) == compiled.best_questions(order, goal)


@pytest.mark.parametrize("kind", SEARCHERS)
@pytest.mark.parametrize("goal", GOALS)
def test_a_cap_gives_the_truth_below_it_and_a_sound_bound_above(goal, kind):
    random = Random(3)
    for _ in range(60 if kind is CompiledOrderSearcher else 8):
        order = random_order(8, random.choice([300, 3000, 30000]), random)
        truth, searcher = OrderCosts(8).least(order, goal), kind(1)
        for cap in (truth - 9, truth - 1, truth, truth + 5):
            cost = least(searcher, order, goal, cap).cost
            assert cost == truth if cap >= truth else cap < cost <= truth


@pytest.mark.parametrize(
    ("kind", "columns", "pauses"), [(PlainOrderSearcher, 8, 300), (CompiledOrderSearcher, 12, 4)]
)
def test_a_search_that_was_interrupted_leaves_nothing_false_behind(kind, columns, pauses):
    searcher = kind(1)
    with pytest.raises(StopIteration):
        least(searcher, PartialOrder.of(columns), pause=iter(range(pauses)).__next__)
    assert searcher.opened > 0
    order = PartialOrder.of(8, [(0, 1), (2, 3), (1, 3)])
    assert least(searcher, order).cost == book.costs(order).total


@pytest.mark.parametrize(
    ("kind", "order"),
    [
        (PlainOrderSearcher, PartialOrder.of(8)),
        (CompiledOrderSearcher, PartialOrder.of(10, [(0, 1), (0, 2), (0, 3), (0, 4), (5, 6)])),
    ],
)
def test_a_table_far_too_small_changes_no_result(kind, order, monkeypatch):
    monkeypatch.setattr("fewest.games.sorting.plain.search._ENTRY_BYTES", 2500)
    cramped, roomy = kind(1), kind(32)
    assert least(cramped, order) == least(roomy, order)
    assert cramped.opened > roomy.opened


@pytest.mark.parametrize(
    ("columns", "bound", "total"), [(5, 832, 832), (7, 62368, 62416), (8, 619904, 620160)]
)
def test_the_information_bound_is_not_always_met(columns, bound, total):
    start = PartialOrder.of(columns)
    assert information_bound(start.count(), "expected") == bound
    assert book.costs(start).total == total
