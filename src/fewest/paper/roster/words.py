"""Recognises the words of `words.toml`, however they are written."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import NamedTuple

LONGEST_PHRASE = 100
TEAM_KINDS = ("team", "group")


class Heading(NamedTuple):
    """`kind` is a key of the headings in `words.toml`. A lower rank is a better claim to it."""

    kind: str
    rank: int


def folded(text: str) -> list[str]:
    """The first words of the text, in lower case and without accents."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_PHRASE].casefold().replace("ı", "i"))
    return re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))


def key(text: str) -> str:
    return "".join(folded(text))


_DATA = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
_HEADINGS = {
    key(word): Heading(kind, rank)
    for kind, listed in _DATA.pop("headings").items()
    for rank, word in enumerate(listed.split(","))
}
WORDS = {name: frozenset(map(key, listed.split(","))) for name, listed in _DATA.items()}


def heading(cell: str) -> Heading | None:
    before_brackets = re.sub(r"(?<=.)[(\[].*", "", cell[:LONGEST_PHRASE])
    words = folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", before_brackets))
    bare = [word for word in words if word not in WORDS["fillers"]]
    return _HEADINGS.get("".join(words)) or _HEADINGS.get("".join(bare))


def starts_with_team(cell: str) -> bool:
    """Whether the cell is like "Team Red" or "Gruppe 2"."""
    first, *rest = folded(cell) or [""]
    found = _HEADINGS.get(first)
    return bool(found and found.kind in TEAM_KINDS and rest and first not in WORDS["also_names"])


def is_a_team(cell: str) -> bool:
    """Whether the cell is like "Team 2", "Red" or "Owls"."""
    return key(cell) in WORDS["team_names"] or starts_with_team(cell)
