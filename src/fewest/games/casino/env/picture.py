"""The card table, from one seat."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from textwrap import wrap

from PIL.Image import Image

from fewest.agents.canvas import BOARD_INK, BRASS, INK, Canvas, Point, light, shade
from fewest.core.game import View
from fewest.core.text import counted
from fewest.games.casino.cards import CARDS
from fewest.paper.pdf.fonts import BOLD, SANS

_WIDTH, _HEIGHT, _CARD, _TALL = 880, 620, 92, 1.34
_TABLE_TOP, _TABLE_HEIGHT = 78, 250
_SUITS, _FACE = {"blue": "#1e4fa8", "red": "#b0232a"}, "#fffdf6"


def draw(view: View, draft: Sequence[str]) -> Image:
    canvas, seat, seats = Canvas(_WIDTH, _HEIGHT, "#185a3c"), view["seat"], len(view["scores"])
    canvas.box((0, 0, _WIDTH, _HEIGHT), None, 16, "#5a3418", 6)
    for step in range(1, seats):
        left, other = _WIDTH * step / seats - 105, (seat + step) % seats
        _player(canvas, view, other, (left, 16), 210)
        for place, colour in enumerate(view["backs"][other]):
            _back(canvas, (left + 116 + place * 20, 24), 26, colour)
    _table(canvas, view["table"], draft)
    if window := view["window"]:
        _takings(canvas, view, window)
    elif view["phase"] == "over":
        canvas.text((_WIDTH / 2, 400), "The game is over", 22, BRASS)
    top = _HEIGHT - 20 - _CARD * _TALL
    for place, card in enumerate(view["hand"]):
        left = _WIDTH / 2 + (place - len(view["hand"]) / 2) * (_CARD + 8)
        is_played = not window and card in draft[:1] and place == view["hand"].index(card)
        _card(canvas, (left, top), _CARD, card, is_played)
    _player(canvas, view, seat, (20, _HEIGHT - 72), 130)
    for place, (colour, left_over) in enumerate(view["stacks"].items()):
        left = _WIDTH - 150 + place * 66
        _back(canvas, (left, _HEIGHT - 92), 54, colour)
        _count(canvas, (left + 27, _HEIGHT - 56), str(left_over))
    return canvas.picture()


def _player(canvas: Canvas, view: View, seat: int, at: Point, width: int) -> None:
    (left, top), edge = at, BRASS if seat == view["turn"] else None
    canvas.box((left, top, width, 52), shade(24), 10, edge, 2)
    _count(canvas, (left + 24, top + 26), str(view["scores"][seat]))
    canvas.text((left + 46, top + 18), f"Player {seat}", 13, BOARD_INK, "lm")
    pile = counted(len(view["piles"][seat]), "card")
    canvas.text((left + 46, top + 36), pile, 12, BOARD_INK, "lm", font=SANS)


def _table(canvas: Canvas, cards: Sequence[str], chosen: Sequence[str]) -> None:
    """Copies lie in one stack, and the cards shrink until all fit."""
    copies = Counter(sorted(cards, key=lambda card: CARDS[card].colour))
    for size in range(_CARD, 0, -2):
        across, step = (_WIDTH - 32) // (size + 8), size * _TALL + 8
        if (rows := ceil(len(copies) / across)) * step <= _TABLE_HEIGHT:
            break
    for number, (card, count) in enumerate(copies.items()):
        row, place = divmod(number, across)
        left = _WIDTH / 2 + (place - min(across, len(copies) - row * across) / 2) * (size + 8) + 4
        top = _TABLE_TOP + _TABLE_HEIGHT / 2 + (row - rows / 2) * step
        _card(canvas, (left, top), size, card, card in chosen)
        if count > 1:
            _count(canvas, (left + size - 10, top + size * _TALL - 10), f"×{count}", 11)


def _takings(canvas: Canvas, view: View, window: View) -> None:
    """The played card, and beside it what has been taken with it."""
    shown = [(f"{view['turn']} played", window["played"])]
    for taking in window["takings"]:
        verb = "disputed" if taking["disputed"] else f"{taking['seat']} took"
        shown += [(verb, card) for card in taking["cards"]]
    step = min(82, (_WIDTH - 60) / len(shown))
    left = (_WIDTH - step * len(shown)) / 2
    canvas.box((left - 8, 336, step * len(shown) + 16, 132), shade(24), 10)
    for place, (label, card) in enumerate(shown):
        canvas.text((left + (place + 0.5) * step, 349), label, step / 7, BOARD_INK)
        _card(canvas, (left + place * step + 3, 360), step - 6, card, False)


def _card(canvas: Canvas, at: Point, size: float, card_id: str, chosen: bool) -> None:
    (left, top), card = at, CARDS[card_id]
    suit, x, radius = _SUITS[card.colour], left + size / 2, size / 11
    if chosen:
        canvas.box((left - 4, top - 4, size + 8, size * _TALL + 9), BRASS, radius + 3)
    canvas.slab((left, top, size, size * _TALL), _FACE, radius)
    canvas.box((left, top, size, size * 0.3), suit, radius)
    canvas.box((left, top + size * 0.2, size, size * 0.2), _FACE)
    kind = "ALGORITHM" if card.colour == "blue" else "SPECIAL"
    canvas.text((x, top + size * 0.105), kind, size * 0.115, "#fff", font=BOLD)
    title, caption, y = wrap(card.title, 10), wrap(card.caption, 13), top + size * 0.48
    for line in title:
        canvas.text((x, y), line, size * 0.155, suit)
        y += size * 0.19
    for number, line in enumerate(caption):
        canvas.text((x, y + size * (0.03 + 0.15 * number)), line, size * 0.12, INK, font=SANS)


def _back(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    (left, top), inset = at, size / 6
    canvas.box((left, top, size, size * _TALL), _SUITS[colour], size / 11, _FACE, size / 18)
    panel = left + inset, top + inset, size - 2 * inset, size * _TALL - 2 * inset
    canvas.box(panel, light(18), 2)


def _count(canvas: Canvas, at: Point, text: str, radius: float = 14) -> None:
    canvas.disc(at, radius, _FACE, INK)
    canvas.text(at, text, radius, INK, font=BOLD)
