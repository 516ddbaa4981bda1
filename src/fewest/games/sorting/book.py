"""Looks up the least costs of any position with up to 8 columns, with no search.

`scripts/write_sorting_book.py` makes the file with the plain search.
"""

import struct
import zlib
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from fewest.games.sorting.order import PartialOrder, members

BOOK_COLUMNS = 8
BOOK_FILE = "book.bin"
ENTRY = struct.Struct("<IIB")
"""An entry is a fingerprint, the least total and the least worst case."""


class BookCosts(NamedTuple):
    total: int
    worst: int


def fingerprint(order: PartialOrder) -> int:
    """Return a number for the order that ignores the columns' names and which way up it is.

    No two shapes in the book share one: it has as many entries as there are shapes.
    """
    below, above = order.below, order.above
    degrees = [16 * b.bit_count() + a.bit_count() for b, a in zip(below, above, strict=True)]
    upside_down = [degree % 16 * 16 + degree // 16 for degree in degrees]
    related = [members(b | a) for b, a in zip(below, above, strict=True)]
    seen_both_ways = (
        sorted(
            bytes([255, view[c], *sorted(view[o] for o in others)])
            for c, others in enumerate(related)
        )
        for view in (degrees, upside_down)
    )
    return zlib.crc32(b"".join(min(seen_both_ways)), order.count())


@lru_cache(maxsize=4096)
def costs(order: PartialOrder) -> BookCosts:
    return entries()[fingerprint(order)]


@cache
def entries() -> dict[int, BookCosts]:
    content = files(__package__).joinpath(BOOK_FILE).read_bytes()
    return {key: BookCosts(total, worst) for key, total, worst in ENTRY.iter_unpack(content)}
