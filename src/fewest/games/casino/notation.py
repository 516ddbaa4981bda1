"""Moves such as `capture quick-sort in-place`, `draw blue` and `pass`."""

import re
from typing import NamedTuple

from fewest.core.messages import tr
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import words
from fewest.games.casino.cards import card

# For each verb: the fewest and the most cards that it names, and how it is written.
_FORMS = {
    # Translators: Moves are typed in English, so keep the verbs. CARD and NUMBER can change.
    "capture": (2, None, tr("Write capture CARD CARD…, with the card you play first.")),
    "place": (1, 1, tr("Write place CARD.")),
    "claim": (1, None, tr("Write claim CARD….")),
    "dispute": (0, 1, tr("Write dispute, dispute CARD or dispute NUMBER.")),
    "pass": (0, 0, tr("Write pass.")),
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
            raise Unreadable(tr("Write draw blue, or draw red."))
        return CasinoMove(verb, tuple(rest))
    if verb not in _FORMS:
        raise Unreadable(
            tr(
                "{text} is not a move; use capture, place, claim, dispute, pass or draw.",
                text=quoted(verb),
            )
        )
    fewest, most, how = _FORMS[verb]
    if len(rest) < fewest or (most is not None and len(rest) > most):
        raise Unreadable(how)
    if verb == "dispute" and rest and rest[0].isdecimal():
        if not re.fullmatch(r"[1-9][0-9]?", rest[0]):
            raise Unreadable(tr("Name a capture or claim by its number in this turn, from 1."))
        return CasinoMove(verb, tuple(rest))
    return CasinoMove(verb, tuple(card(name).id for name in rest))


def read_house_move(text: str) -> CasinoMove:
    """`deal` with both shuffled stacks, top card first, or `expire` when a window runs out."""
    verb, *rest = text.split() or [""]
    if verb != "deal" and (verb != "expire" or rest):
        raise Unreadable(tr("The house plays deal CARD…, or expire."))
    return CasinoMove(verb, tuple(card(name).id for name in rest))
