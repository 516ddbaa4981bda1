from itertools import islice, takewhile
from pathlib import Path
from random import Random

import pytest

import fewest
from fewest.core.board import Turn
from fewest.games.mastermind.analysing import analyse
from fewest.games.mastermind.book import BOOKS
from fewest.games.mastermind.plain.scoring import CodeList
from fewest.games.mastermind.plain.symmetry import StandardForm
from fewest.games.mastermind.rules import board_for
from fewest.games.mastermind.value_book import EARLY, EARLY_GUESSES, LARGE, lines_of, look_up
from scripts.write_mastermind_books import entry_for, key_of, positions

pytestmark = pytest.mark.slow
every_book = pytest.mark.parametrize("book", BOOKS.values(), ids=lambda book: book.file)


def board_of(book):
    return board_for(fewest.game(book.game).settle(book.options))


def poor_play(board, random):
    """Positions from a game whose guesses tell little, and whose answers are the least helpful."""
    history, codes = (), list(board.secrets())
    while len(codes) > EARLY:
        yield history, codes
        guesses = [board.random_secret(random) for _ in range(random.choice([1, 10, 100]))]
        groups = [
            (len(group), Turn(guess, keys), group)
            for guess in guesses
            for keys, group in CodeList(codes).split(guess).items()
            if len(group) < len(codes)
        ]
        _, turn, codes = max(groups, default=(0, None, []))
        history += (turn,)


@every_book
def test_a_book_has_every_position_that_it_promises(book):
    board, random = board_of(book), Random(0)
    for _ in range(8):
        for history, codes in poor_play(board, random):
            if len(codes) > LARGE or len(history) <= EARLY_GUESSES:
                entry = look_up(book.values_file, StandardForm(board.symbols, codes))
                assert (entry.safe is not None) == (len(codes) > LARGE)


@every_book
def test_a_book_begins_with_what_its_script_finds_today(book):
    board = board_of(book)
    early = list(takewhile(lambda found: len(found[0]) <= 2, islice(positions(board), 60)))
    assert [key_of(form) for _, form in early] == list(lines_of(book.values_file))[: len(early)]
    quick = [(turns, form) for turns, form in early if len(form.codes) <= 100 * board.pegs]
    for turns, form in Random(0).sample(quick, 2):
        assert look_up(book.values_file, form) == entry_for(board, turns, form)


@every_book
def test_the_book_and_the_plain_solver_give_what_the_compiled_engine_does(book):
    board, random = board_of(book), Random(1)
    found = [
        turns for _ in range(3) for turns, codes in poor_play(board, random) if len(codes) < 300
    ]
    for history in found[:5]:
        plain, compiled = analyse(board, history, "plain"), analyse(board, history, "compiled")
        assert plain.advice("expected", 1e-9) == compiled.advice("expected", 600)
        if plain.left > LARGE:
            assert plain.advice("worst", 1e-9) == compiled.advice("worst", 600)
        for guess in (history[-1].move, board.random_secret(random)):
            assert plain.value(guess, 1e-9) == compiled.value(guess, 600)


def test_a_review_of_bulls_and_cows_is_exact_from_the_first_move_however_short_the_time():
    review = fewest.review("bulls-and-cows", "7382", ["0123", "1032", "0124", "7382"], seconds=1e-9)
    assert (review.exact, review.par) == (True, 26274 / 5040)
    assert (review.moves[0].label, review.moves[0].loss, review.moves[0].guaranteed) == (
        "Best",
        0,
        6,
    )
    assert review.moves[1].label == "Mistake"


@pytest.mark.parametrize("engine", ["auto", "plain"])
def test_a_position_outside_the_book_is_exact_for_the_worst_case_too(engine):
    turns = ["0123=0,2", "1456=1,1"]
    assert fewest.hint("bulls-and-cows", turns).left < LARGE
    assert fewest.hint("bulls-and-cows", turns, goal="worst", seconds=1e-9, engine=engine).exact


def test_all_the_books_together_take_less_than_two_megabytes():
    games = Path(fewest.__file__).with_name("games")
    books = [path for path in games.rglob("*") if "book" in str(path.relative_to(games))]
    sizes = [path.stat().st_size for path in books if path.suffix in (".gz", ".json", ".bin")]
    assert len(sizes) >= 9
    assert sum(sizes) < 2_000_000
