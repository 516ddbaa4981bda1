"""“The only question” on paper: the answers so far, and a diagram or the room to draw one."""

from itertools import combinations, permutations

from fewest.core.messages import tr
from fewest.games.sorting.notation import LETTERS
from fewest.learn.puzzle_kind import PuzzleData, PuzzleKind, turns_of
from fewest.paper.pdf.blanks import space
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import BOLD
from fewest.paper.pdf.pen import INK, SOFT, WHITE, Pen
from fewest.paper.pdf.pieces import token
from fewest.paper.worksheets.drawing import AREA, PuzzleDrawing

_RADIUS = 2.9
_LEAST_ROWS = 6


def _draw(pen: Pen, kind: PuzzleKind, position: PuzzleData) -> None:
    top, foot = AREA.split_top(AREA.height - 9.5, gap=1)
    answers, room = top.split_left(25, gap=3)
    turns = turns_of(position)
    rows = answers.grid(1, max(_LEAST_ROWS, len(turns)))
    for number, ((question, bigger), row) in enumerate(zip(turns, rows, strict=False), 1):
        radius = min(_RADIUS, row.height / 2 - 0.2)
        pen.text(row.left + 1.5, row.y, str(number), 8, ink=SOFT)
        token(pen, row.left + 8, row.y, radius, bigger)
        pen.text(row.left + 14, row.y, ">", 12, BOLD)
        token(pen, row.left + 20, row.y, radius, question.replace(bigger, ""))
    space(pen, room)
    if (figure := kind.figure(position, is_over=False)) and figure.picture:
        _diagram(pen, room.inset(2), figure.picture["below"])
    else:
        letters = "  ".join(LETTERS[: position["columns"]])
        pen.text(room.left + 2, room.top + 3, letters, 9, BOLD, SOFT, "left")
    task, holes = foot.split_left(foot.width - 19, gap=1)
    pen.text(task.left, task.y, kind.task(position), 8.5, BOLD, align="left", room=task.width)
    for hole in holes.grid(2, 1):
        pen.disc(hole.x, hole.y, 4.1, WHITE, INK, 0.4)


def _diagram(pen: Pen, box: Box, below: dict[str, list[str]]) -> None:
    """Each column stands above those that it is bigger than, with the plainest lines."""

    def level(letter: str) -> int:
        return 1 + max(map(level, below[letter]), default=-1)

    levels = {letter: level(letter) for letter in below}
    lines = [(upper, lower) for upper in below for lower in below[upper]]

    def clutter(row: tuple[str, ...]) -> tuple[int, int]:
        def side(a: str, b: str, c: str) -> int:
            (ax, ay), (bx, by), (cx, cy) = ((row.index(one), levels[one]) for one in (a, b, c))
            return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

        grazed = sum(
            levels[b] < levels[c] < levels[a] and abs(side(a, b, c)) < levels[a] - levels[b]
            for a, b in lines
            for c in row
        )
        crossed = sum(
            side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
            for (a, b), (c, d) in combinations(lines, 2)
        )
        return 2 * grazed + crossed, sum(abs(row.index(a) - row.index(b)) for a, b in lines)

    row = min(permutations(below), key=clutter)
    cells = box.grid(len(row), max(levels.values()) + 1)
    spot = {
        one: cells[(max(levels.values()) - levels[one]) * len(row) + row.index(one)] for one in row
    }
    for upper, lower in lines:
        pen.line((spot[upper].x, spot[upper].y), (spot[lower].x, spot[lower].y), INK, 0.4)
    for letter, cell in spot.items():
        token(pen, cell.x, cell.y, _RADIUS, letter)


DRAWINGS = {
    "question": PuzzleDrawing(
        tr(
            "Each letter hides a different number, and a question asks which of two is bigger. "
            "The answers so far are listed. Only one next question makes sure of finding the whole "
            "order in time, whatever the answers. Write its two letters."
        ),
        _draw,
    )
}
