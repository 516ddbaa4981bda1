"""Master Perry: five sets of tiles, three maps, a screen, and the guesser's notes."""

from functools import partial

from fewest.core.messages import any_of, joined, tr, trc, trn
from fewest.core.options import Options
from fewest.games.perry.notation import CELLS, COPIES, KINDS, ROW, Tile
from fewest.games.perry.paper.tiles import BLACK, CHOOSERS, MASTERS, PERRYS, PLAIN, arrowhead, tile
from fewest.games.perry.rules import TILE_SET, TileBoard, board_for
from fewest.paper.pdf.blanks import MATCH_TABLE, match_table, panel, space
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.cover import cover
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import FAINT, SOFT, WHITE, Pen, prose, width_of
from fewest.paper.pdf.pieces import MARK_REACH, cut_out

ROWS = CELLS // ROW
TILE, CELL = 20, 28
SETS = {
    tr("The chooser’s tiles"): (CHOOSERS, tr("The secret, behind the screen.")),
    tr("Black tiles"): (BLACK, tr("The first guess, on the board map.")),
    tr("Guess tiles"): (PLAIN, tr("Later guesses, on the guess map.")),
    tr("Marking set: Master"): (MASTERS, tr("Right tile, turned the right way.")),
    tr("Marking set: Perry"): (PERRYS, tr("Right tile, turned another way.")),
}

_DIRECTIONS = {
    # Translators: Each stands under a tile, and also ends "Each arrowhead points {directions}."
    "n": trc("direction", "up"),
    "e": trc("direction", "right"),
    "s": trc("direction", "down"),
    "w": trc("direction", "left"),
}
_REMARKS = {
    1: tr("With one orientation there are no Perrys, so leave those tiles out."),
    4: tr("With four orientations, even perfect play can lose."),
}


def draw(booklet: Booklet, options: Options) -> None:
    board = board_for(options)
    orientations = trn("{count} orientation", "{count} orientations", board.orientations)
    guesses = trn("{count} guess", "{count} guesses", board.guesses)
    booklet.edition = joined([orientations, guesses], " · ")
    picture = partial(_example, booklet.pen, board)
    match_table(booklet, cover(booklet, picture, _rules(board), MATCH_TABLE))
    _tiles(booklet, board)
    _guessers_maps(booklet)
    _choosers_map(booklet)
    _notes(booklet, board)


def _rules(board: TileBoard) -> dict[str, str]:
    score = trn(
        "The guesser wins with 12 Masters within {count} guess. The chooser scores 1 for each "
        "guess, and 1 more if the secret was not found. Change roles after each game.",
        "The guesser wins with 12 Masters within {count} guesses. The chooser scores 1 for each "
        "guess, and 1 more if the secret was not found. Change roles after each game.",
        board.guesses,
    )
    return {
        trc("heading in the rules", "What you need"): tr(
            "Two players, the tiles of page 2, the maps of pages 3 and 4, and a "
            "pencil. Every direction is as seen with the word TOP furthest from you."
        ),
        trc("heading in the rules", "Hide"): tr(
            "Behind the screen, the chooser lays 12 tiles on the secret map: 3 each with 1, 2, 3 "
            "and 4 strokes. Each arrowhead points {directions}.",
            directions=any_of(_DIRECTIONS[turn] for turn in board.turns),
        ),
        trc("heading in the rules", "Guess"): tr(
            "The guesser lays all 12 black tiles on the <b>board map</b>, where they stay. That "
            "is the first guess. Later ones go on the <b>guess map</b>."
        ),
        trc("heading in the rules", "Answer"): tr(
            "Cell by cell, the chooser says <b>Master</b> for the right tile turned the "
            "right way, <b>Perry</b> for the right tile turned another way, and otherwise nothing."
        ),
        trc("heading in the rules", "Mark"): tr(
            "For each Master or Perry, put a marking tile with the same strokes on that cell of "
            "the board map, turned as it was guessed, and set one such guess tile aside. A Master "
            "stays as it is. A Perry keeps its cell: turn it there as a part of each later guess, "
            "and swap it for a Master once it is right. The other guess tiles fill the open "
            "cells."
        ),
        trc("heading in the rules", "Score"): joined([score, _REMARKS.get(board.orientations)]),
    }


def _example(pen: Pen, board: TileBoard, box: Box) -> None:
    styles = (BLACK, MASTERS, PLAIN, PERRYS)
    cells = box.centred(4 * 24 + 3 * 7, 24).grid(len(KINDS), 1, 7)
    for index, (kind, style, cell) in enumerate(zip(KINDS, styles, cells, strict=True)):
        tile(pen, cell, Tile(kind, board.turns[index % board.orientations]), style)


def _tiles(booklet: Booklet, board: TileBoard) -> None:
    page = booklet.page(tr("Tiles"), tr("Print on card if you can, and cut along the marks."))
    pen = booklet.pen
    *blocks, spare = page._replace(top=page.top - 4, height=page.height + 4).grid(2, 3)
    for (title, (style, use)), box in zip(SETS.items(), blocks, strict=True):
        head, rest = box.centred(ROW * TILE, box.height).split_top(6, gap=MARK_REACH)
        room = min(width_of(title, SERIF, 9), head.width / 2)
        pen.text(head.left, head.y + 0.5, title, 9, SERIF, booklet.accent, "left", room)
        pen.text(
            head.right, head.y + 0.7, use, 6.5, ink=SOFT, align="right", room=head.width - room - 2
        )
        cells = cut_out(pen, rest.split_top(ROWS * TILE)[0], len(KINDS), COPIES)
        by_column = sorted(cells, key=lambda cell: cell.left)
        for kind, cell in zip(TILE_SET, by_column, strict=True):
            tile(pen, cell.inset(1), Tile(kind, "n"), style)
    _compass(booklet, board, spare.centred(ROW * TILE, spare.height).split_top(10)[1])


