"""The variants' rules, against a second implementation that shares no code with them."""

from itertools import product

import pytest

from fewest import games
from fewest.core.board import Turn
from fewest.core.match import Match
from fewest.core.refusals import Illegal
from fewest.play import terms
from tests.support.playing import answers, guessing


def naive_keys(secret, guess):
    """A misplaced peg is white if the secret has more of its colour than earlier keys used up."""
    keys = ["b" if hidden == peg else "-" for hidden, peg in zip(secret, guess, strict=True)]
    for place, peg in enumerate(guess):
        used = sum(other == peg and key != "-" for other, key in zip(guess, keys, strict=True))
        if keys[place] == "-" and peg != "_" and used < secret.count(peg):
            keys[place] = "w"
    row = "".join(keys)
    black, white = row.count("b"), row.count("w")
    return {"placed": row, "counted": f"{black},{white}", "black": str(black)}


@pytest.mark.parametrize("keys", ["counted", "placed", "black"])
def test_every_answer_agrees_with_the_second_implementation(keys):
    board = games.game("mastermind").start({"colours": 3, "keys": keys, "blanks": True}).board
    guesses = list(board.moves())
    assert guesses == ["".join(row) for row in product("123_", repeat=4)][:-1]
    patterns = [secret for secret in board.secrets() if secret.startswith("1")]
    for secret, guess in product(patterns, guesses):
        answer = board.answer(secret, guess)
        assert answer == naive_keys(secret, guess)[keys] == board.read_answer(guess, answer)
        assert board.solves(Turn(guess, answer)) == (secret == guess)


def test_the_examples_in_the_rules():
    assert answers("mastermind", "1234", "2211", keys="placed") == ["-bw-"]
    assert answers("mastermind", "1234", "1243", keys="black") == ["2"]
    assert answers("mastermind", "1234", "1__2", blanks=True) == ["1,1"]
    assert answers("mastermind", "red _ _ blue", "__ blank R", palette="red,blank,blue,grey") == [
        "2,1"
    ]


@pytest.mark.parametrize("keys", ["counted", "placed", "black"])
@pytest.mark.parametrize("table", [{}, {"hider_answers": True}])
def test_hard_mode_allows_just_the_guesses_that_fit(keys, table):
    options = {"pegs": 3, "colours": 3, "keys": keys, "blanks": True, "hard_mode": True}
    game, state = guessing("mastermind", "123", "13_", **options, **table)
    given = naive_keys("123", "13_")[keys]
    if table:
        state = game.play(state, 0, given)
    for guess in state.board.moves():
        if naive_keys(guess.replace("_", "?"), "13_")[keys] == given:
            assert game.play(state, 1, guess) != state
        else:
            with pytest.raises(Illegal, match="does not fit the answer to guess 1"):
                game.play(state, 1, guess)


def test_without_repeats_a_guess_may_still_have_several_empty_holes():
    options = {"pegs": 3, "colours": 3, "no_repeats": True, "blanks": True}
    _, state = guessing("mastermind", "123", "_2_", **options)
    assert len(set(state.board.moves())) == 6 + 3 * 6 + 3 * 3


def test_a_tables_terms_name_only_what_differs_from_the_usual_game():
    def said(**options):
        return terms.in_words(Match.start(games.game("mastermind"), options), terms.split({})[0])

    usual = ["1 game", "Pegs: 4", "Colours: 6", "Rows: 10"]
    assert said() == said(palette="red,cyan,green,yellow,black,white") == usual
    assert said(keys="black", palette="gray azul")[4:] == ["No white keys", "Palette: grey, blue"]
