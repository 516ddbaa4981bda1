from random import Random

import pytest

from fewest.core.board import Turn
from fewest.games.mastermind.answers import contradiction
from fewest.games.mastermind.plain import filter as code_filter
from fewest.games.mastermind.plain.filter import CodeFilter
from fewest.games.mastermind.plain.scoring import CodeList
from tests.games.mastermind import naive


@pytest.fixture(params=["whole", "by heads and tails"], autouse=True)
def halves(request, monkeypatch):
    if request.param != "whole":
        monkeypatch.setattr(code_filter, "_MOST_TAILS", 50)
        monkeypatch.setattr(code_filter, "_halves", code_filter._halves.__wrapped__)


def test_many_codes_are_scored_as_the_rules_score_each():
    board, random = naive.board_of(8, 10), Random(1)
    codes = ["11111111", "12345678", *(board.random_secret(random) for _ in range(200))]
    for guess in codes[:10]:
        groups = CodeList(codes).split(guess)
        assert {keys: tuple(group) for keys, group in groups.items()} == naive.groups(codes, guess)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("size", [(4, 6), (6, 3), (4, 7, False)])
def test_the_codes_left_are_those_that_the_rules_allow(size, seed):
    board = naive.board_of(*size)
    history, left = naive.random_position(board, Random(seed), most=5 ** (seed % 4), least=1)
    assert CodeFilter(board).codes_left(history) == (len(left), list(left))


def test_too_many_codes_are_all_counted_and_evenly_sampled(monkeypatch):
    monkeypatch.setattr(code_filter, "LISTED", 100)
    board, history = naive.board_of(4, 6), [Turn("1111", "0,0")]
    fitting = naive.fitting(board, history)
    for size in (90, 625):
        monkeypatch.setattr(code_filter, "_SAMPLE", size)
        drawn = sorted(Random(0).sample(fitting, size))
        assert CodeFilter(board).codes_left(history) == (625, drawn)


@pytest.mark.parametrize("seed", range(8))
def test_suspects_are_exactly_the_turns_whose_answer_alone_could_be_mended(seed):
    board, random = naive.board_of(4, 5), Random(seed)
    history = []
    while naive.fitting(board, history):
        keys = random.choice(["0,1", "0,2", "1,0", "1,1", "1,2", "2,0", "2,1", "0,0"])
        history.append(Turn(board.random_secret(random), keys))
    truth = {}
    for index, turn in enumerate(history):
        others = naive.fitting(board, history[:index] + history[index + 1 :])
        answers = {board.answer(secret, turn.move) for secret in others}
        if answers := answers if index == len(history) - 1 else answers - {"4,0"}:
            truth[index + 1] = tuple(sorted(answers))
    suspects = contradiction(board, history).suspects
    assert {suspect.turn: suspect.answers for suspect in suspects} == truth
