import subprocess
import sys
from functools import cache
from random import Random
from statistics import fmean

import pytest

import fewest
from fewest.core.board import Turn
from fewest.games.mastermind.book import BOOKS, FOLDER
from fewest.games.mastermind.rules import board_for
from scripts.write_mastermind_books import strategy_text
from tests.games.mastermind import naive

pytestmark = pytest.mark.slow


def seeker(game, level, **given):
    options, random = fewest.game(game).settle(given), Random(0)

    def guess(history):
        view = {"options": options, "phase": "seek", "history": [t._asdict() for t in history]}
        return fewest.bot(game, level)(view, random)

    return board_for(options), guess


def guesses_needed(board, guess, secret, history=()):
    while not board.is_solved(history):
        move = board.read_move(guess(history))
        history = (*history, Turn(move, board.answer(secret, move)))
    return len(history)


@pytest.mark.parametrize(
    ("game", "total", "worst"), [("mastermind", 5626, 5), ("bulls-and-cows", 26274, 7)]
)
def test_the_hard_computer_plays_the_least_total_within_the_fewest_guesses(game, total, worst):
    board, guess = seeker(game, "hard")
    guess = cache(guess)
    lengths = [guesses_needed(board, guess, secret) for secret in board.secrets()]
    assert (sum(lengths), max(lengths)) == (total, worst)


@pytest.mark.parametrize("book", BOOKS.values(), ids=lambda book: book.file)
def test_each_book_is_what_the_engine_finds_today(book):
    assert (FOLDER / book.file).read_text() == strategy_text(book)


def test_the_usual_boards_need_no_compiled_code():
    program = """
import random, sys, fewest
for game in ("mastermind", "bulls-and-cows"):
    view = {"options": fewest.game(game).settle({}), "phase": "seek", "history": []}
    fewest.bot(game, "hard")(view, random.Random())
print({"numba", "numpy"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_the_hard_computer_can_take_over_a_game_that_left_its_book():
    board, guess = seeker("mastermind", "hard")
    history = (Turn("6666", "1,0"),)
    assert guess(history) in naive.fitting(board, history)
    assert guesses_needed(board, guess, "2645", history) <= 8


def test_on_a_board_without_a_book_the_hard_computer_still_plays_optimally():
    board, guess = seeker("mastermind", "hard", pegs=3)
    guess = cache(guess)
    assert sum(guesses_needed(board, guess, secret) for secret in board.secrets()) == 854


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    "options", [{"pegs": 2, "colours": 2}, {"pegs": 6, "colours": 9, "no_repeats": True}]
)
def test_every_level_finds_the_code_on_unusual_boards(level, options):
    board, guess = seeker("mastermind", level, **options)
    assert guesses_needed(board, guess, board.random_secret(Random(3))) <= 30


def test_each_level_needs_clearly_fewer_guesses_than_the_one_below():
    means = []
    for level in ("easy", "medium", "hard"):
        board, guess = seeker("mastermind", level)
        secrets = Random(0).sample(list(board.secrets()), 200)
        means.append(fmean(guesses_needed(board, guess, secret) for secret in secrets))
    assert means[0] - 0.3 > means[1] > means[2] + 0.3
