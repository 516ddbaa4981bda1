"""Looks up the positions that every game meets, and those that are slowest to search.

`scripts/write_perry_book.py` makes the file. It lists the positions' names, and has a page for each
number of guesses and of tries. A page gives their worths, and the best plans of the slow ones.
"""

import gzip
import json
from functools import cache
from importlib.resources import files
from typing import Any

from fewest.games.perry.plain.plans import renamed_plan
from fewest.games.perry.plain.positions import LABELS, cells_in, name_of, tiles_in

BOOK_FILE = "book.json.gz"


def look_up(position: int, guesses: int, tries: int) -> tuple[int, list[int]]:
    """Return the position's worth and its best plans. What the book lacks is 0, or empty."""
    name, label = name_of(cells_in(position), tiles_in(position))
    place, page = _places().get(name), _content()["pages"].get(f"{guesses} {tries}")
    if place is None or page is None:
        return 0, []
    back = LABELS.index(tuple(map(LABELS[label].index, range(4))))
    plans = page["plans"].get(str(place), "").split()
    return page["worths"][place], [renamed_plan(int(plan, 16), back) for plan in plans]


@cache
def _content() -> Any:
    return json.loads(gzip.decompress(files(__package__).joinpath(BOOK_FILE).read_bytes()))


@cache
def _places() -> dict[int, int]:
    return {name: place for place, name in enumerate(_content()["names"])}
