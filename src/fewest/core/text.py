"""What every notation shares: any letter case, and spaces or commas between parts."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from fewest.core.limits import MOVE_CHARACTERS
from fewest.core.refusals import Unreadable


def words(text: str) -> list[str]:
    """The parts of a move in lower case. Full-width digits and letters read as plain ones."""
    if len(text) > MOVE_CHARACTERS:
        raise Unreadable(f"A move has at most {MOVE_CHARACTERS} characters.")
    return re.findall(r"[^\s,\ufeff\u200b]+", unicodedata.normalize("NFKC", text).lower())


def squeezed(text: str) -> str:
    """A move with everything between its parts taken out."""
    return "".join(words(text))


def repetition(symbols: Iterable[str]) -> str | None:
    """Names the first symbol that repeats, as in "8 is used twice"."""
    for symbol, count in Counter(symbols).items():
        if count > 1:
            return f"{symbol} is used {'twice' if count == 2 else f'{count} times'}"
    return None


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if abs(number) == 1 else many or one + 's'}"
