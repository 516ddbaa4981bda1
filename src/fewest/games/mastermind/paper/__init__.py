"""Mastermind, and Bulls and Cows: boards to fill in, and slips that hide a secret."""

from functools import partial

from fewest.core.messages import tr, trc
from fewest.core.options import Options
from fewest.games.mastermind.key_row import key_row
from fewest.games.mastermind.notation import EMPTY
from fewest.games.mastermind.paper.examples import sample
from fewest.games.mastermind.paper.pegs import empty_hole, key, peg
from fewest.games.mastermind.paper.wording import with_colours, with_digits
from fewest.games.mastermind.rules import CodeBoard, board_for
from fewest.paper.pdf.blanks import MATCH_TABLE, blank, match_table, panel, space
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box, around
from fewest.paper.pdf.cover import cover
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import SOFT, WHITE, Pen
from fewest.paper.pdf.pieces import MARK_REACH, cut_out

SMALLEST_ROW, LARGEST_ROW = 6.8, 11
BOARD_GAP, BOARD_TRIM = 4, 21
LEGEND = 12
PLACED_KEY = 0.62
"""The width of the box for a placed key, where a hole's is 1."""


def draw(booklet: Booklet, options: Options) -> None:
    board = board_for(options)
    words = with_digits(board) if board.has_digits else with_colours(board)
    booklet.edition = words.edition
    picture = partial(_example, booklet.pen, board)
    match_table(booklet, cover(booklet, picture, words.rules, MATCH_TABLE))
    _boards(booklet, board, booklet.page(*words.boards))
    _slips(booklet, board, booklet.page(*words.slips))


def _names(board: CodeBoard) -> dict[str, str]:
    return dict(zip(board.symbols, board.names, strict=True))


def _example(pen: Pen, board: CodeBoard, box: Box) -> None:
    secret, guess = sample(board)
    keys, names, pitch = key_row(board.answer(secret, guess), board.pegs), _names(board), 13.5
    is_placed = board.keys == "placed"
    box = box._replace(top=box.top - 1)
    across = pitch + 4.5 * is_placed
    rows = box.centred(across * board.pegs, 2 * pitch + 5).grid(1, 2, 5)
    labels = tr("Secret"), trc("noun", "Guess")
    for label, code, row in zip(labels, (secret, guess), rows, strict=True):
        pen.text(row.left - 4, row.y, label, 11, SERIF, SOFT, "right", row.left - 4 - box.left)
        for symbol, cell in zip(code, row.grid(board.pegs, 1), strict=True):
            x = cell.left + pitch / 2
            if symbol == EMPTY:
                empty_hole(pen, x, cell.y, 5.8)
            else:
                peg(pen, x, cell.y, 5.8, names[symbol])
            if not board.has_digits:
                pen.text(x, cell.y + 8, symbol, 7, BOLD, SOFT)
    if is_placed:
        cells = rows[1].grid(board.pegs, 1)
        holes = [around(cell.right - 3.6, cell.y + 4, 5, 5) for cell in cells]
        for hole in holes:
            space(pen, hole)
    else:
        half = (board.pegs + 1) // 2
        plate = Box(rows[1].right + 4, rows[1].y - 6, 5 * half + 2, 12)
        space(pen, plate)
        holes = plate.inset(1).grid(half, 2)
    for kind, hole in zip(keys, holes, strict=False):
        if kind != "-" or not is_placed:
            key(pen, hole.x, hole.y, 2, kind, board.red_keys)


def _row_width(board: CodeBoard) -> float:
    """The width of a row with its number and its keys, where a hole's is 1."""
    keys = {"counted": 2.3, "black": 1.3, "placed": PLACED_KEY * board.pegs}
    return 0.6 + board.pegs + keys[board.keys]


