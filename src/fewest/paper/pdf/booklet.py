"""The pages of one paper game, each with its heading, its bookmark and its footer."""

import io
from typing import Protocol

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from fewest.core import languages
from fewest.core.messages import joined, tr, translated
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import SANS, SERIF
from fewest.paper.pdf.pen import SOFT, Pen, prose, tint

MARGIN = 12
HEADING, FOOTER = 20, 7


class Subject(Protocol):
    """What a booklet is about, which is usually a game."""

    @property
    def title(self) -> str: ...

    @property
    def summary(self) -> str: ...


class Booklet:
    """A PDF that is being drawn.

    A game sets `edition` to describe its options. Every footer shows it, so that the pages of two
    prints are not mixed up.
    """

    def __init__(self, game: Subject, accent: str, size: tuple[float, float]) -> None:
        self.game, self.edition = game, ""
        self.accent = HexColor(accent)
        self.tint = tint(self.accent)
        self._sheet, self._pages, self._file = Box(0, 0, *size), 0, io.BytesIO()
        self._canvas = Canvas(
            self._file,
            (size[0] * mm, size[1] * mm),
            invariant=1,
            initialFontName=SANS,  # type: ignore[arg-type]  # the stubs take it for a number
            lang=languages.current().code,
        )
        self.pen = Pen(self._canvas)

    def plain_page(self, title: str) -> Box:
        """Start a page, and return the room above its footer."""
        if self._pages:
            self._canvas.showPage()
        self._pages += 1
        self._canvas.bookmarkPage(str(self._pages))
        self._canvas.addOutlineEntry(translated(title), str(self._pages))
        self._canvas.transform(mm, 0, 0, -mm, 0, self._sheet.height * mm)
        page = self._sheet.inset(MARGIN)
        y = page.bottom - 1.5
        footer = joined([self.game.title, self.edition], " · ")
        self.pen.text(page.left, y, footer, 7, ink=SOFT, align="left", room=page.width - 20)
        self.pen.text(page.right, y, f"Fewest · {self._pages}", 7, ink=SOFT, align="right")
        return page.split_top(page.height - FOOTER)[0]

    def page(self, title: str, advice: str) -> Box:
        """Start a page, and return the room between its heading and its footer."""
        head, rest = self.plain_page(title).split_top(HEADING)
        line, below = head.split_top(8, gap=1.3)
        self.pen.text(line.left, line.y - 0.6, title, 16, SERIF, self.accent, "left", line.width)
        self.pen.line((line.left, line.bottom), (line.right, line.bottom), self.accent, 0.4)
        self.pen.write(prose(advice, 8.5, SOFT), below)
        return rest

    def finish(self) -> bytes:
        # Translators: The title of a PDF. {edition} lists its options, as in "5 columns".
        title = tr("{game} on paper: {edition}", game=self.game.title, edition=self.edition)
        self._canvas.setTitle(translated(title))
        self._canvas.setAuthor("Fewest")
        self._canvas.setCreator("Fewest")
        self._canvas.setSubject(translated(self.game.summary))
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.save()
        return self._file.getvalue()
