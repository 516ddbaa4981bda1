"""“Find the sweep” on paper: small cards on the table and in the hand, with a box to tick."""

from fewest.core.messages import tr, trc
from fewest.games.casino.cards import CARDS, Card
from fewest.games.casino.paper.card_faces import CARD_COLOURS, KINDS
from fewest.games.casino.turns import HAND_SIZE
from fewest.learn.puzzle_kind import PuzzleData, PuzzleKind
from fewest.paper.pdf.box import Box, around
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import INK, SOFT, WHITE, Pen, prose, tint
from fewest.paper.worksheets.drawing import AREA, PuzzleDrawing

_LABEL, _CARD = 4.5, 19


def _draw(pen: Pen, _: PuzzleKind, position: PuzzleData) -> None:
    table, hand = AREA.split_top(_LABEL + _CARD, gap=0.8)
    _row(pen, table, trc("cards on a worksheet", "On the table"), position["table"])
    for box in _row(pen, hand, trc("cards on a worksheet", "In your hand"), position["hand"]):
        pen.rect(around(box.x, box.bottom + 3, 4.2, 4.2), WHITE, INK, 0.4, radius=0.6)


def _row(pen: Pen, box: Box, label: str, cards: list[str]) -> list[Box]:
    head, rest = box.split_top(_LABEL)
    pen.text(head.left, head.y - 0.3, label, 8, BOLD, SOFT, "left", head.width)
    places = rest.split_top(_CARD)[0].grid(HAND_SIZE, 1, 1)[: len(cards)]
    for name, place in zip(cards, places, strict=True):
        _small_face(pen, place, CARDS[name])
    return places


def _small_face(pen: Pen, box: Box, card: Card) -> None:
    """A whole face would be too small to read. In grey, the band tells the colours apart."""
    ink, is_blue = CARD_COLOURS[card.colour], card.colour == "blue"
    band, rest = box.split_top(3.8)
    with pen.within(band):
        pen.rect(box, ink if is_blue else tint(ink), radius=1.6)
    pen.rect(box, None, ink, 0.35, radius=1.6)
    pen.text(band.x, band.y, KINDS[card.colour], 6, BOLD, WHITE if is_blue else ink, room=15)
    title, caption = rest.inset(0.8).split_top(6.2)
    pen.text(title.x, title.y, card.title, 10, SERIF, ink, room=title.width)
    pen.write(prose(card.caption, 7.5, centred=True), caption)


DRAWINGS = {
    "sweep": PuzzleDrawing(
        tr(
            "An algorithm captures each special card that is true of it, and a special card "
            "captures each algorithm that it is true of. Tick the only card in your hand that "
            "captures every card on the table."
        ),
        _draw,
        lambda answer: CARDS[answer].name,
    )
}
