"""Pieces to cut out: the round tokens, and the marks that guide the cuts."""

from reportlab.lib.colors import HexColor

from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import BOLD
from fewest.paper.pdf.pen import FAINT, INK, Pen

MARK_GAP, MARK_REACH = 1, 4

RADIUS = 17
"""The radius of a peg or a token in the units of the screen's sprites."""

DIGIT_FILL, LETTER_FILL = HexColor("#fbf3dc"), HexColor("#e9bd7c")


def token(pen: Pen, x: float, y: float, radius: float, label: str) -> None:
    """Draw a token that bears a digit or a letter, as the screen does."""
    with pen.at(x, y, radius / RADIUS):
        pen.disc(0, 0, RADIUS, DIGIT_FILL if label.isdigit() else LETTER_FILL, INK, 0.9)
        pen.disc(0, 0, RADIUS - 2.4, None, INK, 0.3)
        pen.text(0, 0, label, 54, BOLD)


def cut_out(pen: Pen, block: Box, across: int, down: int) -> list[Box]:
    """Draw crop marks for a ruler and faint lines for scissors, and return the pieces' boxes.

    The pieces lie edge to edge, so that one straight cut separates two rows of them.
    """
    for column in range(across + 1):
        x = block.left + column * block.width / across
        pen.line((x, block.top), (x, block.bottom), FAINT, 0.1, (0.5, 1))
        for edge, out in ((block.top, -1), (block.bottom, 1)):
            pen.line((x, edge + out * MARK_GAP), (x, edge + out * MARK_REACH), INK, 0.2)
    for row in range(down + 1):
        y = block.top + row * block.height / down
        pen.line((block.left, y), (block.right, y), FAINT, 0.1, (0.5, 1))
        for edge, out in ((block.left, -1), (block.right, 1)):
            pen.line((edge + out * MARK_GAP, y), (edge + out * MARK_REACH, y), INK, 0.2)
    return block.grid(across, down)
