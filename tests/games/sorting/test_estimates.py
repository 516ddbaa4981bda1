"""Estimates stay within their margins, and a review blames no question for their error."""

from random import Random

import pytest

import fewest
from fewest.coach.advice import OutOfTime, Position
from fewest.core.board import Turn
from fewest.games.sorting.costs import OrderCosts
from fewest.games.sorting.estimates import mean_margin
from fewest.games.sorting.notation import LETTERS
from fewest.games.sorting.rules import SORTING, OrderBoard
from fewest.games.sorting.study import OrderStudy
from scripts.check_sorting_margins import largest_errors

pytestmark = pytest.mark.slow


def run_out_of_time(monkeypatch):
    def least(*arguments):
        raise OutOfTime

    monkeypatch.setattr(OrderCosts, "least", least)


def random_game(seed, columns=8):
    random = Random(seed)
    questions = ["".join(random.sample(LETTERS[:columns], 2)) for _ in range(3 * columns)]
    return OrderBoard(columns).random_secret(random), questions


def test_the_margins_cover_every_position_of_eight_columns():
    errors = largest_errors(8)
    assert max(errors) == 40320
    assert errors[40320] == (620160 - 619904) / 40320
    assert all(0 <= error <= mean_margin(orders) for orders, error in errors.items())


@pytest.mark.parametrize("seed", range(3))
def test_the_estimate_for_a_question_is_within_its_margin(seed, monkeypatch):
    secret, questions = random_game(seed)
    turns = tuple(Turn(question, OrderBoard(8).answer(secret, question)) for question in questions)
    end = Position("sorting", SORTING.settle({"columns": 8}), turns)

    def costs():
        return [OrderStudy(end.before(n)).cost_with(q, 1) for n, q in enumerate(questions)]

    truths = costs()
    run_out_of_time(monkeypatch)
    for truth, estimate in zip(truths, costs(), strict=True):
        assert (truth.exact, truth.margin, estimate.exact) == (True, 0, False)
        assert estimate.mean - 1e-9 <= truth.mean <= estimate.mean + estimate.margin


@pytest.mark.parametrize("seed", range(4))
def test_an_estimated_review_is_never_harsher_than_the_exact_one(seed, monkeypatch):
    gravity = {"Inaccuracy": 1, "Mistake": 2}
    exact = fewest.review("sorting", *random_game(seed), columns=8)
    run_out_of_time(monkeypatch)
    estimated = fewest.review("sorting", *random_game(seed), columns=8)
    assert (exact.exact, estimated.exact) == (True, False)
    assert "needless-question" in estimated.faults
    for truth, move in zip(exact.moves, estimated.moves, strict=True):
        assert gravity.get(move.label, 0) <= gravity.get(truth.label, 0)
        assert move.fault in (None, truth.fault)
        if truth.fault == "needless-question":
            assert (move.label, move.fault) == ("Mistake", truth.fault)


def test_a_statement_costs_what_its_position_was_estimated_at(monkeypatch):
    study = OrderStudy(Position("sorting", SORTING.settle({"columns": 8})))
    run_out_of_time(monkeypatch)
    estimate = study.cost(study.advice(1))
    monkeypatch.undo()
    assert study.cost_with("01234567", 1) == estimate
