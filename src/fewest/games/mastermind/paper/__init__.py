"""Mastermind, and Bulls and Cows: boards to fill in, and slips that hide a secret."""

from functools import partial
from typing import NamedTuple

from fewest.core.options import Options
from fewest.core.text import counted
from fewest.games.mastermind.notation import DIGITS
from fewest.games.mastermind.paper.pegs import key, peg
from fewest.games.mastermind.rules import CodeBoard, answer, board_for
from fewest.paper.pdf.blanks import blank, match_table, panel, space
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box, around
from fewest.paper.pdf.cover import cover
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import FAINT, SOFT, WHITE, Pen
from fewest.paper.pdf.pieces import MARK_REACH, cut_out

SMALLEST_ROW, LARGEST_ROW = 6.8, 11
BOARD_GAP, BOARD_TRIM = 4, 21
LEGEND = 12


class Vocabulary(NamedTuple):
    """The two games differ in their words more than in their rules."""

    secret: str
    piece: str
    kind: str
    black: str
    white: str
    hider: str
    seeker: str


WITH_COLOURS = Vocabulary("code", "peg", "colour", "black key", "white key", "maker", "breaker")
WITH_DIGITS = Vocabulary("number", "digit", "digit", "bull", "cow", "hider", "guesser")


def draw(booklet: Booklet, options: Options) -> None:
    board = board_for(options)
    words = WITH_DIGITS if board.symbols == DIGITS else WITH_COLOURS
    sizes = [counted(board.pegs, words.piece), counted(board.rows, "row")]
    if words is WITH_COLOURS:
        sizes.insert(
            1, counted(len(board.symbols), "colour") + ", no repeats" * (not board.repeats)
        )
    booklet.edition = " · ".join(sizes)
    picture = partial(_example, booklet.pen, board)
    match_table(booklet, cover(booklet, picture, _rules(board, words)))
    _boards(booklet, board, words)
    _slips(booklet, board, words)


def _names(board: CodeBoard) -> dict[str, str]:
    return dict(zip(board.symbols, board.describe(())["names"], strict=True))


def _sample(board: CodeBoard) -> tuple[str, str]:
    """Choose a secret and a guess that earn both kinds of key, where the board is big enough."""
    secret = (board.symbols * board.pegs)[: board.pegs]
    guess = secret[::-1] if board.pegs == 2 else secret[0] + secret[2] + secret[1] + secret[3:]
    if 3 < board.pegs < len(board.symbols):
        guess = guess[:-1] + board.symbols[board.pegs]
    return secret, guess


def _rules(board: CodeBoard, words: Vocabulary) -> dict[str, str]:
    secret, guess = _sample(board)
    keys = answer(secret, guess)
    choice = "from 0 to 9" if words is WITH_DIGITS else f"out of {len(board.symbols)} colours"
    repeats = f"A {words.kind} may appear more than once."
    if not board.repeats:
        repeats = f"No {words.kind} may appear twice, in the {words.secret} or in a guess."
    writing = "It may start with 0." if words is WITH_DIGITS else "Write each colour as its number."
    return {
        "What you need": f"Two players and a pencil. Each game takes a board from page 2 for the "
        f"{words.seeker}, and a slip from page 3 for the {words.hider}.",
        "Hide": f"The {words.hider} writes a {words.secret} of {board.pegs} {words.piece}s "
        f"{choice} on the slip, and folds the shield over it. {writing} {repeats}",
        "Guess": f"The {words.seeker} writes a guess in the first empty row, and has "
        f"{counted(board.rows, 'row')} in which to find the {words.secret}.",
        "Answer": f"The {words.hider} writes two numbers beside the guess. Count a "
        f"<b>{words.black}</b> for each {words.piece} that is right and in the right place, and a "
        f"<b>{words.white}</b> for each other one that is right but in the wrong place. A hidden "
        f"{words.piece} counts only once, and nobody says which {words.piece}s counted.",
        "Example": f"Above, the secret is {secret} and the guess is {guess}. That earns "
        f"{counted(keys.black, words.black)} and {counted(keys.white, words.white)}.",
        "Score": f"The game ends at {board.pegs} {words.black}s, or after the last row. The "
        f"{words.hider} scores 1 for each guess, and 1 more if the {words.secret} was not found. "
        "Agree on an even number of games, and change roles after each. The higher total wins.",
    }


