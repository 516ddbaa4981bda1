"""What a game supplies so that a kind of puzzle can be set on paper."""

from collections.abc import Callable
from typing import NamedTuple

from fewest.learn.puzzle_kind import PuzzleData, PuzzleKind
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.pen import Pen

AREA = Box(0, 0, 85, 53)
"""Where a puzzle is drawn, in millimetres. The page may shrink it a little."""


class PuzzleDrawing(NamedTuple):
    instructions: str
    """How to solve it and write the answer, for someone who has no screen."""
    draw: Callable[[Pen, PuzzleKind, PuzzleData], None]
    """Draws a position in `AREA`, with a place for the answer."""
    answer: Callable[[str], str] = str
    """Words an answer for the key."""
