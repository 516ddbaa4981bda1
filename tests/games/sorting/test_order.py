from itertools import permutations
from random import Random

import pytest

from fewest.games.sorting.order import PartialOrder
from tests.games.sorting.positions import random_order


def test_what_is_learnt_passes_along_a_chain():
    order = PartialOrder.of(4, [(0, 1), (2, 3), (1, 2)])
    assert order.knows(0, 3)
    assert order.open_questions() == []
    assert order.statement() == "0123"


@pytest.mark.parametrize("seed", range(20))
def test_the_secrets_are_those_that_agree_with_every_fact(seed):
    random = Random(seed)
    hidden = random.sample(range(6), 6)
    facts = [sorted(random.sample(range(6), 2), key=hidden.__getitem__) for _ in range(seed // 2)]
    fitting = {"".join(s) for s in permutations("012345") if all(s[a] < s[b] for a, b in facts)}
    order = PartialOrder.of(6, facts)
    assert sorted(order.secrets()) == sorted(fitting)
    assert order.count() == len(fitting)


def test_the_outcomes_of_any_question_share_out_the_secrets():
    order = random_order(7, 200, Random(1))
    for question in permutations(range(7), 2):
        assert sum(outcome.count() for outcome in order.outcomes(question)) == order.count()
