"""Draws with Pillow, in the colours and materials of the browser's boards."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from fewest.agents.stencils import stencil
from fewest.paper.pdf.fonts import BOLD, SERIF, file_of

Colour = str | tuple[int, int, int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""

PAGE, PAPER, PAPER_LINE, INK, BOARD_INK = "#f3ede1", "#fdf8ea", "#d9c9a5", "#2b2016", "#fbf0dc"
BRASS, PLATE = "#f4c95d", "#d9c29a"
MARGIN = 12

_FINE = 2
"""Pillow does not smooth edges, so a picture is drawn this much larger and then reduced."""


def shade(percent: int) -> Colour:
    return 0, 0, 0, percent * 255 // 100


def light(percent: int) -> Colour:
    return 255, 255, 255, percent * 255 // 100


@lru_cache(maxsize=64)
def _font(name: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file_of(name), size * _FINE, layout_engine=ImageFont.Layout.BASIC)


class Canvas:
    """A board of some material, lying on the page. Places are measured from the board's corner."""

    def __init__(self, width: int, height: int, material: Colour) -> None:
        # Video encoders want even sides.
        size = [(side + side % 2 + 2 * MARGIN) * _FINE for side in (width, height)]
        self._image = Image.new("RGB", (size[0], size[1]), PAGE)
        self._draw = ImageDraw.Draw(self._image, "RGBA")
        self.slab((0, 0, width, height), material, radius=16, depth=4)

    def picture(self) -> Image.Image:
        return self._image.reduce(_FINE)

    def box(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        outline: Colour | None = None,
        line: float = 1,
    ) -> None:
        left, top, width, height = box
        corners = self._fine([(left, top), (left + width, top + height)])
        self._draw.rounded_rectangle(corners, radius * _FINE, fill, outline, round(line * _FINE))

    def slab(self, box: Box, fill: Colour, radius: float, depth: float = 2) -> None:
        """A box with an edge, as a board, a tile or a card has."""
        left, top, width, height = box
        self.box((left, top + depth, width, height), fill, radius)
        self.box((left, top + depth, width, height), shade(40), radius)
        self.box(box, fill, radius)

    def disc(
        self,
        at: Point,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        line: float = 1,
    ) -> None:
        (centre,) = self._fine([at])
        self._draw.circle(centre, radius * _FINE, fill, outline, round(line * _FINE))

    def peg(self, at: Point, radius: float, fill: Colour) -> None:
        x, y = at
        self.disc((x + radius / 28, y + radius / 7), radius, shade(35))
        self.disc(at, radius, fill)
        self.disc(at, radius, None, shade(12), radius / 9)
        for step in range(1, 6):
            self.disc((x - radius * 0.3, y - radius * 0.38), radius * step / 11, light(7))

    def token(self, at: Point, radius: float, label: str) -> None:
        """A peg with a digit on it."""
        self.peg(at, radius, "#fbf3dc")
        self.text(at, label, radius * 1.2, INK, font=BOLD)

    def polygon(self, points: Sequence[Point], fill: Colour, outline: Colour | None = None) -> None:
        self._draw.polygon(self._fine(points), fill, outline, _FINE)

    def symbol(self, at: Point, radius: float, path: str, scale: float, fill: Colour) -> None:
        ((left, top),) = self._fine([(at[0] - radius, at[1] - radius)])
        mask = stencil(path, scale * _FINE, round(2 * radius * _FINE))
        self._draw.bitmap((round(left), round(top)), mask, fill)

    def line(self, points: Sequence[Point], fill: Colour, line: float = 1) -> None:
        self._draw.line(self._fine(points), fill, round(line * _FINE))

    def text(
        self, at: Point, text: str, size: float, fill: Colour, anchor: str = "mm", font: str = SERIF
    ) -> None:
        (place,) = self._fine([at])
        self._draw.text(place, text, fill, _font(font, size), anchor)

    def _fine(self, points: Sequence[Point]) -> list[Point]:
        return [((x + MARGIN) * _FINE, (y + MARGIN) * _FINE) for x, y in points]
