"""Master Perry: five sets of tiles, three maps, a screen, and the guesser's notes."""

from functools import partial

from fewest.core.options import Options, either
from fewest.core.text import counted
from fewest.games.perry.notation import CELLS, COPIES, KINDS, ROW, Tile
from fewest.games.perry.paper.tiles import BLACK, CHOOSERS, MASTERS, PERRYS, PLAIN, arrowhead, tile
from fewest.games.perry.rules import TILE_SET, TileBoard, board_for
from fewest.paper.pdf.blanks import match_table, panel, space
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.cover import cover
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import FAINT, SOFT, WHITE, Pen, prose
from fewest.paper.pdf.pieces import MARK_REACH, cut_out

ROWS = CELLS // ROW
TILE, CELL = 20, 28
SETS = {
    "The chooser’s tiles": (CHOOSERS, "The secret, behind the screen."),
    "Black tiles": (BLACK, "The first guess, on the board map."),
    "Guess tiles": (PLAIN, "Later guesses, on the guess map."),
    "Marking set: Master": (MASTERS, "Right tile, turned the right way."),
    "Marking set: Perry": (PERRYS, "Right tile, turned another way."),
}

_DIRECTIONS = {"n": "up", "e": "right", "s": "down", "w": "left"}
_REMARKS = {
    1: " With one orientation there are no Perrys, so leave those tiles out.",
    4: " With four orientations, even perfect play can lose.",
}


def draw(booklet: Booklet, options: Options) -> None:
    board = board_for(options)
    guesses = counted(board.guesses, "guess", "guesses")
    booklet.edition = f"{counted(board.orientations, 'orientation')} · {guesses}"
    match_table(booklet, cover(booklet, partial(_example, booklet.pen, board), _rules(board)))
    _tiles(booklet, board)
    _guessers_maps(booklet)
    _choosers_map(booklet)
    _notes(booklet, board)


def _ways(board: TileBoard) -> str:
    return either([_DIRECTIONS[turn] for turn in board.turns])


def _rules(board: TileBoard) -> dict[str, str]:
    return {
        "What you need": "Two players, the tiles of page 2, the maps of pages 3 and 4, and a "
        "pencil. Every direction is as seen with the word TOP furthest from you.",
        "Hide": f"Behind the screen, the chooser lays {CELLS} tiles on the secret map: {COPIES} "
        f"each with {either([str(kind) for kind in KINDS], 'and')} strokes. Each arrowhead points "
        f"{_ways(board)}.",
        "Guess": f"The guesser lays all {CELLS} black tiles on the <b>board map</b>, where they "
        "stay. That is the first guess. Later ones go on the <b>guess map</b>.",
        "Answer": "Cell by cell, the chooser says <b>Master</b> for the right tile turned the "
        "right way, <b>Perry</b> for the right tile turned another way, and otherwise nothing.",
        "Mark": "For each Master or Perry, put a marking tile with the same strokes on that cell "
        "of the board map, turned as it was guessed, and set one such guess tile aside. A Master "
        "stays as it is. A Perry keeps its cell: turn it there as a part of each later guess, and "
        "swap it for a Master once it is right. The other guess tiles fill the open cells.",
        "Score": f"The guesser wins with {CELLS} Masters within "
        f"{counted(board.guesses, 'guess', 'guesses')}. The chooser scores 1 for each guess, and "
        "1 more if the secret was not found. Change roles after each game."
        + _REMARKS.get(board.orientations, ""),
    }


def _example(pen: Pen, board: TileBoard, box: Box) -> None:
    styles = (BLACK, MASTERS, PLAIN, PERRYS)
    cells = box.centred(4 * 24 + 3 * 7, 24).grid(len(KINDS), 1, 7)
    for index, (kind, style, cell) in enumerate(zip(KINDS, styles, cells, strict=True)):
        tile(pen, cell, Tile(kind, board.turns[index % board.orientations]), style)


def _tiles(booklet: Booklet, board: TileBoard) -> None:
    page = booklet.page("Tiles", "Print on card if you can, and cut along the marks.")
    pen = booklet.pen
    *blocks, spare = page._replace(top=page.top - 4, height=page.height + 4).grid(2, 3)
    for (title, (style, use)), box in zip(SETS.items(), blocks, strict=True):
        head, rest = box.centred(ROW * TILE, box.height).split_top(6, gap=MARK_REACH)
        pen.text(head.left, head.y + 0.5, title, 9, SERIF, booklet.accent, "left")
        pen.text(head.right, head.y + 0.7, use, 6.5, ink=SOFT, align="right")
        cells = cut_out(pen, rest.split_top(ROWS * TILE)[0], len(KINDS), COPIES)
        by_column = sorted(cells, key=lambda cell: cell.left)
        for kind, cell in zip(TILE_SET, by_column, strict=True):
            tile(pen, cell.inset(1), Tile(kind, "n"), style)
    _compass(booklet, board, spare.centred(ROW * TILE, spare.height).split_top(10)[1])


