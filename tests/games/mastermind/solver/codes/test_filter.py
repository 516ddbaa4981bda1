from random import Random

import pytest

from fewest.core.board import Turn
from fewest.games.mastermind.solver.analysis import CompiledAnalysis
from fewest.games.mastermind.solver.codes import filter as code_filter
from tests.games.mastermind import naive


@pytest.fixture(params=["whole", "in batches"], autouse=True)
def batches(request, monkeypatch):
    if request.param == "in batches":
        monkeypatch.setattr(code_filter, "_WHOLE", 0)
        monkeypatch.setattr(code_filter, "_BATCH", 40)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("size", [(4, 6), (6, 3), (4, 7, False)])
def test_the_secrets_left_are_those_that_the_rules_allow(size, seed):
    board = naive.board_of(*size)
    history, left = naive.random_position(board, Random(seed), most=5 ** (seed % 4), least=1)
    assert CompiledAnalysis(board, history).secrets() == list(left)


def test_too_many_secrets_are_all_counted_but_only_sampled(monkeypatch):
    monkeypatch.setattr(code_filter, "KEPT", 100)
    board, history = naive.board_of(4, 6), [Turn("1111", "0,0")]
    analysis = CompiledAnalysis(board, history)
    assert analysis.left == 625
    assert 20 < len(analysis.secrets()) <= 100
    assert set(analysis.secrets()) < set(naive.fitting(board, history))
    assert {secret[0] for secret in analysis.secrets()} == set("23456")
