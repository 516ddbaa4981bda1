"""Decides which cards `picture.svg` shows in the middle of the table, and where."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from fewest.core.game import View
from fewest.games.casino.cards import CARDS

_CENTRE_X, _CENTRE_Y, _WIDTH, _HEIGHT = 440, 203, 848, 250
_LARGEST_CARD, _CARD_ASPECT, _GAP = 92, 1.34, 8


def table_layout(cards: Sequence[str]) -> Iterator[tuple[str, int, float, float, int]]:
    """Yield each card's id, copies, left, top and width. The cards shrink until all fit."""
    copies = Counter(sorted(cards, key=lambda card: CARDS[card].colour))
    for size in range(_LARGEST_CARD, 0, -2):
        across, step = _WIDTH // (size + _GAP), size * _CARD_ASPECT + _GAP
        if (rows := ceil(len(copies) / across)) * step <= _HEIGHT:
            break
    for number, (card, count) in enumerate(copies.items()):
        row, place = divmod(number, across)
        in_row = min(across, len(copies) - row * across)
        left = _CENTRE_X + (place - in_row / 2) * (size + _GAP) + _GAP / 2
        yield card, count, left, _CENTRE_Y + (row - rows / 2) * step, size


def takings(view: View) -> list[tuple[str, str]]:
    """List the played card and each card taken with it, with a label for each."""
    shown = [(f"{view['turn']} played", view["window"]["played"])]
    for taking in view["window"]["takings"]:
        label = "disputed" if taking["disputed"] else f"{taking['seat']} took"
        shown += [(label, card) for card in taking["cards"]]
    return shown
