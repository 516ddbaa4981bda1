"""The faces and backs of SortingCasino's cards: bars for blue, and diamonds for red."""

from functools import partial

from reportlab.lib.colors import HexColor

from fewest.core.messages import trc
from fewest.games.casino.cards import Card, Colour
from fewest.paper.pdf.box import Box, around
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import WHITE, Pen, height_of, prose, tint, width_of

WIDTH, HEIGHT = 44, 68
"""A card's size in millimetres, which fits "mini European" sleeves."""

CARD_COLOURS = {"blue": HexColor("#1e4fa8"), "red": HexColor("#b0232a")}
KINDS = {"blue": trc("card", "ALGORITHM"), "red": trc("card", "SPECIAL")}
_BACKS = {"blue": trc("card", "BLUE"), "red": trc("card", "RED")}
_BARS = (0.3, 0.45, 0.6, 0.8, 1)


def _emblem(pen: Pen, x: float, y: float, size: float, colour: Colour) -> None:
    ink = CARD_COLOURS[colour]
    if colour == "red":
        pen.diamond(x, y, size / 2, None, ink, size / 22)
        pen.diamond(x, y, size / 3.2, ink)
        return
    slots = around(x, y, size * 1.15, size * 0.85).grid(len(_BARS), 1, size / 14)
    for share, slot in zip(_BARS, slots, strict=True):
        pen.rect(slot.split_top(slot.height * (1 - share))[1], ink, radius=size / 40)


def face(pen: Pen, box: Box, card: Card) -> None:
    ink, frame, is_blue = CARD_COLOURS[card.colour], box.inset(2.2), card.colour == "blue"
    band, rest = frame.split_top(6.5)
    with pen.within(band):
        pen.rect(frame, ink if is_blue else tint(ink), radius=2.6)
    pen.rect(frame, None, ink, 0.45, radius=2.6)
    pen.line((band.left, band.bottom), (band.right, band.bottom), ink, 0.3)
    kind = KINDS[card.colour]
    kind_width = min(width_of(kind, BOLD, 7), band.width - 12)
    pen.text(band.x, band.y, kind, 7, BOLD, WHITE if is_blue else ink, room=kind_width)
    if not is_blue:
        for side in (-1, 1):
            pen.diamond(band.x + side * (kind_width / 2 + 4), band.y, 1.3, ink)
    room = rest.width - 4
    pen.text(rest.x, rest.top + 7.5, card.title, 15 if is_blue else 18, SERIF, ink, room=room)
    pen.text(rest.x, rest.top + 13.8, card.caption, 8.5 if is_blue else 10.5, BOLD, room=room)
    _emblem(pen, rest.x, rest.top + 22.5, 7.5, card.colour)
    for side in (-1, 1):
        y = rest.top + 22.5
        pen.line((rest.x + side * 7, y), (rest.x + side * 16, y), ink, 0.2)
    words, lower = prose(card.text, 8, centred=True), rest.inset(1.8).split_top(26)[1]
    pen.write(words, lower.split_top(max(0, lower.height - height_of(words, lower.width)) / 3)[1])


def back(pen: Pen, box: Box, colour: Colour) -> None:
    pen.stamp(colour, box, partial(_back, pen, colour))


def _back(pen: Pen, colour: Colour, box: Box) -> None:
    """The wide white border hides any misalignment between the two sides of a sheet."""
    ink, field = CARD_COLOURS[colour], box.inset(4.6)
    pen.rect(box.inset(3.5), None, ink, 0.5, radius=2)
    pen.rect(field, tint(ink, 0.14), ink, 0.2)
    if colour == "blue":
        for stripe in field.grid(16, 1):
            pen.rect(stripe.centred(0.7, stripe.height), ink)
    else:
        for cell in field.grid(6, 10):
            pen.diamond(cell.x, cell.y, min(cell.width, cell.height) / 2, tint(ink, 0.7))
    pen.disc(box.x, box.y, 13.5, WHITE, ink, 0.6)
    pen.disc(box.x, box.y, 12.3, None, ink, 0.2)
    _emblem(pen, box.x, box.y - 6, 6.5, colour)
    pen.text(box.x, box.y + 1.2, "SortingCasino", 8, SERIF, ink)
    pen.text(box.x, box.y + 6, _BACKS[colour], 7.5, BOLD, ink, room=18)
