"""The cards and decks of SortingCasino, and which special cards hold for which algorithms."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

from fewest.core.messages import Message, from_data, joined, tr
from fewest.core.refusals import Unreadable, quoted

Colour = Literal["blue", "red"]
Value = bool | str

GROWTHS = ("1", "log n", "n", "n log n", "n²")
"""Every rate of growth that a card mentions, slowest first."""

FACE_CONTEXT = "card"
"""The context of titles and captions in a catalogue, since a card has room only for short forms."""


@dataclass(frozen=True)
class Card:
    """A blue algorithm or a red special card; `text` is its full, exact wording."""

    id: str
    colour: Colour
    title: str
    caption: str
    text: str

    @property
    def name(self) -> str:
        """What a sentence calls it. Several red cards share a title, so they add their case."""
        names: dict[str, str] = {
            # Translators: A card's name in a sentence. The bound is a formula such as O(n).
            "best case": tr("{bound} best case", bound=self.title),
            "average case": tr("{bound} average case", bound=self.title),
            "worst case": tr("{bound} worst case", bound=self.title),
        }
        return names.get(self.caption, self.title)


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

    @property
    def formula(self) -> str:
        """The bound as a card writes it, such as O(n²)."""
        return f"{self.bound}({self.wanted})"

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


def _on_face(text: str) -> str:
    is_formula = re.fullmatch(r"[OΘΩ]\(.*\)", text)
    return text if is_formula else from_data(text, FACE_CONTEXT)


def _cards(section: str, colour: Colour) -> dict[str, Card]:
    return {
        name: Card(
            name,
            colour,
            _on_face(entry["title"]),
            _on_face(entry["caption"]),
            from_data(entry["text"]),
        )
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
    raise Unreadable(
        tr("There is no card {name}; did you mean {nearest}?", name=quoted(name), nearest=nearest)
    )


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
    entry, criterion = _DATA["algorithms"][algorithm_id], CRITERIA[special_id]
    value, why = entry[criterion.asks]
    ruling = _DATA["specials"][special_id]["holds" if criterion.accepts(value) else "fails"]
    values = {"algorithm": CARDS[algorithm_id].title, "why": from_data(why)}
    if criterion.bound:
        values |= {"growth": f"Θ({value})", "bound": criterion.formula}
    line = Message("sentence", None, ruling, None, values)
    remark = entry.get("disputed", {}).get(special_id)
    return joined([line, from_data(remark)]) if remark else line
