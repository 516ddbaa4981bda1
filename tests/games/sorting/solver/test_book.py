from importlib.resources import files

from fewest.games.sorting import book
from fewest.games.sorting.solver.searcher import CompiledOrderSearcher
from scripts import write_sorting_book

# Partial orders on 3 to 8 unnamed points (OEIS A000112), and those that are their own reverse.
SHAPES = (5, 16, 63, 318, 2045, 16999)
SELF_REVERSE = (3, 8, 15, 50, 119, 493)


def test_no_two_shapes_share_a_fingerprint():
    assert len(book.entries()) == (sum(SHAPES) + sum(SELF_REVERSE)) // 2


def test_the_compiled_search_agrees_with_every_entry_that_the_plain_one_wrote():
    shipped = files(book.__package__).joinpath(book.BOOK_FILE).read_bytes()
    assert write_sorting_book.content(CompiledOrderSearcher(4)) == shipped
