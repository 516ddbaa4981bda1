"""Reads what people type: names, lines of text, and moves in any letter case and spacing."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from fewest.core.limits import MOVE_CHARACTERS, NAME_CHARACTERS
from fewest.core.messages import tr, trn
from fewest.core.refusals import Unreadable

# Joiners shape emoji and several scripts; other invisible characters only deceive.
_JOINERS = "\u200c\u200d"
_BLANKS = f" {_JOINERS}\u115f\u1160\u2800\u3164\uffa0"
_HIDDEN_CATEGORIES = ("Cc", "Cf", "Cs")


def read_line(text: str, what: str, longest: int) -> str:
    """Reads one line of visible text. `what` names it in a refusal, as in "A name"."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if not line.strip(_BLANKS):
        raise Unreadable(tr("{what} cannot be empty.", what=what))
    if len(line) > longest:
        raise Unreadable(
            trn(
                "{what} has at most {count} character, not {length}.",
                "{what} has at most {count} characters, not {length}.",
                longest,
                what=what,
                length=str(len(line)),
            )
        )
    if any(unicodedata.category(c) in _HIDDEN_CATEGORIES and c not in _JOINERS for c in line):
        raise Unreadable(tr("{what} cannot hold control characters.", what=what))
    return line


def read_name(text: str) -> str:
    return read_line(text, tr("A name"), NAME_CHARACTERS)


def words(text: str) -> list[str]:
    """The parts of a move in lower case. Full-width digits and letters read as plain ones."""
    if len(text) > MOVE_CHARACTERS:
        raise Unreadable(tr("A move has at most {most} characters.", most=str(MOVE_CHARACTERS)))
    return re.findall(r"[^\s,\ufeff\u200b]+", unicodedata.normalize("NFKC", text).lower())


def squeezed(text: str) -> str:
    """A move with everything between its parts taken out."""
    return "".join(words(text))


def unaccented(word: str) -> str:
    """A word in lower case and without its accents, to compare with what someone typed."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def repetition(symbols: Iterable[str]) -> str | None:
    """Names the first symbol that repeats, as in "8 is used twice"."""
    for symbol, count in Counter(symbols).items():
        if count == 2:
            return tr("{symbol} is used twice", symbol=symbol)
        if count > 2:
            return trn(
                "{symbol} is used {count} time",
                "{symbol} is used {count} times",
                count,
                symbol=symbol,
            )
    return None
