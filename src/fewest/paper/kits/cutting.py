"""Pieces that lie edge to edge, so that one straight cut parts two rows of them."""

from fewest.paper.kits.box import Box
from fewest.paper.kits.inks import FAINT, INK
from fewest.paper.kits.pen import Pen

MARK_GAP, MARK_REACH = 1, 4


def cut_out(pen: Pen, block: Box, across: int, down: int) -> list[Box]:
    """Draws marks outside the block for a ruler, and faint lines across it for scissors."""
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
