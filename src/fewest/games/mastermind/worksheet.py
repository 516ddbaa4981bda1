"""“Find the code” on paper: the rows with their keys, the colours, and holes for the answer."""

from fewest.core.messages import tr
from fewest.games.mastermind.explanations import BOARD
from fewest.games.mastermind.key_row import key_row
from fewest.games.mastermind.paper.pegs import key, peg
from fewest.games.mastermind.puzzles import MOST_ROWS
from fewest.learn.puzzle_kind import PuzzleData, PuzzleKind, turns_of
from fewest.paper.pdf.blanks import space
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import BOLD
from fewest.paper.pdf.pen import FAINT, INK, SOFT, WHITE, Pen
from fewest.paper.worksheets.drawing import AREA, PuzzleDrawing

_NAMES = dict(zip(BOARD.symbols, BOARD.names, strict=True))
_RADIUS, _HOLE = 3, 11.5


def _draw(pen: Pen, _: PuzzleKind, position: PuzzleData) -> None:
    board, colours = AREA.split_left(AREA.width - 15, gap=4)
    rows, answer = board.split_top(board.height - 9.5, gap=1)
    for turn, row in zip(turns_of(position), rows.grid(1, MOST_ROWS), strict=False):
        holes, keys = row.split_left(_HOLE * BOARD.pegs, gap=2)
        for symbol, hole in zip(turn.move, holes.grid(BOARD.pegs, 1), strict=True):
            _numbered_peg(pen, hole, symbol)
        space(pen, plate := keys.centred(keys.width, 5.8))
        places = plate.inset(1).grid(BOARD.pegs, 1)
        for kind, place in zip(key_row(turn.answer, BOARD.pegs), places, strict=True):
            key(pen, place.x, place.y, 1.9, kind, red=False)
    holes, label = answer.split_left(_HOLE * BOARD.pegs, gap=2)
    for hole in holes.grid(BOARD.pegs, 1):
        pen.disc(hole.left + 4.3, hole.y, 4.1, WHITE, INK, 0.4)
    pen.text(label.left, label.y, tr("Your answer"), 8, BOLD, SOFT, "left", label.width)
    pen.line((colours.left - 2, colours.top), (colours.left - 2, colours.bottom), FAINT)
    for symbol, cell in zip(BOARD.symbols, colours.grid(1, len(BOARD.symbols)), strict=True):
        _numbered_peg(pen, cell, symbol)


def _numbered_peg(pen: Pen, box: Box, symbol: str) -> None:
    peg(pen, box.left + 4.3, box.y, _RADIUS, _NAMES[symbol])
    pen.text(box.left + 9, box.y, symbol, 10, BOLD)


DRAWINGS = {
    "code": PuzzleDrawing(
        tr(
            "Each row is a guess at a code of four pegs, in which colours may repeat. A black dot "
            "is a peg of the right colour in the right place, and a white diamond is one of the "
            "right colour in the wrong place. Write the numbers of the only code that fits."
        ),
        _draw,
    )
}
