"""A player is known by an id. A name is only a label, and two players may share one."""

import unicodedata
from dataclasses import dataclass, field

from fewest.core.limits import NAME_CHARACTERS
from fewest.core.refusals import Unreadable

# Joiners shape emoji and several scripts; other invisible characters only deceive.
_JOINERS = "\u200c\u200d"
_BLANKS = f" {_JOINERS}\u115f\u1160\u2800\u3164\uffa0"
_HIDDEN_CATEGORIES = ("Cc", "Cf", "Cs")


@dataclass(frozen=True)
class Player:
    id: str
    name: str = field(compare=False)


def read_line(text: str, what: str, longest: int) -> str:
    """Reads one line of visible text. `what` names it in a refusal, as in "A name"."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if not line.strip(_BLANKS):
        raise Unreadable(f"{what} cannot be empty.")
    if len(line) > longest:
        raise Unreadable(f"{what} has at most {longest} characters, not {len(line)}.")
    if any(unicodedata.category(c) in _HIDDEN_CATEGORIES and c not in _JOINERS for c in line):
        raise Unreadable(f"{what} cannot hold control characters.")
    return line


def read_name(text: str) -> str:
    return read_line(text, "A name", NAME_CHARACTERS)
