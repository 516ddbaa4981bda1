"""Rewrites the Sorting game's book by search: `python scripts/write_sorting_book.py`."""

from collections.abc import Iterator
from pathlib import Path

from fewest.games.sorting import book
from fewest.games.sorting.order import PartialOrder, members
from fewest.games.sorting.plain.search import PlainOrderSearcher
from fewest.games.sorting.searching import NO_CAP, OrderSearcher, ShapeT, go_on


def every_shape(columns: int) -> Iterator[tuple[int, PartialOrder]]:
    """Each fingerprint that questions can lead to, with one order that has it."""
    if columns == 0:
        yield book.fingerprint(PartialOrder(())), PartialOrder(())
        return
    seen = set()
    # Every order is a smaller one with a new column that nothing is above.
    for _, smaller in every_shape(columns - 1):
        for base in (smaller, PartialOrder(smaller.above)):
            for below in range(2 ** (columns - 1)):
                if all(base.below[column] & ~below == 0 for column in members(below)):
                    order = PartialOrder((*base.below, below))
                    if (key := book.fingerprint(order)) not in seen:
                        seen.add(key)
                        yield key, order


def content(searcher: OrderSearcher[ShapeT]) -> bytes:
    entries = []
    for columns in range(3, book.BOOK_COLUMNS + 1):
        for key, order in every_shape(columns):
            shape = searcher.shape_of(order)[0]
            total = searcher.least(shape, "expected", NO_CAP, go_on).cost
            worst = searcher.least(shape, "worst", NO_CAP, go_on).cost
            entries.append((key, total, worst))
    return b"".join(book.ENTRY.pack(*entry) for entry in sorted(entries))


if __name__ == "__main__":
    Path(book.__file__).with_name(book.BOOK_FILE).write_bytes(content(PlainOrderSearcher(32)))
