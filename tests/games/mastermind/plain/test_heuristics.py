import pytest

import fewest
from fewest.games.mastermind.plain.heuristics import ONE_STEP
from tests.games.mastermind import naive


def moves(strategy, secret):
    board, node = naive.board_of(4, 6), fewest.solve("mastermind", strategy).tree()
    played = [node["move"]]
    while node["move"] != secret:
        node = node["next"][board.answer(secret, node["move"])]
        played.append(node["move"])
    return played


def test_one_colour_keeps_what_scored_and_fills_up_with_the_next_colour():
    assert moves("one-colour", "5141")[:4] == ["1111", "1122", "1313", "4141"]


def test_pairs_opens_with_three_pairs_and_stops_once_four_pegs_are_accounted_for():
    assert moves("pairs", "6153")[:3] == ["1122", "3344", "5566"]
    assert moves("pairs", "4213")[:2] == ["1122", "3344"]
    assert "5566" not in moves("pairs", "4213")


@pytest.mark.parametrize("strategy", ["one-colour", "pairs"])
@pytest.mark.parametrize("size", [(4, 6), (2, 2), (3, 7), (5, 3)])
def test_a_beginner_finds_every_secret_in_the_guesses_reported(strategy, size):
    board = naive.board_of(*size)
    solution = fewest.solve("mastermind", strategy, **naive.options_of(board))
    lengths = naive.game_lengths(board, solution.tree())
    assert (sum(lengths), max(lengths)) == (solution.total, solution.worst)
    assert solution.worst <= board.rows


def test_a_beginner_strategy_is_refused_where_its_guesses_are_illegal():
    with pytest.raises(fewest.Unreadable, match="repeats colours"):
        fewest.solve("bulls-and-cows", "pairs")


@pytest.mark.slow
@pytest.mark.parametrize("strategy", ONE_STEP)
@pytest.mark.parametrize("size", [(4, 5), (3, 7, False)])
def test_both_engines_build_the_same_one_step_strategy(strategy, size):
    options = naive.options_of(naive.board_of(*size))
    plain, compiled = (
        fewest.solve("mastermind", strategy, engine=engine, **options)
        for engine in ("plain", "compiled")
    )
    assert (plain.tree(), plain.histogram) == (compiled.tree(), compiled.histogram)
