"""Moves such as `capture quick-sort in-place`, `draw blue` and `pass`."""

import re
from typing import NamedTuple

from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import words
from fewest.games.casino.cards import card

# For each verb: the fewest and the most cards that it names, and how it is written.
_FORMS = {
    "capture": (2, None, "capture CARD CARD…, with the card you play first"),
    "place": (1, 1, "place CARD"),
    "claim": (1, None, "claim CARD…"),
    "dispute": (0, 1, "dispute, dispute CARD or dispute NUMBER"),
    "pass": (0, 0, "pass"),
}
_STACKS = (["blue"], ["red"])


class CasinoMove(NamedTuple):
    """`cards` holds card ids, the stack's colour in a draw, or a taking's number in a dispute."""

    verb: str
    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.cards))

    @property
    def taking_number(self) -> int | None:
        """The number in `dispute NUMBER`. A turn's capture and claims are numbered from 1."""
        return int(self.cards[0]) if self.cards and self.cards[0].isdecimal() else None


def read_move(text: str) -> CasinoMove:
    verb, *rest = words(text) or [""]
    if verb == "draw":
        if rest not in _STACKS:
            raise Unreadable("Write draw blue, or draw red.")
        return CasinoMove(verb, tuple(rest))
    if verb not in _FORMS:
        raise Unreadable(
            f"{quoted(verb)} is not a move; use capture, place, claim, dispute, pass or draw."
        )
    fewest, most, form = _FORMS[verb]
    if len(rest) < fewest or (most is not None and len(rest) > most):
        raise Unreadable(f"Write {form}.")
    if verb == "dispute" and rest and rest[0].isdecimal():
        if not re.fullmatch(r"[1-9][0-9]?", rest[0]):
            raise Unreadable("Name a capture or claim by its number in this turn, from 1.")
        return CasinoMove(verb, tuple(rest))
    return CasinoMove(verb, tuple(card(name).id for name in rest))


def read_house_move(text: str) -> CasinoMove:
    """`deal` with both shuffled stacks, top card first, or `expire` when a window runs out."""
    verb, *rest = text.split() or [""]
    if verb != "deal" and (verb != "expire" or rest):
        raise Unreadable("The house plays deal CARD…, or expire.")
    return CasinoMove(verb, tuple(card(name).id for name in rest))
