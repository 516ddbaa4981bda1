import pytest

from fewest.core.refusals import Refusal
from fewest.games.sorting.rules import OrderBoard
from tests.support.playing import answers, guessing

EXAMPLE = ["AB", "AC", "CD", "CE", "ED", "AD", "BE", "AE"]


def test_the_example_game_scores_2():
    assert answers("sorting", "10432", *EXAMPLE, "10432") == [*"ACCCDDEE", "right"]
    game, state = guessing("sorting", "10432", *EXAMPLE, "10432")
    assert game.scores(state) == (0, 2)


@pytest.mark.parametrize(
    ("moves", "points"),
    [(["10432"], 10), (["01234"], -1), (["AB"] * 3 + ["10432"], 7), (["AB"] * 12 + ["10432"], 0)],
)
def test_a_statement_ends_the_game_and_every_question_counts(moves, points):
    game, state = guessing("sorting", "10432", *moves)
    assert (game.scores(state), game.to_move(state)) == ((0, points), ())


@pytest.mark.parametrize(("secret", "points"), [("201", 2), ("9876543210", 44)])
def test_other_sizes_start_from_the_number_of_pairs(secret, points):
    game, state = guessing("sorting", secret, "ac", secret, columns=len(secret))
    assert game.scores(state) == (0, points)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("AA", "A is used twice"),
        ("AF", "'F' is not a column; use A to E"),
        ("ABC", "ask about two columns"),
        ("11234", "1 is used twice"),
        ("1043", "all 5 values"),
        ("12345", "use 0 to 4"),
    ],
)
def test_a_bad_move_is_refused_with_its_fault(move, why):
    with pytest.raises(Refusal, match=why):
        guessing("sorting", "10432", move)


def test_a_full_sheet_takes_only_the_statement():
    game, state = guessing("sorting", "10432", *["AB"] * 100)
    with pytest.raises(Refusal, match="100 questions"):
        game.play(state, 1, "AB")
    assert game.view(game.play(state, 1, "10432"), 1)["solved"]


@pytest.mark.parametrize("typed", ["AB=A", "a b = a", "A>B", "a > b"])
def test_a_turn_may_be_written_with_a_sign(typed):
    assert OrderBoard(5).read_turn(typed) == ("AB", "A")
    assert OrderBoard(5).read_turn("A<B") == ("AB", "B")
