"""Draws on a ReportLab canvas in millimetres, with y running down as it does on the screen."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.colors import Color, HexColor, Whiter
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from fewest.core.messages import translated
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import BOLD, CAPITAL_HEIGHT, SANS, SERIF, file_of

for _font in (SANS, BOLD, SERIF):
    pdfmetrics.registerFont(TTFont(_font, file_of(_font)))
pdfmetrics.registerFontFamily(SANS, normal=SANS, bold=BOLD)

Align = Literal["left", "centre", "right"]

SHRINKS = tuple(0.97**step for step in range(100))
"""The scales at which text is tried, until it fits."""

_ESCAPED_BOLD = re.compile("&lt;b&gt;(.*?)&lt;/b&gt;")

# The screen's colours. Shapes or letters repeat what a colour says, for printing in grey.
INK = HexColor("#2a231c")
SOFT = HexColor("#62574a")
FAINT = HexColor("#a89d8b")
WHITE = HexColor("#ffffff")


def tint(colour: Color, strength: float = 0.09) -> Color:
    """Make a colour pale enough to write on, which also spares ink."""
    paler: Color = Whiter(colour, strength)
    return paler


def prose(text: str, size: float, ink: Color = INK, centred: bool = False) -> Paragraph:
    """Make a paragraph of text that wraps. It may hold line breaks, and <b> for bold."""
    style = ParagraphStyle("prose", fontName=SANS, fontSize=size, leading=1.38 * size)
    style.textColor, style.alignment = ink, 1 if centred else 0
    markup = html.escape(translated(text), quote=False).replace("\n", "<br/>")
    return Paragraph(_ESCAPED_BOLD.sub(r"<b>\1</b>", markup), style)


def _line(text: str) -> str:
    """The serif font lacks the narrow no-break space, which French has in its numbers."""
    return translated(text).replace("\u202f", "\u00a0")


def width_of(text: str, font: str, size: float) -> float:
    return pdfmetrics.stringWidth(_line(text), font, size) / mm


def height_of(paragraph: Paragraph, width: float) -> float:
    return paragraph.wrap(width * mm, 0)[1] / mm


class Pen:
    """Sizes of type are in points. A `fill` or an `edge` of None is not drawn.

    A message is written in the reader's language.
    """

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Move the origin to this point, scaled and turned clockwise by `turn` degrees."""
        self.canvas.saveState()
        self.canvas.translate(x, y)
        self.canvas.rotate(turn)
        self.canvas.scale(scale, scale)
        yield
        self.canvas.restoreState()

    @contextmanager
    def within(self, box: Box) -> Iterator[None]:
        """Clip the drawing to this box."""
        with self.at(0, 0):
            outline = self.canvas.beginPath()
            outline.rect(*box)
            self.canvas.clipPath(outline, stroke=0)
            yield

    def _set_colours(self, fill: Color | None, edge: Color | None, weight: float) -> dict[str, int]:
        if fill is not None:
            self.canvas.setFillColor(fill)
        if edge is not None:
            self.canvas.setStrokeColor(edge)
            self.canvas.setLineWidth(weight)
        return {"fill": fill is not None, "stroke": edge is not None}

    def rect(
        self,
        box: Box,
        fill: Color | None = None,
        edge: Color | None = None,
        weight: float = 0.25,
        radius: float = 0,
    ) -> None:
        self.canvas.roundRect(*box, radius, **self._set_colours(fill, edge, weight))

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Color | None = None,
        edge: Color | None = None,
        weight: float = 0.25,
    ) -> None:
        self.canvas.circle(x, y, radius, **self._set_colours(fill, edge, weight))

    def diamond(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Color | None = None,
        edge: Color | None = None,
        weight: float = 0.25,
    ) -> None:
        side = radius * 2**0.5
        with self.at(x, y, turn=45):
            self.rect(Box(-side / 2, -side / 2, side, side), fill, edge, weight)

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        ink: Color = INK,
        weight: float = 0.25,
        dashes: Sequence[float] = (),
    ) -> None:
        with self.at(0, 0):
            self._set_colours(None, ink, weight)
            self.canvas.setDash(list(dashes))
            self.canvas.line(*start, *end)

    def shape(self, path: str, fill: Color) -> None:
        """Fill an SVG path, such as one from the screen's sprites."""
        outline = SvgPath(path, fillColor=fill, strokeColor=None)
        renderPDF.draw(Drawing(0, 0, outline, initialFontName=SANS), self.canvas, 0, 0)

    def stamp(self, name: str, box: Box, draw: Callable[[Box], None]) -> None:
        """Place artwork that repeats at one size. The file stores it only once, under `name`."""
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, 0, 0, box.width, box.height)
            draw(box._replace(left=0, top=0))
            self.canvas.endForm()
        with self.at(box.left, box.top):
            self.canvas.doForm(name)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        font: str = SANS,
        ink: Color = INK,
        align: Align = "centre",
        room: float | None = None,
    ) -> None:
        """Write one line with its capitals centred on y. It shrinks to fit the width `room`."""
        width = width_of(text, font, size)
        shrink = min(1, room / width) if room and width else 1
        with self.at(x, y, shrink / mm):
            self.canvas.scale(1, -1)
            self.canvas.setFillColor(ink)
            self.canvas.setFont(font, size)
            before = {"left": 0, "centre": width / 2, "right": width}[align]
            self.canvas.drawString(-before * mm, -CAPITAL_HEIGHT * size / 2, _line(text))

    def write(self, paragraph: Paragraph, box: Box) -> Box:
        """Set the paragraph at the top of the box, shrunk to fit, and return what is left below."""
        for shrink in SHRINKS:
            used, rest = box.split_top(shrink * height_of(paragraph, box.width / shrink))
            if rest.height >= 0:
                break
        with self.at(used.left, used.bottom, shrink / mm):
            self.canvas.scale(1, -1)
            paragraph.drawOn(self.canvas, 0, 0)
        return rest
