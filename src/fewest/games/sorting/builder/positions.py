"""Gives one key to all the positions that differ only in their letters.

Players' choices are stored under these keys, so a position's key must never change.
"""

import re
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from fewest.games.sorting.order import PartialOrder

_KEY = re.compile(r"\d[0-9a-f]{4}", re.ASCII)


class StandardOrder(NamedTuple):
    key: str
    """The number of columns, and in hexadecimal a bit for each pair whose answer is known."""
    columns: tuple[int, ...]
    """The position's own column for each of the standard form's."""
    orders: int


@lru_cache(maxsize=8192)
def standard_form(order: PartialOrder) -> StandardOrder:
    """Tries each order that fits as a way to letter the columns, and keeps the least key."""
    letterings = [
        (sum(order.knows(*pair) << bit for bit, pair in enumerate(combinations(one, 2))), one)
        for one in order.rankings()
    ]
    known, columns = min(letterings)
    return StandardOrder(f"{order.columns}{known:04x}", columns, len(letterings))


@lru_cache(maxsize=512)
def position_of(key: str, columns: int) -> PartialOrder | None:
    """The position with this key, in its standard letters, if there is one."""
    if not _KEY.fullmatch(key):
        return None
    known, pairs = int(key[1:], 16), combinations(range(columns), 2)
    order = PartialOrder.of(columns, (pair for bit, pair in enumerate(pairs) if known >> bit & 1))
    return order if standard_form(order).key == key else None
