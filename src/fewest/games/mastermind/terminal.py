"""Mastermind, and Bulls and Cows, in the terminal."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from fewest.core.game import View
from fewest.core.messages import joined, tr, translated, trn
from fewest.games.mastermind.board import CodeBoard
from fewest.games.mastermind.key_row import key_row
from fewest.games.mastermind.notation import EMPTY, read_keys
from fewest.games.mastermind.palette import BLANK
from fewest.games.mastermind.rules import board_for
from fewest.terminal.guessing import GuessingUI

_STYLES = {
    "red": "bright_white on #c62f36",
    "cyan": "black on #3cc4d8",
    "green": "bright_white on #24803f",
    "yellow": "black on #f5cd3d",
    "black": "bright_white on #303036",
    "white": "black on #f4f1e8",
    "blue": "bright_white on #2f55c8",
    "orange": "black on #f08a2c",
    "purple": "bright_white on #7d42b5",
    "pink": "black on #f5a3c7",
    "brown": "bright_white on #7a4a26",
    "grey": "black on #a3a6ad",
}
_KEY_MARKS = {"b": "●", "w": "○", "-": "·"}


def _peg(board: CodeBoard, symbol: str) -> Text:
    if symbol == EMPTY:
        return Text(f" {EMPTY} ", "dim")
    name = board.names[board.symbols.index(symbol)]
    return Text(f"({symbol})") if name == BLANK else Text(f" {symbol} ", _STYLES.get(name, "bold"))


def _pegs(board: CodeBoard, code: str) -> Text:
    return Text(" ").join(_peg(board, symbol) for symbol in code)


def _keys(board: CodeBoard, answer: str) -> Text:
    """Placed keys are drawn in their pegs' order and spelt out. Others are sorted and counted."""
    said = answer if board.keys == "placed" else _counts(board, *read_keys(answer))
    drawn = Text(" ".join(_KEY_MARKS[key] for key in key_row(answer, board.pegs)))
    if board.red_keys:
        drawn.highlight_words([_KEY_MARKS["b"]], "red")
    return Text.assemble(drawn, (f"   {translated(said)}", "dim"))


def _counts(board: CodeBoard, exact: int, near: int) -> str:
    if board.has_digits:
        bulls = trn("{count} bull", "{count} bulls", exact)
        return joined([bulls, trn("{count} cow", "{count} cows", near)], ", ")
    # Translators: {reds} counts key pegs, and chooses the form.
    reds = trn("{reds} red", "{reds} reds", exact, reds=exact)
    blacks = reds if board.red_keys else trn("{count} black", "{count} blacks", exact)
    whites = trn("{count} white", "{count} whites", near) if board.keys == "counted" else None
    return joined([blacks, whites], ", ")


def _keys_help(board: CodeBoard) -> list[str]:
    if board.has_digits:
        return [
            tr(
                "● bull: right, and in the right place.  ○ cow: right, but in another place.\n"
                "An answer counts both, bulls first: 1,2."
            )
        ]
    if board.red_keys:
        exact = tr("● red: right, and in the right place.")
        both = tr("An answer counts both, reds first: 1,2.")
    else:
        exact = tr("● black: right, and in the right place.")
        both = tr("An answer counts both, blacks first: 1,2.")
    if board.keys == "black":
        return [exact, tr("There are no white keys, so an answer is one number.")]
    meanings = joined([exact, tr("○ white: right, but in another place.")], "  ")
    if board.keys == "counted":
        return [meanings, both]
    return [meanings, tr("Each peg gets its own key, in order: b for ●, w for ○ and - for none.")]


def _variants_help(board: CodeBoard) -> list[str]:
    lines: list[str] = []
    if board.blanks:
        lines.append(tr("A guess may leave holes empty, written _. The secret has none."))
    if BLANK in board.palette:
        lines.append(tr("A blank counts as a colour, and may be written _."))
    if board.hard_mode:
        lines.append(tr("In hard mode, every guess must fit all earlier answers."))
    return lines


class MastermindUI(GuessingUI):
    def example(self, view: View) -> str:
        return "".join((view["symbols"] * view["pegs"])[: view["pegs"]])

    def help(self, view: View) -> str:
        board = board_for(view["options"])
        if board.has_digits:
            code = trn(
                "A code is {count} digit, such as {example}.",
                "A code is {count} digits, such as {example}.",
                board.pegs,
                example=self.example(view),
            )
        else:
            code = trn(
                "A code is {count} colour, by number, name or initial, such as {example}.",
                "A code is {count} colours, by number, name or initial, such as {example}.",
                board.pegs,
                example=self.example(view),
            )
        # Translators: these follow a sentence about colours or about digits.
        repeats = tr("They may repeat.") if board.repeats else tr("None may repeat.")
        return joined([joined([code, repeats]), *_keys_help(board), *_variants_help(board)], "\n")

    def seek_prompt(self, view: View) -> str:
        return tr("Guess {number} of {limit}", number=len(view["history"]) + 1, limit=view["rows"])

    def board(self, view: View, names: Sequence[str]) -> RenderableType:
        board = board_for(view["options"])
        shield = Text(" ".join([" ? "] * board.pegs), "dim")
        lines = [Text("      ") + (_pegs(board, view["secret"]) if view["secret"] else shield)]
        lines.append(Text("      " + "─" * (4 * board.pegs - 1), "dim"))
        for number, turn in enumerate(view["history"], 1):
            pegs, keys = _pegs(board, turn["move"]), _keys(board, turn["answer"])
            lines.append(Text.assemble((f"{number:>4}  ", "dim"), pegs, "   ", keys))
        if view["pending"]:
            lines.append(Text("   →  ") + _pegs(board, view["pending"]))
        if not board.has_digits and view["phase"] in ("hide", "seek"):
            labels = translated(board.labels).items()
            legend = [Text.assemble(_peg(board, symbol), f" {name}") for symbol, name in labels]
            return Group(*lines, Text(), Columns(legend, padding=(0, 2)))
        return Text("\n").join(lines)


UI = MastermindUI()
