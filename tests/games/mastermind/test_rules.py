from itertools import product

import pytest

from fewest import games
from fewest.core.refusals import Illegal, Refusal, Unreadable
from fewest.games.mastermind.rules import answer
from tests.support.playing import answers, guessing


def naive_answer(secret, guess):
    """Crosses out pegs one at a time, as a person would."""
    secret, guess, black, white = list(secret), list(guess), 0, 0
    for place in range(len(secret)):
        if secret[place] == guess[place]:
            black, secret[place], guess[place] = black + 1, None, "used"
    for peg in guess:
        if peg in secret:
            white, secret[secret.index(peg)] = white + 1, None
    return black, white


@pytest.mark.slow
def test_scoring_agrees_with_crossing_out_on_every_secret_and_kind_of_guess():
    codes = ["".join(code) for code in product("123456", repeat=4)]
    guesses = [code for code in codes if set(code) <= set("1346")]  # every pattern of repeats
    assert [(s, g) for s in codes for g in guesses if answer(s, g) != naive_answer(s, g)] == []


def test_a_third_white_peg_earns_no_key():
    assert answers("mastermind", "white white black black", "white white white black") == ["3,0"]


def test_a_repeated_colour_is_not_counted_twice():
    assert answers("mastermind", "1234", "1122", "1111") == ["1,1", "1,0"]


@pytest.mark.parametrize("code", ["11", "12", "21", "22"])
def test_every_code_of_the_smallest_board_can_be_hidden_and_guessed(code):
    game, state = guessing("mastermind", code, code, pegs=2, colours=2)
    assert game.view(state, 1)["solved"]
    assert code in state.board.secrets()


@pytest.mark.parametrize(
    "typed", ["Red, RED cyan  cyan", "1 1 2 2", "1,1,2,2", "11 cyan 2", "１１２２"]
)
def test_a_code_may_be_typed_in_many_ways(typed):
    game, state = guessing("mastermind", "1234")
    assert game.read(state, 1, typed) == "1122"


@pytest.mark.parametrize("typed", ["1090", "1 10 9 10", "red pink purple pink", "10 90"])
def test_the_tenth_colour_is_written_0(typed):
    game, state = guessing("mastermind", "1234", colors=10)
    assert game.read(state, 1, typed) == "1090"
    assert list(state.board.secrets())[-1] == "0000"


@pytest.mark.parametrize(
    ("name", "options", "guess", "why"),
    [
        ("mastermind", {}, "112", "4 pegs, not 3"),
        ("mastermind", {}, "", "4 pegs, not 0"),
        ("mastermind", {}, "1127", "'7' is not a colour here; use 1 to 6"),
        ("mastermind", {}, "red red blue red", "'blue' is not a colour here"),
        ("mastermind", {}, "1" * 2000, "at most 1000 characters"),
        ("mastermind", {"colours": 8, "no_repeats": True}, "8487", "8 is used twice"),
        ("bulls-and-cows", {}, "8487", "8 is used twice"),
        ("bulls-and-cows", {}, "395", "4 digits, not 3"),
        ("bulls-and-cows", {}, "12x4", "'x' is not a digit"),
    ],
)
def test_a_bad_guess_is_refused_with_its_fault(name, options, guess, why):
    with pytest.raises(Refusal, match=why):
        guessing(name, "1234", guess, **options)


def test_a_leading_zero_survives():
    game, state = guessing("bulls-and-cows", "0395", "0459", "0395")
    assert game.view(state, 1)["secret"] == "0395"
    assert game.view(state, 1)["history"][0] == {"move": "0459", "answer": "1,2"}


@pytest.mark.parametrize(
    ("guesses", "points", "winner"),
    [(["1234"], 1, 1), (["1111"] * 7 + ["1234"], 8, 1), (["1111"] * 8, 9, 0)],
)
def test_the_maker_scores_each_guess_and_an_unbroken_code(guesses, points, winner):
    game, state = guessing("mastermind", "1234", *guesses, rows=8)
    assert (game.scores(state), game.winners(state)) == ((points, 0), (winner,))
    assert game.to_move(state) == ()


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"pegs": 9}, "pegs must be from 2 to 8, not 9"),
        ({"colors": 1}, "colours must be from 2 to 10"),
        ({"rows": 31}, "rows must be from 1 to 30"),
        ({"rows": True}, "rows must be from 1 to 30"),
        ({"pegs": "4"}, "pegs must be from 2 to 8, not '4'"),
        ({"no_repeats": 1}, "no_repeats must be true or false"),
        ({"colours": 6, "colors": 7}, "given twice"),
        ({"digits": 3}, "no option 'digits'"),
        ({"colours": 3, "no_repeats": True}, "4 pegs need 4 colours"),
    ],
)
def test_an_option_out_of_range_names_the_range(options, why):
    with pytest.raises(Unreadable, match=why):
        games.game("mastermind").start(options)


def test_a_wrong_answer_by_hand_is_refused():
    game, state = guessing("mastermind", "1234", "1122", hider_answers=True)
    assert game.to_move(state) == (0,)
    assert (game.view(state, 0)["truth"], game.view(state, 1)["truth"]) == ("1,1", None)
    with pytest.raises(Illegal, match="answers 1,1, not 1,2"):
        game.play(state, 0, "1 2")
    assert game.view(game.play(state, 0, "1 1"), 1)["history"] == [
        {"move": "1122", "answer": "1,1"}
    ]


def test_in_a_race_boards_are_private_and_equal_counts_share_the_win():
    game = games.game("mastermind")
    state = game.play(game.start({}, seats=4), 0, "1234")
    for seat, guess in [(2, "5566"), (1, "1111"), (1, "1234"), (3, "2222"), (3, "3333")]:
        state = game.play(state, seat, guess)
    assert game.to_move(state) == (2, 3)
    assert "1234" not in str(game.view(state, 2)) + str(game.view(state, None))
    assert [rival["moves"] for rival in game.view(state, 2)["race"]] == [2, 1, 2]
    state = game.play(game.play(state, 3, "1234"), 2, "1234")
    assert (game.scores(state), game.winners(state)) == ((0, 9, 9, 8), (1, 2))
