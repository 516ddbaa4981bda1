"""Mastermind, and Bulls and Cows, in the terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from fewest.core.game import View
from fewest.core.messages import joined, tr, translated, trn
from fewest.games.mastermind.notation import COLOUR_NAMES, COLOUR_SYMBOLS, COLOURS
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
}


_COLOUR_OF = dict(zip(COLOUR_SYMBOLS, COLOURS, strict=True))

_KEYS_HELP = tr(
    "● black: right, and in the right place.  ○ white: right, but in another place.\n"
    "An answer counts both, blacks first: 1,2."
)
_BULLS_HELP = tr(
    "● bull: right, and in the right place.  ○ cow: right, but in another place.\n"
    "An answer counts both, bulls first: 1,2."
)


def _has_digits(view: View) -> bool:
    return "digits" in view["options"]


def _pegs(view: View, code: str) -> Text:
    return Text(" ").join(
        Text(f" {s} ", "bold" if _has_digits(view) else _STYLES[_COLOUR_OF[s]]) for s in code
    )


def _keys(view: View, answer: str) -> Text:
    exact, near = map(int, answer.split(","))
    drawn = ("●" * exact + "○" * near).ljust(view["pegs"], "·")
    if _has_digits(view):
        said = trn("{count} bull", "{count} bulls", exact), trn("{count} cow", "{count} cows", near)
    else:
        said = (
            trn("{count} black", "{count} blacks", exact),
            trn("{count} white", "{count} whites", near),
        )
    return Text.assemble(" ".join(drawn), (f"   {', '.join(translated(said))}", "dim"))


class MastermindUI(GuessingUI):
    def example(self, view: View) -> str:
        return "".join((view["symbols"] * view["pegs"])[: view["pegs"]])

    def help(self, view: View) -> str:
        if _has_digits(view):
            code = trn(
                "A code is {count} digit, such as {example}.",
                "A code is {count} digits, such as {example}.",
                view["pegs"],
                example=self.example(view),
            )
        else:
            code = trn(
                "A code is {count} colour, by number or name, such as {example}.",
                "A code is {count} colours, by number or name, such as {example}.",
                view["pegs"],
                example=self.example(view),
            )
        # Translators: these follow a sentence about colours or about digits.
        repeats = tr("They may repeat.") if view["repeats"] else tr("None may repeat.")
        keys = _BULLS_HELP if _has_digits(view) else _KEYS_HELP
        return joined([joined([code, repeats]), keys], "\n")

    def seek_prompt(self, view: View) -> str:
        return tr("Guess {number} of {limit}", number=len(view["history"]) + 1, limit=view["rows"])

    def board(self, view: View, names: Sequence[str]) -> RenderableType:
        shield = Text(" ".join([" ? "] * view["pegs"]), "dim")
        lines = [Text("      ") + (_pegs(view, view["secret"]) if view["secret"] else shield)]
        lines.append(Text("      " + "─" * (4 * view["pegs"] - 1), "dim"))
        for number, turn in enumerate(view["history"], 1):
            pegs, keys = _pegs(view, turn["move"]), _keys(view, turn["answer"])
            lines.append(Text.assemble((f"{number:>4}  ", "dim"), pegs, "   ", keys))
        if view["pending"]:
            lines.append(Text("   →  ") + _pegs(view, view["pending"]))
        if not _has_digits(view) and view["phase"] in ("hide", "seek"):
            legend = [
                (s, translated(COLOUR_NAMES[COLOUR_SYMBOLS.index(s)])) for s in view["symbols"]
            ]
            lines += [Text(), Text("  ").join(_pegs(view, s) + f" {name}" for s, name in legend)]
        return Text("\n").join(lines)


UI = MastermindUI()
