"""Mastermind's variants and palettes on paper."""

from itertools import product

import pytest

from fewest.core.board import Turn
from fewest.games.mastermind.paper.examples import next_guesses, sample
from fewest.games.mastermind.rules import MASTERMIND, board_for
from tests.paper.pdf.pages import printed, text_of


def test_the_examples_of_hard_mode_are_legal_guesses_and_only_the_first_fits():
    sizes = [(2, 2), (2, 3), (3, 2), (3, 3), (4, 6), (8, 2), (8, 8)]
    switches = (False, True)
    for (pegs, colours), keys, blanks, no_repeats in product(
        sizes, ("counted", "placed", "black"), switches, switches
    ):
        options = {"pegs": pegs, "colours": colours, "keys": keys, "blanks": blanks}
        board = board_for(
            MASTERMIND.settle(options | {"no_repeats": no_repeats and pegs <= colours})
        )
        secret, guess = sample(board)
        turn = Turn(board.read_move(guess), board.answer(board.read_secret(secret), guess))
        fits = [board.fits(board.read_move(code), [turn]) for code in next_guesses(board)]
        assert fits == [True, False], options


@pytest.mark.parametrize(
    ("game", "options", "said", "unsaid"),
    [
        (
            "mastermind",
            {"keys": "placed", "red_keys": True, "palette": "brown,grey,blank,blue,pink"},
            ["guess is 1325", "keys are: red, white, white, none.", "at 4 red keys", "3 blank"],
            ["black", "cyan", "two numbers", "Hard mode"],
        ),
        (
            "mastermind",
            {"keys": "black", "blanks": True},
            ["guess is 132_. That earns 1 black key.", "leave holes empty", "black keys only"],
            ["white key", "diamond"],
        ),
        ("bulls-and-cows", {"hard_mode": True}, ["0423 is allowed and 4123 is not"], ["key"]),
    ],
)
def test_the_pages_tell_the_variants_own_rules(game, options, said, unsaid):
    text = " ".join(map(text_of, printed(game, **options)))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []
