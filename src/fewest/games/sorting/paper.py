"""The Sorting game: a sheet for each role, and tokens to move about."""

from functools import partial
from math import ceil

from fewest.core.messages import joined, tr, trc, trn
from fewest.core.options import Options
from fewest.games.sorting.notation import LETTERS
from fewest.games.sorting.rules import USUAL_BLOCK, OrderBoard, board_for
from fewest.paper.pdf.blanks import MATCH_TABLE, blank, match_table, panel, space
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.cover import cover
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import FAINT, SOFT, WHITE, Pen
from fewest.paper.pdf.pieces import MARK_REACH, cut_out, token

QUESTIONS_ACROSS, QUESTION_HEIGHT = 10, 11
GAME_GAP, GAME_TRIM = 3, 26
LARGEST_TOKEN = 26

_SAMPLE = "1043279586"
_TO_AIM_FOR = {5: tr("Never needing more than 8 questions is good play, and 7 is mastery.")}


def draw(booklet: Booklet, options: Options) -> None:
    board = board_for(options)
    booklet.edition = trn("{count} column", "{count} columns", board.columns)
    picture = partial(_example, booklet.pen, board)
    match_table(booklet, cover(booklet, picture, _rules(board), MATCH_TABLE), 2 * USUAL_BLOCK)
    _guessers_sheet(booklet, board)
    _hiders_sheet(booklet, board)
    _tokens(booklet, board)


def _sample(board: OrderBoard) -> str:
    return "".join(value for value in _SAMPLE if int(value) < board.columns)


def _rules(board: OrderBoard) -> dict[str, str]:
    last, top = LETTERS[board.columns - 1], board.columns - 1
    match = trn(
        "Change roles after a block of {count} game. When both have guessed equally often, the "
        "higher total wins.",
        "Change roles after a block of {count} games. When both have guessed equally often, the "
        "higher total wins.",
        USUAL_BLOCK,
    )
    return {
        trc("heading in the rules", "What you need"): tr(
            "Two players, each with a pencil, a guesser’s sheet and half of a "
            "hider’s sheet. The guesser also takes a set of tokens and a line, from the last page."
        ),
        trc("heading in the rules", "Hide"): tr(
            "Out of the guesser’s sight, the hider writes the values 0 to {top} in the "
            "columns A to {last}, in any order and each once.",
            top=top,
            last=last,
        ),
        trc("heading in the rules", "Ask"): tr(
            "The guesser has one kind of question: <b>which of these two columns is bigger?</b> "
            "The hider answers truly with a letter, and makes a tally mark, even for a question "
            "that was needless. Above, the answer for A and B is {letter}.",
            letter=board.answer(_sample(board), "AB"),
        ),
        trc("heading in the rules", "Think"): tr(
            "There is no clock. The guesser notes each answer, and moves the tokens along the "
            "line to show what is known. If A is bigger than B, and B than C, there is no need to "
            "ask about A and C."
        ),
        trc("heading in the rules", "State the values"): tr(
            "The guesser ends the game, at any time, by stating every value. A right "
            "statement scores <b>{most} less the tally</b>, but not below 0. A wrong one scores "
            "<b>–1</b>.",
            most=board.worth(()),
        ),
        tr("The match"): joined([match, _TO_AIM_FOR.get(board.columns)]),
    }


def _example(pen: Pen, board: OrderBoard, box: Box) -> None:
    cells = box.centred(14.5 * board.columns, 30).grid(board.columns, 2)
    for name, cell in zip(LETTERS[: board.columns] + _sample(board), cells, strict=True):
        token(pen, cell.x, cell.y, 6.2, name)


def _names(pen: Pen, page: Box) -> Box:
    """Draw the lines for the players and the total, and return the room below them."""
    line, rest = page._replace(top=page.top - 3, height=page.height + 3).split_top(8, gap=2)
    names, total = line.split_left(line.width - 36, gap=5)
    labels = tr("Guesser"), tr("Hider"), tr("Total")
    for label, box in zip(labels, [*names.grid(2, 1, 5), total], strict=True):
        blank(pen, box, label)
    return rest


def _columns(pen: Pen, board: OrderBoard, box: Box) -> None:
    for letter, cell in zip(LETTERS, box.grid(board.columns, 1), strict=False):
        label, value = cell.split_top(4.5)
        pen.text(label.x, label.y - 0.3, letter, 9, BOLD)
        pen.rect(value.centred(value.width - 1.2, value.height), WHITE, SOFT, 0.3, 1.5)


def _labelled_space(pen: Pen, box: Box, label: str) -> None:
    head, rest = box.split_top(4.5)
    pen.text(head.left + 0.5, head.y - 0.3, label, 7, ink=SOFT, align="left", room=head.width - 1)
    space(pen, rest)


def _game_line(booklet: Booklet, board: OrderBoard, box: Box, number: int, middle: str) -> None:
    """Draw the game's number, its values, a space for `middle`, and its score."""
    pen = booklet.pen
    title, rest = box.split_left(19)
    name = tr("Game {number}", number=number)
    pen.text(title.left, title.y + 2, name, 12, SERIF, booklet.accent, "left", title.width - 1)
    values, rest = rest.split_left(min(13 * board.columns, 100), gap=3)
    notes, score = rest.split_left(rest.width - 18, gap=3)
    _columns(pen, board, values)
    _labelled_space(pen, notes, middle)
    _labelled_space(pen, score, trc("points to write in", "Score"))


def _guessers_sheet(booklet: Booklet, board: OrderBoard) -> None:
    """Draw a block of games, on as many pages as its questions need."""
    lines, boxes = ceil(board.worth(()) / QUESTIONS_ACROSS), list[Box]()
    for number in range(1, USUAL_BLOCK + 1):
        if not boxes:
            page = booklet.page(
                tr("The guesser’s sheet"),
                tr(
                    "Write each answer in the next space, with the bigger column first. The small "
                    "number is what a right statement then scores."
                ),
            )
            room = _names(booklet.pen, page)
            games = int(room.height // (lines * QUESTION_HEIGHT + GAME_TRIM))
            boxes = room.grid(1, min(USUAL_BLOCK, games), GAME_GAP)
        inside = panel(booklet, boxes.pop(0))
        top, rest = inside.split_top(min(19, inside.height - lines * QUESTION_HEIGHT - 3), gap=3)
        _game_line(booklet, board, top, number, tr("Notes"))
        _questions(booklet.pen, rest, board.worth(()), lines)


def _questions(pen: Pen, box: Box, pairs: int, lines: int) -> None:
    for asked, cell in enumerate(box.grid(max(6, ceil(pairs / lines)), lines, 1.2)[:pairs], 1):
        space(pen, cell)
        pen.text(cell.x, cell.y + 0.5, ">", 11, ink=SOFT)
        pen.text(cell.right - 1, cell.top + 2, str(pairs - asked), 6, BOLD, SOFT, "right")


def _hiders_sheet(booklet: Booklet, board: OrderBoard) -> None:
    page = booklet.page(
        tr("The hider’s sheet"),
        tr(
            "Keep it out of sight. Write 0 to {top} in any order, and make a tally mark for each "
            "question. A right statement scores {most} less the tally, and a wrong one –1.",
            top=board.columns - 1,
            most=board.worth(()),
        ),
    )
    halves = page.split_top(3)[1].grid(1, 2, 6)
    for half in halves:
        rows = panel(booklet, _names(booklet.pen, half)).grid(1, USUAL_BLOCK, 2)
        for number, row in enumerate(rows, 1):
            _game_line(booklet, board, row, number, tr("Tally"))
    y = halves[0].bottom + 2.5
    booklet.pen.line((page.left, y), (page.right, y), FAINT, dashes=(2, 1.2))


def _tokens(booklet: Booklet, board: OrderBoard) -> None:
    page = booklet.page(
        tr("Tokens and lines"),
        tr(
            "Each guesser takes a row of tokens and a line. Put a token further right when its "
            "column proves bigger."
        ),
    )
    pen = booklet.pen
    size = min(LARGEST_TOKEN, (page.width - 2 * MARK_REACH) / board.columns)
    for half in page.grid(1, 2, 4):
        top, rest = half.split_top(size + 2 * MARK_REACH, gap=4)
        row = cut_out(pen, top.centred(size * board.columns, size), board.columns, 1)
        for letter, cell in zip(LETTERS, row, strict=False):
            token(pen, cell.x, cell.y, size / 2 - 1.4, letter)
        _line(booklet, board, panel(booklet, rest), size)


def _line(booklet: Booklet, board: OrderBoard, box: Box, token_size: float) -> None:
    pen = booklet.pen
    head, rest = box.split_top(8)
    pen.text(head.left + 1, head.y, tr("Smallest"), 11, SERIF, booklet.accent, "left", 20)
    pen.text(head.right - 1, head.y, tr("Biggest"), 11, SERIF, booklet.accent, "right", 17)
    pen.line((head.left + 23, head.y), (head.right - 22, head.y), booklet.accent, 0.4)
    with pen.at(head.right - 20, head.y):
        pen.shape("M0 0-3.5-1.4v2.8z", booklet.accent)
    for value, lane in enumerate(rest.grid(board.columns, 1, 1)):
        space(pen, lane)
        pen.disc(lane.x, lane.y - 3, min(token_size, lane.width) / 2 - 1.2, None, FAINT)
        pen.text(lane.x, lane.bottom - 5, str(value), 13, SERIF, booklet.accent)
