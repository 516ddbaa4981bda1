"""Master Perry's tiles, as the screen draws them."""

from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor

from fewest.games.perry.notation import MASTER, ORIENTATIONS, PERRY, Tile
from fewest.paper.kits.box import Box, around
from fewest.paper.kits.fonts import BOLD
from fewest.paper.kits.inks import INK, WHITE
from fewest.paper.kits.pen import Pen

ARROWHEAD = "M20 3.5 26 10.5H14z"
"""It tells the four orientations apart; the strokes alone would tell only two."""


class Finish(NamedTuple):
    """What sets one set of tiles apart from the others, without colour too."""

    face: Color
    ink: Color = INK
    mark: str = ""
    has_rim: bool = False


CHOOSERS = Finish(WHITE, has_rim=True)
BLACK = Finish(HexColor("#1b191f"), WHITE)
PLAIN = Finish(HexColor("#f8f0dc"))
MASTERS = Finish(HexColor("#f4c95d"), mark=MASTER)
PERRYS = Finish(HexColor("#a6e0dc"), mark=PERRY)


def arrowhead(pen: Pen, x: float, y: float, size: float, orientation: str, ink: Color) -> None:
    with pen.at(x, y, size / 12, 90 * ORIENTATIONS.index(orientation)), pen.at(-20, -7):
        pen.shape(ARROWHEAD, ink)


def tile(pen: Pen, box: Box, shown: Tile, finish: Finish) -> None:
    with pen.at(box.x, box.y, box.width / 46):
        pen.rect(around(0, 0, 46, 46), finish.face, INK, 0.7, radius=7)
        if finish.has_rim:
            pen.rect(around(0, 0, 41, 41), None, INK, 1.2, radius=5)
        with pen.at(0, 0, turn=90 * ORIENTATIONS.index(shown.orientation)):
            arrowhead(pen, 0, -12, 12, "n", finish.ink)
            for stroke in range(shown.kind):
                x = 6.6 * (stroke - (shown.kind - 1) / 2)
                pen.rect(around(x, 4.5, 3.6, 19), finish.ink, radius=1.8)
        if finish.mark:
            is_master = finish.mark == MASTER
            badge = around(14.6, -14.6, 12, 12)
            pen.rect(badge, INK if is_master else WHITE, INK, 0.7, 2 if is_master else 6)
            pen.text(badge.x, badge.y, finish.mark, 25, BOLD, WHITE if is_master else INK)