def _compass(booklet: Booklet, board: TileBoard, box: Box) -> None:
    pen, inside = booklet.pen, panel(booklet, box._replace(height=ROWS * TILE))
    question = tr("Which way is it turned?")
    pen.text(inside.x, inside.top + 6, question, 12, SERIF, booklet.accent, room=inside.width)
    cells = inside.centred(18 * board.orientations, 18).grid(board.orientations, 1)
    for turn, cell in zip(board.turns, cells, strict=True):
        tile(pen, cell.inset(1.2), Tile(2, turn), PLAIN)
        pen.text(cell.x, cell.bottom + 2.5, _DIRECTIONS[turn], 8, BOLD, room=cell.width - 1)
    pen.text(
        inside.x, inside.bottom - 4, tr("Go by the arrowhead."), 8, ink=SOFT, room=inside.width
    )


def _map(booklet: Booklet, box: Box, title: str, *paragraphs: str) -> None:
    pen, inside = booklet.pen, panel(booklet, box).inset(3)
    side, rest = inside.split_left(inside.width - ROW * CELL - 5, gap=5)
    cells = rest.centred(ROW * CELL, ROWS * CELL)
    pen.text(side.left, cells.top + 4, title, 16, SERIF, booklet.accent, "left", side.width)
    pen.write(prose(joined(paragraphs, "\n\n"), 9), side.split_top(cells.top + 10 - side.top)[1])
    arrowhead(pen, cells.x - 5, cells.top - 3.5, 4, "n", booklet.accent)
    pen.text(cells.x - 1, cells.top - 3.5, tr("TOP"), 7, BOLD, booklet.accent, "left", CELL)
    for number, cell in enumerate(cells.grid(ROW, ROWS), 1):
        pen.rect(cell.inset(0.8), WHITE, booklet.accent, 0.35, radius=3)
        pen.text(cell.left + 2.2, cell.top + 3, str(number), 7, BOLD, SOFT, "left")
        pen.rect(cell.centred(TILE - 2, TILE - 2), None, FAINT, 0.15, radius=2.7)


def _guessers_maps(booklet: Booklet) -> None:
    upper, lower = booklet.plain_page(tr("The guesser’s maps")).grid(1, 2, 6)
    _map(
        booklet,
        upper,
        tr("Board map"),
        tr("Lay the first guess here in black tiles, and leave it in view."),
        tr(
            "Cover each cell that is established with a marking tile: <b>M</b> for a Master, "
            "<b>P</b> for a Perry."
        ),
    )
    _map(
        booklet,
        lower,
        tr("Guess map"),
        tr("Lay each later guess here, in the cells that are still open."),
        tr(
            "A tile leaves this map once it is established. Turn the Perrys on the board map "
            "before you ask."
        ),
    )


def _choosers_map(booklet: Booklet) -> None:
    pen = booklet.pen
    upper, lower = booklet.plain_page(tr("The chooser’s screen and map")).grid(1, 2, 6)
    (screen,) = cut_out(pen, upper.inset(MARK_REACH), 1, 1)
    wing = screen.width / 6
    for x in (screen.left + wing, screen.right - wing):
        pen.line((x, screen.top + 2), (x, screen.bottom - 2), SOFT, dashes=(2, 1.2))
    face = panel(booklet, screen.centred(4 * wing - 8, screen.height - 8))
    pen.text(face.x, face.y - 22, booklet.game.title, 28, SERIF, booklet.accent, room=face.width)
    for kind, cell in zip(KINDS, face.centred(88, 22).grid(len(KINDS), 1), strict=True):
        tile(pen, cell.inset(2), Tile(kind, "n"), CHOOSERS)
    pen.text(face.x, face.y + 21, tr("No peeping"), 13, SERIF, booklet.accent, room=face.width)
    advice = tr("Cut out this screen, fold its wings back, and stand it before the secret map.")
    pen.text(face.x, face.bottom - 3, advice, 7, ink=SOFT, room=face.width)
    _map(
        booklet,
        lower,
        tr("Secret map"),
        tr("The chooser lays the secret here, behind the screen, and touches it no more."),
        joined(
            [
                tr("<b>Master</b>: right tile, right way."),
                tr("<b>Perry</b>: right tile, wrong way."),
            ],
            "\n",
        ),
    )


def _notes(booklet: Booklet, board: TileBoard) -> None:
    page = booklet.page(
        tr("The guesser’s notes"),
        tr(
            "One map for each game. Tick off each guess, and cross out the strokes and the "
            "directions that a cell cannot have."
        ),
    )
    pen = booklet.pen
    for box in page.grid(2, 3, 4):
        head, rest = panel(booklet, box).split_top(7, gap=1)
        pen.text(head.left + 0.5, head.y, tr("Guesses"), 9, SERIF, booklet.accent, "left", 15)
        ticks = head.split_left(16)[1].grid(max(board.guesses, 9), 1)
        for number, tick in enumerate(ticks[: board.guesses], 1):
            pen.disc(tick.x, tick.y, 2.5, WHITE, SOFT)
            pen.text(tick.x, tick.y, str(number), 7, ink=SOFT)
        for cell in rest.grid(ROW, ROWS, 1):
            space(pen, cell)
            kinds, turns = cell.inset(1.5).grid(1, 2)
            for kind, spot in zip(KINDS, kinds.grid(len(KINDS), 1), strict=True):
                pen.text(spot.x, spot.y, str(kind), 10, BOLD, SOFT)
            for turn, spot in zip(board.turns, turns.grid(board.orientations, 1), strict=True):
                arrowhead(pen, spot.x, spot.y, 3.2, turn, SOFT)
