"""People, who are known by an id. A name is only a label, and two people may share one."""

import unicodedata
from dataclasses import dataclass

from fewest.core.limits import NAME_CHARACTERS
from fewest.core.refusals import Unreadable

# Joiners shape emoji and several scripts; other invisible characters only deceive.
_JOINERS = "\u200c\u200d"
_HIDDEN_CATEGORIES = ("Cc", "Cf", "Cs")


@dataclass(frozen=True)
class Player:
    id: str
    name: str


def read_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not name.strip(_JOINERS):
        raise Unreadable("A name cannot be empty.")
    if len(name) > NAME_CHARACTERS:
        raise Unreadable(f"A name has at most {NAME_CHARACTERS} characters, not {len(name)}.")
    if any(unicodedata.category(c) in _HIDDEN_CATEGORIES and c not in _JOINERS for c in name):
        raise Unreadable("A name cannot hold control characters.")
    return name