def _example(pen: Pen, board: CodeBoard, box: Box) -> None:
    secret, guess = _sample(board)
    keys, names, pitch = answer(secret, guess), _names(board), 13.5
    box = box._replace(top=box.top - 1)
    rows = box.centred(pitch * board.pegs, 2 * pitch + 5).grid(1, 2, 5)
    for label, code, row in zip(("Secret", "Guess"), (secret, guess), rows, strict=True):
        pen.text(row.left - 4, row.y, label, 11, SERIF, SOFT, "right")
        for symbol, hole in zip(code, row.grid(board.pegs, 1), strict=True):
            peg(pen, hole.x, hole.y, 5.8, names[symbol])
            if names[symbol] != symbol:
                pen.text(hole.x, hole.y + 8, symbol, 7, BOLD, SOFT)
    across = (board.pegs + 1) // 2
    plate = Box(rows[1].right + 4, rows[1].y - 6, 5 * across + 2, 12)
    space(pen, plate)
    for index, hole in enumerate(plate.inset(1).grid(across, 2)[: board.pegs]):
        if index < sum(keys):
            key(pen, hole.x, hole.y, 2, is_black=index < keys.black)
        else:
            pen.disc(hole.x, hole.y, 0.6, FAINT)


def _boards(booklet: Booklet, board: CodeBoard, words: Vocabulary) -> None:
    page = booklet.page(
        f"The {words.seeker}’s boards",
        f"One board for each game. Write the {words.black}s under the dot, and the "
        f"{words.white}s under the diamond.",
    )
    legend, rest = page.split_top(0 if words is WITH_DIGITS else LEGEND)
    if legend.height:
        _legend(booklet.pen, board, legend._replace(top=legend.top - 3))
    columns = board.pegs + 3
    across = min(3, int((rest.width + BOARD_GAP) // (columns * SMALLEST_ROW + 6 + BOARD_GAP)))
    down = int((rest.height + BOARD_GAP) // (board.rows * SMALLEST_ROW + BOARD_TRIM + BOARD_GAP))
    for box in rest.grid(across, max(1, down), BOARD_GAP):
        _board(booklet, board, words, box)


def _legend(pen: Pen, board: CodeBoard, box: Box) -> None:
    names = _names(board)
    cells = box.centred(min(box.width, 26 * len(names)), box.height).grid(len(names), 1)
    for (symbol, name), cell in zip(names.items(), cells, strict=True):
        peg(pen, cell.left + 4.2, cell.y, 3.9, name)
        pen.text(cell.left + 9, cell.y - 1.6, symbol, 11, BOLD, align="left")
        pen.text(cell.left + 9, cell.y + 2.2, name, 7, ink=SOFT, align="left")


def _board(booklet: Booklet, board: CodeBoard, words: Vocabulary, box: Box) -> None:
    pen, inside = booklet.pen, panel(booklet, box)
    head, rest = inside.split_top(6)
    name, score = head.split_left(head.width - 17, gap=2)
    blank(pen, name, "Name", 7)
    blank(pen, score, "Score", 7)
    marks, rest = rest.split_top(5)
    rest, foot = rest.split_top(rest.height - 4)
    pen.text(foot.left, foot.y + 1, "Rule out", 7, ink=SOFT, align="left")
    pen.text(foot.left + 12, foot.y + 1, "  ".join(board.symbols), 9, BOLD, SOFT, "left")
    width = min(LARGEST_ROW, rest.width / (board.pegs + 2.9))
    rows = rest.centred(width * (board.pegs + 2.9), rest.height).grid(1, board.rows)
    size = min(width, rows[0].height) - 0.9
    for number, row in enumerate(rows, 1):
        label, cells = row.split_left(0.6 * width)
        holes, keys = cells.split_left(board.pegs * width, gap=0.3 * width)
        pen.text(label.x - 0.4, label.y, str(number), 7, BOLD, booklet.accent)
        _holes(pen, board, words, holes, size)
        for is_black, cell in zip((True, False), keys.grid(2, 1), strict=True):
            space(pen, cell.centred(size - 0.6, size - 0.6))
            if number == 1:
                key(pen, cell.x, marks.y + 0.3, 1.7, is_black)


def _holes(pen: Pen, board: CodeBoard, words: Vocabulary, row: Box, size: float) -> None:
    for hole in row.grid(board.pegs, 1):
        radius = size / (6 if words is WITH_DIGITS else 2)
        pen.rect(around(hole.x, hole.y, size, size), WHITE, SOFT, 0.3, radius)


def _slips(booklet: Booklet, board: CodeBoard, words: Vocabulary) -> None:
    page = booklet.page(
        f"The {words.hider}’s slips",
        f"Cut them apart. Write a {words.secret} where nobody can see, and fold the shield down "
        "over it until the game ends.",
    )
    pen = booklet.pen
    for slip in cut_out(pen, page.inset(MARK_REACH), 3 if board.pegs <= 5 else 2, 5):
        shield, lower = slip.grid(1, 2)
        pen.line((slip.left + 2, slip.y), (slip.right - 2, slip.y), SOFT, dashes=(2, 1.2))
        panel(booklet, shield.inset(2.5))
        pen.text(shield.x, shield.y - 2, booklet.game.title, 12, SERIF, booklet.accent)
        pen.text(shield.x, shield.y + 3.5, "SHIELD · FOLD DOWN", 6, BOLD, SOFT)
        width = min(12, (lower.width - 6) / board.pegs)
        _holes(pen, board, words, lower.centred(width * board.pegs, width), width - 1.2)
