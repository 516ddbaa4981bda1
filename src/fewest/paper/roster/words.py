"""Recognises the words of `words.toml` however they are written."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import NamedTuple

LONGEST_PHRASE = 100


class Heading(NamedTuple):
    """`kind` is a key of the headings in `words.toml`. A lower rank is a better claim to it."""

    kind: str
    rank: int


def folded(text: str) -> list[str]:
    """The words in lower case, without accents. A long text has only its first few."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_PHRASE].casefold().replace("ı", "i"))
    return re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))


def key(text: str) -> str:
    return "".join(folded(text))


def _keys(listed: str) -> list[str]:
    return [key(entry) for entry in listed.split(",")]


_DATA = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
_HEADINGS = {
    word: Heading(kind, rank)
    for kind, listed in _DATA["headings"].items()
    for rank, word in enumerate(_keys(listed))
}
FILLERS = frozenset(_keys(_DATA["fillers"]))
ALSO_NAMES = frozenset(_keys(_DATA["also_names"]))
MOSTLY_NAMES = frozenset(_keys(_DATA["mostly_names"]))
TOTALS = frozenset(_keys(_DATA["totals"]))
PEOPLE = frozenset(_keys(_DATA["people"]))
FOOTERS = frozenset(_keys(_DATA["footers"]))
TITLES = frozenset(_keys(_DATA["titles"]))
COLOURS = frozenset(_keys(_DATA["colours"]))
ANSWERS = frozenset(_keys(_DATA["answers"]))


def heading(cell: str) -> Heading | None:
    before_brackets = re.sub(r"(?<=.)[(\[].*", "", cell[:LONGEST_PHRASE])
    words = folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", before_brackets))
    bare = [word for word in words if word not in FILLERS]
    return _HEADINGS.get("".join(words)) or _HEADINGS.get("".join(bare))


def names_a_team(cell: str) -> bool:
    """As in "Team Red" or "Gruppe 2"."""
    first, *rest = folded(cell) or [""]
    found = _HEADINGS.get(first)
    return bool(found and found.kind == "team" and rest and first not in ALSO_NAMES)
