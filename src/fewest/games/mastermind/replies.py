"""The codes in a language model's reply."""

import re
from collections.abc import Iterator

from fewest.agents.replies import Mention, digit_rows, runs
from fewest.core import languages
from fewest.core.game import View
from fewest.core.refusals import Illegal, Unreadable, quoted
from fewest.core.text import repetition, words
from fewest.games.mastermind.colour_words import colour_called
from fewest.games.mastermind.notation import EMPTY
from fewest.games.mastermind.palette import ALL_COLOURS, BLANK, COLOURS
from fewest.games.mastermind.rules import CodeBoard, board_for
from fewest.games.mastermind.typed_codes import read_digits

_BETWEEN = r"[ ,\-]+"
_HOLE = rf"\\?{EMPTY}"  # Markdown and LaTeX escape it
_LETTER = rf"(?:[a-z]|{_HOLE})"
_LETTERS = re.compile(
    rf"(?:- )?(?P<row>{_LETTER}{{2,}}|{_LETTER}(?:{_BETWEEN}{_LETTER}(?!\w))+)(?!\w)"
    r"(?=(?P<more> +\w)?)",
    re.I,
)


def mentions(text: str, view: View) -> Iterator[Mention]:
    """Digits and names do not mix, or "1 black, 2 white" would be a code."""
    board = board_for(view["options"])
    # A gloss such as "red (1)" is blanked rather than cut, so that offsets stay the same.
    text = re.sub(r"(?<=[a-z]) ?\(\d\)", lambda gloss: " " * len(gloss[0]), text)
    yield from digit_rows(text, board.pegs)
    names = [*ALL_COLOURS, "gray"] if board.palette else [*COLOURS]
    if _hole_symbol(board):
        names += [BLANK, "empty", _HOLE]
        yield from _rows_with_holes(text, board.pegs)
    named = runs(text, "|".join(names), rf"{_BETWEEN}(?:and )?", board.pegs)
    yield from (found for found in named if re.search("[a-z]", found.move, re.I))


def _rows_with_holes(text: str, pegs: int) -> Iterator[Mention]:
    """Find rows such as 12_4 and 1, 2, empty, 4, but not a line of underscores."""
    spaced = runs(text, rf"10|\d|{_HOLE}|{BLANK}|empty", _BETWEEN, pegs)
    close = re.finditer(rf"(?<![\w\\])(?:\d|{_HOLE}){{{pegs}}}(?![\w\\])", text)
    for found in (*spaced, *(Mention(*row.span(), row[0]) for row in close)):
        if re.search(r"\d", found.move):
            yield found


def initials(line: str, view: View) -> Mention | None:
    """Find a code such as RRGY at the start of a marked move.

    In "Move: Worry not, 12345" the word only opens a sentence, as its small letters show.
    """
    board = board_for(view["options"])
    found = _LETTERS.match(line)
    if not found or colour_called(row := found["row"]) or (found["more"] and not row.isupper()):
        return None
    letters = re.sub(r"[ ,\-\\]", "", row.lower())
    if not set() < set(letters) - {EMPTY} <= {name[0] for name in board.names}:
        return None
    with languages.speaking(languages.ENGLISH):
        return Mention(0, found.end(), board.read_move(letters))


def read(text: str, view: View) -> str:
    """Read digits and names, but no initials.

    A refusal becomes part of a prompt, so its wording is fixed here. The board's own refusals
    give advice that is meant for people, and may be reworded.
    """
    board = board_for(view["options"])
    if board.has_digits:
        code = read_digits(text, board.pegs)
        if repeat := repetition(code):
            raise Illegal(f"{repeat}, and this game allows no repeats.")
        return code
    parts = words(text.replace(rf"\{EMPTY}", EMPTY) if _hole_symbol(board) else text)
    if len(parts) == board.pegs:
        tenth = "0" if board.palette else COLOURS[-1]
        parts = [tenth if part == "10" else part for part in parts]
    return board.read_move("".join(_symbols(part, board) for part in parts))


def _hole_symbol(board: CodeBoard) -> str:
    """What an empty hole stands for in a guess, or nothing if there can be none."""
    if BLANK in board.names:
        return board.symbols[board.names.index(BLANK)]
    return EMPTY if board.blanks else ""


def _symbols(part: str, board: CodeBoard) -> str:
    hole = _hole_symbol(board)
    symbol_of = {BLANK: hole} | dict(zip(board.names, board.symbols, strict=True))
    if symbol := symbol_of.get(colour_called(part) or ""):
        return symbol
    if part.replace(EMPTY, "0" if hole else EMPTY).isdecimal():
        wrong = [symbol for symbol in part if symbol not in board.symbols + EMPTY]
        if not wrong:
            return part.replace(EMPTY, hole)
        part = wrong[0]
    digits = "1 to 9 and 0" if "0" in board.symbols else f"1 to {len(board.symbols)}"
    names = ", ".join(board.names)
    raise Unreadable(f"{quoted(part)} is not a colour here; use {digits}, or {names}.")
