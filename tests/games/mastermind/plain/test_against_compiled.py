"""The plain and the compiled engine share no search code, so each checks the other."""

from random import Random

import pytest

import fewest
from fewest.games.mastermind.plain_analysis import PlainAnalysis
from fewest.games.mastermind.solver.analysis import CompiledAnalysis
from tests.games.mastermind import naive

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("size", "most"),
    [((4, 6), 25), ((4, 6), 150), ((5, 4), 90), ((3, 9), 70), ((4, 10, False), 45), ((5, 7), 30)],
)
def test_seeded_positions_get_the_same_advice_and_values(size, most):
    board, random = naive.board_of(*size), Random(most)
    for _ in range(3):
        history, _ = naive.random_position(board, random, most, least=most // 3)
        plain, compiled = PlainAnalysis(board, history), CompiledAnalysis(board, history)
        for goal in ("expected", "worst"):
            assert plain.advice(goal, 600) == compiled.advice(goal, 600)
        for guess in (history[0].move, board.random_secret(random), plain.secrets()[0]):
            assert plain.value(guess, 600) == compiled.value(guess, 600)


@pytest.mark.parametrize(
    ("pegs", "colours", "total"), [(2, 6, 132), (3, 6, 854), (4, 4, 905), (4, 6, 5625)]
)
def test_the_plain_engine_proves_the_published_totals(pegs, colours, total, tmp_path):
    out = tmp_path / "strategy.json"
    found = fewest.solve("mastermind", engine="plain", pegs=pegs, colours=colours, out=out)
    assert (found.total, found.lower_bound, found.optimal) == (total, total, True)
    assert fewest.verify(out).total == total


@pytest.mark.parametrize("size", [(2, 7), (3, 6), (4, 4), (3, 7, False)])
def test_both_engines_prove_the_same_guarantee_and_the_same_total_within_it(size):
    options = naive.options_of(naive.board_of(*size))
    plain, compiled = (
        fewest.solve("mastermind", "optimal-worst", engine=engine, **options)
        for engine in ("plain", "compiled")
    )
    assert (plain.worst, plain.total, plain.optimal) == (compiled.worst, compiled.total, True)
    with pytest.raises(fewest.Untrue, match=f"within {plain.worst - 1} guesses"):
        fewest.solve("mastermind", engine="plain", max_guesses=plain.worst - 1, **options)


def test_a_plain_search_with_no_room_to_remember_is_still_exact(monkeypatch):
    monkeypatch.setattr("fewest.coach.plain.splits.MEMO_BYTES", 2000)
    found = fewest.solve("mastermind", "optimal-worst", engine="plain", colours=4)
    assert (found.worst, found.total) == (4, 905)


def test_a_plain_search_that_runs_out_of_time_gives_a_whole_strategy_and_a_bound():
    found = fewest.solve("mastermind", engine="plain", colours=5, seconds=1e-9)
    assert not found.optimal
    assert found.lower_bound < 2463 < found.total


@pytest.mark.parametrize("turns", [[], ["1122=1,0"], ["1111=0,0", "2233=1,1"]])
def test_a_plain_estimate_is_marked_and_the_truth_is_within_its_margin(turns):
    rough = fewest.hint("mastermind", turns, colours=7, engine="plain", seconds=1e-9)
    exact = fewest.hint("mastermind", turns, colours=7, engine="compiled", seconds=600)
    assert (rough.exact, rough.left) == (False, exact.left)
    assert abs(rough.expected - exact.expected) < rough.margin


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"engine": "fast"}, "engine must be auto, plain or compiled"),
        ({"engine": "plain", "pegs": 5}, "7,776 secrets; the plain engine solves at most 5,040"),
        ({"engine": "plain", "scheduler": "tcp://127.0.0.1:1"}, "takes no scheduler"),
    ],
)
def test_what_the_plain_engine_cannot_do_is_refused(given, reason):
    with pytest.raises(fewest.Unreadable, match=reason):
        fewest.solve("mastermind", **given)
