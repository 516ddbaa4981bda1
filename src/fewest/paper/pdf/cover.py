"""The first page of every game: the lid of its box, and the rules."""

from collections.abc import Callable, Mapping

from fewest.core.messages import tr, translated
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import SHRINKS, SOFT, height_of, prose

LID = 78
GUTTER, SUBHEADING, SPACE = 8, 6.5, 4
TYPE_SIZE = 10.5


def cover(
    booklet: Booklet, picture: Callable[[Box], None], rules: Mapping[str, str], spare: float = 0
) -> Box:
    """Draw the cover, and return the room left on it. `rules` maps headings to paragraphs.

    The paragraphs shrink if they would leave less than the height `spare`.
    """
    lid, rest = booklet.plain_page(tr("Rules")).split_top(LID, gap=7)
    pen, accent = booklet.pen, booklet.accent
    pen.rect(lid.inset(0.5), booklet.tint, accent, 1, radius=5)
    frame = lid.inset(2.6)
    pen.rect(frame, None, accent, radius=3)
    pen.text(lid.x, lid.top + 14, booklet.game.title, 34, SERIF, accent, room=122)
    edition = translated(booklet.edition).upper()
    pen.text(lid.x, lid.top + 25.5, edition, 8, BOLD, SOFT, room=frame.width - 8)
    for side in (-1, 1):
        for step, radius in enumerate((1.7, 1.2, 0.8)):
            pen.diamond(lid.x + side * (66 + 4.6 * step), lid.top + 14, radius, accent)
    picture(frame.inset(4).split_top(25)[1])
    return _in_two_columns(booklet, rest, rules, spare)


def _in_two_columns(booklet: Booklet, box: Box, rules: Mapping[str, str], spare: float) -> Box:
    pen, columns = booklet.pen, box.grid(2, 1, GUTTER)
    for shrink in SHRINKS:
        paragraphs = [prose(text, shrink * TYPE_SIZE) for text in rules.values()]
        heights = [SUBHEADING + height_of(text, columns[0].width) + SPACE for text in paragraphs]
        taller = {at: max(sum(heights[:at]), sum(heights[at:])) for at in range(len(heights))}
        turn = min(taller, key=taller.__getitem__)
        if taller[turn] + spare <= box.height:
            break
    for index, (heading, paragraph) in enumerate(zip(rules, paragraphs, strict=True)):
        side = int(index >= turn)
        head, below = columns[side].split_top(SUBHEADING)
        pen.text(head.left, head.top + 2.2, heading, 13, SERIF, booklet.accent, "left", head.width)
        columns[side] = pen.write(paragraph, below).split_top(SPACE)[1]
    return box.split_top(taller[turn], gap=2)[1]
