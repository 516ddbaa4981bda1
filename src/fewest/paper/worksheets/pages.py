"""Lays out the pupils' sheets, and then the key on pages of its own."""

import unicodedata
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from fewest.core.messages import joined, tr
from fewest.learn.puzzle_kind import GRADE_NAMES
from fewest.paper.pdf import PAPERS
from fewest.paper.pdf.blanks import blank
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import BOLD, SANS, SERIF
from fewest.paper.pdf.pen import FAINT, INK, SOFT, WHITE, Pen, prose, width_of
from fewest.paper.worksheets.dealing import SheetProblem, WorksheetOrder
from fewest.paper.worksheets.drawing import AREA, PuzzleDrawing

ACCENT = "#2a231c"
ACROSS, DOWN = 2, 3
INSTRUCTIONS = 50
"""The most height that the instructions may take."""
KEY_ROW, KEY_TYPE, KEY_GAP, WIDEST_CELL = 7, 10, 4, 45


class _Subject(NamedTuple):
    title: str
    summary: str


def printable_name(name: str) -> str:
    """The name without any emoji, or nothing if the fonts lack one of its letters."""
    glyphs = cast(TTFont, pdfmetrics.getFont(BOLD)).face.charToGlyph
    name = unicodedata.normalize("NFC", name)
    if any(c.isalnum() and ord(c) not in glyphs for c in name):
        return ""
    return " ".join("".join(c for c in name if ord(c) in glyphs).split())


def draw(
    order: WorksheetOrder, sheets: list[list[SheetProblem]], drawings: Mapping[str, PuzzleDrawing]
) -> bytes:
    subject = _Subject(tr("Worksheets"), tr("Different puzzles for each pupil, and an answer key."))
    booklet = Booklet(subject, ACCENT, PAPERS[order.paper])
    # It pairs sheets with their key. The seed would let a pupil print that key.
    mark = sha256("".join(one.identity for sheet in sheets for one in sheet).encode()).hexdigest()
    # Translators: A set of worksheets that were made together. {mark} is such as 3FA2.
    batch = tr("set {mark}", mark=mark[:4].upper())
    booklet.edition = joined([GRADE_NAMES[order.grade], batch], " · ")
    names = list(map(printable_name, order.names))
    for number, (name, sheet) in enumerate(zip(names, sheets, strict=True), 1):
        _sheet(booklet, number, name, sheet, drawings)
    _key(booklet, order.seed, names, sheets, drawings)
    return booklet.finish()


def _sheet(
    booklet: Booklet,
    number: int,
    name: str,
    sheet: Sequence[SheetProblem],
    drawings: Mapping[str, PuzzleDrawing],
) -> None:
    pen, title = booklet.pen, tr("Sheet {number}", number=str(number))
    bookmark = tr("{name}: {text}", name=title, text=name) if name else title
    head, rest = booklet.plain_page(bookmark).split_top(9, gap=2.5)
    left, right = head.split_left(45, gap=5)
    pen.text(left.left, left.y - 0.6, title, 16, SERIF, align="left", room=left.width)
    if name:
        pen.text(right.right, right.y - 0.6, name, 14, BOLD, align="right", room=right.width)
    else:
        blank(pen, right, tr("Name"), 10)
    pen.line((head.left, head.bottom), (head.right, head.bottom), INK, 0.4)
    kinds = dict.fromkeys(one.kind for one in sheet)
    texts = [
        tr("<b>{title}.</b> {text}", title=kind.title, text=drawings[kind.id].instructions)
        for kind in kinds
    ]
    below = pen.write(prose(joined(texts, "\n"), 9), rest.split_top(INSTRUCTIONS)[0])
    cells = rest.split_top(below.top - rest.top, gap=3)[1].grid(ACROSS, DOWN, 3)
    for place, (problem, cell) in enumerate(zip(sheet, cells, strict=False), 1):
        pen.rect(cell, None, SOFT, 0.3, radius=3)
        line, room = cell.inset(2.5).split_top(6, gap=1)
        pen.disc(line.left + 2.8, line.y, 2.8, INK)
        pen.text(line.left + 2.8, line.y, str(place), 10, BOLD, WHITE)
        pen.text(line.left + 8, line.y, problem.kind.title, 11, SERIF, INK, "left", line.width - 8)
        scale = min(room.width / AREA.width, room.height / AREA.height)
        area = room.centred(scale * AREA.width, scale * AREA.height)
        with pen.at(area.left, area.top, scale):
            drawings[problem.kind.id].draw(pen, problem.kind, problem.position)


def _key(
    booklet: Booklet,
    seed: int,
    names: Sequence[str],
    sheets: Sequence[Sequence[SheetProblem]],
    drawings: Mapping[str, PuzzleDrawing],
) -> None:
    advice = tr(
        "Keep this page for yourself. Each puzzle has only one answer. The seed {seed} makes "
        "these sheets again, with the same choices.",
        seed=str(seed),
    )
    lines = [
        [str(number), name, *(drawings[one.kind.id].answer(one.answer) for one in sheet)]
        for number, (name, sheet) in enumerate(zip(names, sheets, strict=True), 1)
    ]
    headings = ["#", tr("Name"), *(str(place + 1) for place in range(len(sheets[0])))]
    widths = [
        KEY_GAP + min(WIDEST_CELL, max(width_of(text, SANS, KEY_TYPE) for text in column))
        for column in zip(headings, *lines, strict=True)
    ]
    rows = list[Box]()
    for line in lines:
        if not rows:
            page = booklet.page(tr("Answer key"), advice)
            head, *rows = page.grid(1, int(page.height // KEY_ROW))
            _key_row(booklet.pen, head, headings, widths, BOLD)
        _key_row(booklet.pen, rows.pop(0), line, widths, SANS)


def _key_row(pen: Pen, row: Box, texts: list[str], widths: list[float], font: str) -> None:
    pen.line((row.left, row.bottom), (row.right, row.bottom), FAINT, 0.15)
    scale = row.width / sum(widths)
    for text, width in zip(texts, widths, strict=True):
        cell, row = row.split_left(scale * width)
        pen.text(cell.left, cell.y, text, KEY_TYPE, font, align="left", room=cell.width - 2)
