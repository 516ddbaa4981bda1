"""The cards and decks of SortingCasino, and which special cards hold for which algorithms."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

from fewest.core.refusals import Unreadable, quoted

Colour = Literal["blue", "red"]
Value = bool | str

GROWTHS = ("1", "log n", "n", "n log n", "n²")
"""Every rate of growth that a card mentions, slowest first."""


@dataclass(frozen=True)
class Card:
    """A blue algorithm or a red special card; `text` is its full, exact wording."""

    id: str
    colour: Colour
    title: str
    caption: str
    text: str


@dataclass(frozen=True)
class Deck:
    """The ids in each stack, with copies repeated."""

    blue: tuple[str, ...]
    red: tuple[str, ...]


@dataclass(frozen=True)
class Criterion:
    """What a special card asks: that one fact has a value, or that its growth is within a bound."""

    asks: str
    wanted: Value
    bound: str | None = None

    def accepts(self, value: Value) -> bool:
        if self.bound is None:
            return value == self.wanted
        excess = GROWTHS.index(value) - GROWTHS.index(self.wanted)
        return {"O": excess <= 0, "Θ": excess == 0, "Ω": excess >= 0}[self.bound]


def _criterion(entry: Mapping[str, Any]) -> Criterion:
    bound, wanted = entry["bound"] if "bound" in entry else (None, entry["is"])
    return Criterion(entry["asks"], wanted, bound)


def _deck(copies: Mapping[str, int]) -> Deck:
    ids = [name for name, count in copies.items() for _ in range(count)]
    return Deck(
        blue=tuple(name for name in ids if CARDS[name].colour == "blue"),
        red=tuple(name for name in ids if CARDS[name].colour == "red"),
    )


def _cards(section: str, colour: Colour) -> dict[str, Card]:
    return {
        name: Card(name, colour, entry["title"], entry["caption"], entry["text"])
        for name, entry in _DATA[section].items()
    }


_DATA = tomllib.loads(Path(__file__).with_name("cards.toml").read_text(encoding="utf-8"))

CARDS: Mapping[str, Card] = _cards("algorithms", "blue") | _cards("specials", "red")
ALGORITHMS: tuple[str, ...] = tuple(_DATA["algorithms"])
SPECIALS: tuple[str, ...] = tuple(_DATA["specials"])
CRITERIA: Mapping[str, Criterion] = {name: _criterion(_DATA["specials"][name]) for name in SPECIALS}
DECKS: Mapping[str, Deck] = {name: _deck(copies) for name, copies in _DATA["decks"].items()}


def card(text: str) -> Card:
    """The card with this id, in any letter case. An unknown id is refused with the nearest one."""
    name = text.strip().lower()
    if name in CARDS:
        return CARDS[name]
    completions = [known for known in CARDS if name and known.startswith(name)]
    nearest = get_close_matches(name[:40], completions or CARDS, n=1, cutoff=0)[0]
    raise Unreadable(f"There is no card {quoted(name)}; did you mean {nearest}?")


def fact(algorithm_id: str, asks: str) -> Value:
    """What the card table says of an algorithm, such as "n²" for "worst"."""
    value: Value = _DATA["algorithms"][algorithm_id][asks][0]
    return value


def holds(algorithm_id: str, special_id: str) -> bool:
    """Whether the algorithm meets the criterion, so that either card captures the other."""
    criterion = CRITERIA[special_id]
    return criterion.accepts(fact(algorithm_id, criterion.asks))


def reason(algorithm_id: str, special_id: str) -> str:
    """One line on why the pairing holds or fails, and on how books differ where they do."""
    entry = _DATA["algorithms"][algorithm_id]
    value, why = entry[CRITERIA[special_id].asks]
    line = f"{entry['title']} {_finding(special_id, value)}: {why}."
    remark = entry.get("disputed", {}).get(special_id)
    return f"{line} {remark}" if remark else line


_CASES = {"best": "at best", "average": "on average", "worst": "at worst"}
_FINDINGS = {  # by whether the card holds
    "stable": ("is not stable", "is stable"),
    "unstable": ("is stable, so “Not stable” fails", "is not stable"),
    "in-place": ("is not in-place", "is in-place"),
    "recursive": ("is not recursive", "is recursive"),
    "compares-digits": ("never looks at digits", "looks at digits"),
    "comparison-based": ("never compares two keys", "is a comparison sort"),
}
_RELATIONS = {
    "O": ("more than {} allows", "within the upper bound {}"),
    "Θ": ("not {}", "exactly {}"),
    "Ω": ("below the lower bound {}", "which meets the lower bound {}"),
}


def _finding(special_id: str, value: Value) -> str:
    criterion = CRITERIA[special_id]
    met = criterion.accepts(value)
    if criterion.bound is None or special_id in _FINDINGS:
        return _FINDINGS[special_id][met]
    if criterion.asks == "space":
        cost = f"needs Θ({value}) extra memory"
    else:
        cost = f"takes Θ({value}) steps {_CASES[criterion.asks]}"
    if criterion.bound == "Θ" and met:
        return cost
    claim = f"{criterion.bound}({criterion.wanted})"
    return f"{cost}, {_RELATIONS[criterion.bound][met].format(claim)}"
