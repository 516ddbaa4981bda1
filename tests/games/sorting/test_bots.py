from random import Random

import pytest

import fewest
from fewest.games.sorting import book, bots
from fewest.games.sorting.costs import OrderCosts
from fewest.games.sorting.order import PartialOrder
from fewest.games.sorting.rules import SORTING, OrderBoard


def score(level, secret, random):
    state = SORTING.play(SORTING.start({"columns": len(secret)}), 0, secret)
    while SORTING.to_move(state):
        state = SORTING.play(state, 1, fewest.bot("sorting", level)(SORTING.view(state, 1), random))
    return SORTING.scores(state)[1]


def test_each_level_outscores_the_one_below_and_hard_is_a_master():
    random = Random(0)
    easy, medium, hard = (
        [score(level, secret, random) for secret in OrderBoard(5).secrets()]
        for level in ("easy", "medium", "hard")
    )
    assert sum(easy) < sum(medium) < sum(hard)
    assert min(hard) == 10 - 7


@pytest.mark.parametrize("columns", [7, 8])
def test_whichever_best_questions_hard_picks_it_keeps_the_least_worst_case(columns):
    # At the other sizes the least total is the information bound, which leaves no room for more.
    longest = {}

    def most_questions(order):
        if (key := book.fingerprint(order)) not in longest:
            best = OrderCosts(columns).best_questions(order, "expected")
            after = (most_questions(outcome) for q in best for outcome in order.outcomes(q))
            longest[key] = 1 + max(after, default=-1)
        return longest[key]

    assert most_questions(PartialOrder.of(columns)) == {7: 13, 8: 16}[columns]


@pytest.mark.parametrize(("seconds", "most_questions"), [(600, 22), (-1, 25)])
def test_hard_sorts_ten_columns_with_or_without_time_to_think(seconds, most_questions, monkeypatch):
    monkeypatch.setattr(bots, "THINKING_SECONDS", seconds)
    assert score("hard", "3907152846", Random(1)) >= 45 - most_questions
