from random import Random

import pytest

from fewest.games.perry.kinds import Kinds
from fewest.games.perry.plain import book
from fewest.games.perry.plain.positions import position_of
from fewest.games.perry.plain.searcher import PlainSearcher
from fewest.games.perry.rules import TileBoard
from fewest.games.perry.solver.searcher import CompiledSearcher
from fewest.games.perry.values import PerryPosition
from scripts.write_perry_book import PAGES, entry
from tests.games.perry.positions import careless_game

COMPILED, SEARCHING = CompiledSearcher(), PlainSearcher(reads_book=False)


def after_careless_guesses(played, random):
    board = TileBoard(4, 6)
    turns = careless_game(board, board.random_secret(random), played, random)
    return PerryPosition.after(board, turns).kinds


def test_every_position_after_one_or_two_guesses_is_in_the_book():
    random = Random(0)
    for played in (1, 2, 2, 2) * 100:
        kinds = after_careless_guesses(played, random)
        assert not kinds.options or book.look_up(position_of(kinds), 4, 4)[0]


@pytest.mark.parametrize("page", PAGES)
def test_the_book_says_what_the_compiled_search_finds_today(page):
    random = Random(sum(page))
    sample = [after_careless_guesses(played, random) for played in (1, 1, *[2] * 15)]
    only_pairs = Kinds((3, 3, 3, 3, 5, 6, 9, 12, 12), (3, 3, 2, 1))
    many_triples = Kinds((7, 7, 7, 11, 11, 13, 13, 14, 14, 1), (3, 2, 3, 2))
    for kinds in (*sample, only_pairs, many_triples):
        worth, plans = book.look_up(position_of(kinds), *page)
        assert (worth, sorted(plans)) == entry(COMPILED, kinds, *page)


@pytest.mark.parametrize("page", PAGES)
def test_the_plain_search_finds_the_worths_of_the_book_without_it(page):
    random = Random(page[0])
    for _ in range(3):
        kinds = after_careless_guesses(2, random)
        assert SEARCHING.rate(kinds, *page)[0] == book.look_up(position_of(kinds), *page)[0]