def _boards(booklet: Booklet, board: CodeBoard, page: Box) -> None:
    legend, rest = page.split_top(0 if board.has_digits else LEGEND)
    if legend.height:
        _legend(booklet.pen, board, legend._replace(top=legend.top - 3))
    columns = _row_width(board) + 0.1
    across = min(3, int((rest.width + BOARD_GAP) // (columns * SMALLEST_ROW + 6 + BOARD_GAP)))
    down = int((rest.height + BOARD_GAP) // (board.rows * SMALLEST_ROW + BOARD_TRIM + BOARD_GAP))
    for box in rest.grid(across, max(1, down), BOARD_GAP):
        _board(booklet, board, box)


def _legend(pen: Pen, board: CodeBoard, box: Box) -> None:
    names = _names(board)
    cells = box.centred(min(box.width, 26 * len(names)), box.height).grid(len(names), 1)
    for (symbol, label), cell in zip(board.labels.items(), cells, strict=True):
        peg(pen, cell.left + 4.2, cell.y, 3.9, names[symbol])
        pen.text(cell.left + 9, cell.y - 1.6, symbol, 11, BOLD, align="left")
        pen.text(
            cell.left + 9, cell.y + 2.2, label, 7, ink=SOFT, align="left", room=cell.width - 9.5
        )


def _board(booklet: Booklet, board: CodeBoard, box: Box) -> None:
    pen, inside = booklet.pen, panel(booklet, box)
    head, rest = inside.split_top(6)
    name, score = head.split_left(head.width - 17, gap=2)
    blank(pen, name, tr("Name"), 7)
    blank(pen, score, trc("points to write in", "Score"), 7)
    marks, rest = rest.split_top(5)
    rest, foot = rest.split_top(rest.height - 4)
    # Translators: It stands before a row of digits, which the player crosses out.
    pen.text(foot.left, foot.y + 1, tr("Rule out"), 7, ink=SOFT, align="left", room=11)
    pen.text(foot.left + 12, foot.y + 1, "  ".join(board.symbols), 9, BOLD, SOFT, "left")
    width = min(LARGEST_ROW, rest.width / _row_width(board))
    rows = rest.centred(width * _row_width(board), rest.height).grid(1, board.rows)
    size = min(width, rows[0].height) - 0.9
    for number, row in enumerate(rows, 1):
        label, cells = row.split_left(0.6 * width)
        pen.text(label.x - 0.4, label.y, str(number), 7, BOLD, booklet.accent)
        if board.keys == "placed":
            _holes_with_keys(pen, board, cells, size)
            continue
        holes, keys = cells.split_left(board.pegs * width, gap=0.3 * width)
        _holes(pen, board, holes, size)
        kinds = "bw" if board.keys == "counted" else "b"
        for kind, cell in zip(kinds, keys.grid(len(kinds), 1), strict=True):
            space(pen, cell.centred(size - 0.6, size - 0.6))
            if number == 1:
                key(pen, cell.x, marks.y + 0.3, 1.7, kind, board.red_keys)


def _holes_with_keys(pen: Pen, board: CodeBoard, row: Box, size: float) -> None:
    """Each key's box touches its hole, so that nobody takes it for the next one's."""
    side = PLACED_KEY * size
    for cell in row.grid(board.pegs, 1):
        hole, beside = cell.centred(size + side, size).split_left(size)
        space(pen, Box(beside.left, beside.bottom - side, side, side))
        pen.disc(hole.x, hole.y, size / 2, WHITE, SOFT, 0.3)


def _holes(pen: Pen, board: CodeBoard, row: Box, size: float) -> None:
    for hole in row.grid(board.pegs, 1):
        radius = size / (6 if board.has_digits else 2)
        pen.rect(around(hole.x, hole.y, size, size), WHITE, SOFT, 0.3, radius)


def _slips(booklet: Booklet, board: CodeBoard, page: Box) -> None:
    pen = booklet.pen
    for slip in cut_out(pen, page.inset(MARK_REACH), 3 if board.pegs <= 5 else 2, 5):
        shield, lower = slip.grid(1, 2)
        pen.line((slip.left + 2, slip.y), (slip.right - 2, slip.y), SOFT, dashes=(2, 1.2))
        room = panel(booklet, shield.inset(2.5)).width
        pen.text(shield.x, shield.y - 2, booklet.game.title, 12, SERIF, booklet.accent, room=room)
        pen.text(shield.x, shield.y + 3.5, tr("SHIELD · FOLD DOWN"), 6, BOLD, SOFT, room=room)
        width = min(12, (lower.width - 6) / board.pegs)
        _holes(pen, board, lower.centred(width * board.pegs, width), width - 1.2)
