"""Lays pieces out edge to edge, so that one straight cut separates two rows of them."""

from fewest.paper.pdf.box import Box
from fewest.paper.pdf.colours import FAINT, INK
from fewest.paper.pdf.pen import Pen

MARK_GAP, MARK_REACH = 1, 4


def cut_out(pen: Pen, block: Box, across: int, down: int) -> list[Box]:
    """Draw crop marks for a ruler and faint lines for scissors, and return the pieces' boxes."""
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
