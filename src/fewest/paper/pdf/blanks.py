"""Places to write in: lines, panels and score tables."""

from fewest.core.messages import tr
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import BOLD, SANS, SERIF
from fewest.paper.pdf.pen import FAINT, SOFT, WHITE, Pen, width_of

SCORE_ROW = 9
MATCH_TABLE = 3 * SCORE_ROW + 4


def blank(pen: Pen, box: Box, label: str, size: float = 8) -> None:
    """Draw a label, and a line to write on."""
    room = min(width_of(label, SANS, size), 0.6 * box.width)
    pen.text(box.left, box.y, label, size, SANS, SOFT, "left", room)
    start, y = box.left + room + 1.5, box.y + 1.4
    pen.line((start, y), (box.right, y), FAINT)


def panel(booklet: Booklet, box: Box) -> Box:
    """Draw a tinted panel, and return the room inside its rim."""
    booklet.pen.rect(box.inset(0.3), booklet.tint, booklet.accent, 0.6, radius=3)
    return box.inset(3)


def space(pen: Pen, box: Box) -> None:
    """Draw a white box to write in."""
    pen.rect(box, WHITE, FAINT, radius=min(1.5, box.height / 6))


def match_table(booklet: Booklet, room: Box, games: int = 10) -> None:
    """Draw a table for two players' points in each game, at the bottom of `room`."""
    pen = booklet.pen
    inside = panel(booklet, room.split_top(room.height - MATCH_TABLE)[1])
    head, body = inside.split_top(SCORE_ROW - 2)
    title, numbers = head.split_left(46, gap=3)
    pen.text(
        title.left, title.y - 0.5, tr("The match"), 12, SERIF, booklet.accent, "left", title.width
    )
    labels = [*(str(game + 1) for game in range(games)), tr("Total")]
    for label, cell in zip(labels, numbers.grid(len(labels), 1), strict=True):
        pen.text(cell.x, cell.y, label, 8, BOLD, SOFT, room=cell.width - 1)
    for row in body.grid(1, 2):
        name, points = row.split_left(title.width, gap=3)
        blank(pen, name, tr("Name"))
        for cell in points.grid(len(labels), 1):
            space(pen, cell.inset(0.5))
