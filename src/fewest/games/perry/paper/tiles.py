"""Master Perry's tiles, as the screen draws them."""

from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor

from fewest.games.perry.notation import MASTER, ORIENTATIONS, PERRY, Tile
from fewest.paper.pdf.box import Box, around
from fewest.paper.pdf.fonts import BOLD
from fewest.paper.pdf.pen import INK, WHITE, Pen

ARROWHEAD = "M20 3.5 26 10.5H14z"
"""The arrowhead tells the four orientations apart; the strokes alone would tell only two."""


class TileStyle(NamedTuple):
    """What sets one set of tiles apart from the others, even when it is printed in grey."""

    face: Color
    ink: Color = INK
    mark: str = ""
    has_rim: bool = False


CHOOSERS = TileStyle(WHITE, has_rim=True)
BLACK = TileStyle(HexColor("#1b191f"), WHITE)
PLAIN = TileStyle(HexColor("#f8f0dc"))
MASTERS = TileStyle(HexColor("#f4c95d"), mark=MASTER)
PERRYS = TileStyle(HexColor("#a6e0dc"), mark=PERRY)


def arrowhead(pen: Pen, x: float, y: float, size: float, orientation: str, ink: Color) -> None:
    with pen.at(x, y, size / 12, 90 * ORIENTATIONS.index(orientation)), pen.at(-20, -7):
        pen.shape(ARROWHEAD, ink)


def tile(pen: Pen, box: Box, shown: Tile, style: TileStyle) -> None:
    with pen.at(box.x, box.y, box.width / 46):
        pen.rect(around(0, 0, 46, 46), style.face, INK, 0.7, radius=7)
        if style.has_rim:
            pen.rect(around(0, 0, 41, 41), None, INK, 1.2, radius=5)
        with pen.at(0, 0, turn=90 * ORIENTATIONS.index(shown.orientation)):
            arrowhead(pen, 0, -12, 12, "n", style.ink)
            for stroke in range(shown.kind):
                x = 6.6 * (stroke - (shown.kind - 1) / 2)
                pen.rect(around(x, 4.5, 3.6, 19), style.ink, radius=1.8)
        if style.mark:
            is_master = style.mark == MASTER
            badge = around(14.6, -14.6, 12, 12)
            pen.rect(badge, INK if is_master else WHITE, INK, 0.7, 2 if is_master else 6)
            pen.text(badge.x, badge.y, style.mark, 25, BOLD, WHITE if is_master else INK)