def _compass(booklet: Booklet, board: TileBoard, box: Box) -> None:
    pen, inside = booklet.pen, panel(booklet, box._replace(height=ROWS * TILE))
    pen.text(inside.x, inside.top + 6, "Which way is it turned?", 12, SERIF, booklet.accent)
    cells = inside.centred(18 * board.orientations, 18).grid(board.orientations, 1)
    for turn, cell in zip(board.turns, cells, strict=True):
        tile(pen, cell.inset(1.2), Tile(2, turn), PLAIN)
        pen.text(cell.x, cell.bottom + 2.5, _DIRECTIONS[turn], 8, BOLD)
    pen.text(inside.x, inside.bottom - 4, "Go by the arrowhead.", 8, ink=SOFT)


def _map(booklet: Booklet, box: Box, title: str, use: str) -> None:
    pen, inside = booklet.pen, panel(booklet, box).inset(3)
    side, rest = inside.split_left(inside.width - ROW * CELL - 5, gap=5)
    cells = rest.centred(ROW * CELL, ROWS * CELL)
    pen.text(side.left, cells.top + 4, title, 16, SERIF, booklet.accent, "left")
    pen.write(prose(use, 9), side._replace(top=cells.top + 10))
    arrowhead(pen, cells.x - 5, cells.top - 3.5, 4, "n", booklet.accent)
    pen.text(cells.x - 1, cells.top - 3.5, "TOP", 7, BOLD, booklet.accent, "left")
    for number, cell in enumerate(cells.grid(ROW, ROWS), 1):
        pen.rect(cell.inset(0.8), WHITE, booklet.accent, 0.35, radius=3)
        pen.text(cell.left + 2.2, cell.top + 3, str(number), 7, BOLD, SOFT, "left")
        pen.rect(cell.centred(TILE - 2, TILE - 2), None, FAINT, 0.15, radius=2.7)


def _guessers_maps(booklet: Booklet) -> None:
    upper, lower = booklet.plain_page("The guesser’s maps").grid(1, 2, 6)
    _map(
        booklet,
        upper,
        "Board map",
        "Lay the first guess here in black tiles, and leave it in view.\n\nCover each cell "
        "that is established with a marking tile: <b>M</b> for a Master, <b>P</b> for a Perry.",
    )
    _map(
        booklet,
        lower,
        "Guess map",
        "Lay each later guess here, in the cells that are still open.\n\nA tile leaves this "
        "map once it is established. Turn the Perrys on the board map before you ask.",
    )


def _choosers_map(booklet: Booklet) -> None:
    pen = booklet.pen
    upper, lower = booklet.plain_page("The chooser’s screen and map").grid(1, 2, 6)
    (screen,) = cut_out(pen, upper.inset(MARK_REACH), 1, 1)
    wing = screen.width / 6
    for x in (screen.left + wing, screen.right - wing):
        pen.line((x, screen.top + 2), (x, screen.bottom - 2), SOFT, dashes=(2, 1.2))
    face = panel(booklet, screen.centred(4 * wing - 8, screen.height - 8))
    pen.text(face.x, face.y - 22, booklet.game.title, 28, SERIF, booklet.accent)
    for kind, cell in zip(KINDS, face.centred(88, 22).grid(len(KINDS), 1), strict=True):
        tile(pen, cell.inset(2), Tile(kind, "n"), CHOOSERS)
    pen.text(face.x, face.y + 21, "No peeping", 13, SERIF, booklet.accent)
    advice = "Cut out this screen, fold its wings back, and stand it before the secret map."
    pen.text(face.x, face.bottom - 3, advice, 7, ink=SOFT)
    _map(
        booklet,
        lower,
        "Secret map",
        "The chooser lays the secret here, behind the screen, and touches it no more.\n\n"
        "<b>Master</b>: right tile, right way.\n<b>Perry</b>: right tile, wrong way.",
    )


def _notes(booklet: Booklet, board: TileBoard) -> None:
    page = booklet.page(
        "The guesser’s notes",
        "One map for each game. Tick off each guess, and cross out the strokes and the directions "
        "that a cell cannot have.",
    )
    pen = booklet.pen
    for box in page.grid(2, 3, 4):
        head, rest = panel(booklet, box).split_top(7, gap=1)
        pen.text(head.left + 0.5, head.y, "Guesses", 9, SERIF, booklet.accent, "left")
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
