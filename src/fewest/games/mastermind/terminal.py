"""Mastermind, and Bulls and Cows, in the terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from fewest.core.game import View
from fewest.core.text import counted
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


def _key_names(view: View) -> tuple[str, str]:
    return ("bull", "cow") if "digits" in view["options"] else ("black", "white")


def _pegs(view: View, code: str) -> Text:
    name_of = dict(zip(view["symbols"], view["names"], strict=True))
    return Text(" ").join(Text(f" {s} ", _STYLES.get(name_of[s], "bold")) for s in code)


def _keys(view: View, answer: str) -> Text:
    counts = [int(part) for part in answer.split(",")]
    drawn = ("●" * counts[0] + "○" * counts[1]).ljust(view["pegs"], "·")
    said = ", ".join(map(counted, counts, _key_names(view)))
    return Text.assemble(" ".join(drawn), (f"   {said}", "dim"))


class MastermindUI(GuessingUI):
    def example(self, view: View) -> str:
        return "".join((view["symbols"] * view["pegs"])[: view["pegs"]])

    def help(self, view: View) -> str:
        exact, near = _key_names(view)
        symbols = "digits" if exact == "bull" else "colours, by number or name"
        repeats = "They may repeat." if view["repeats"] else "None may repeat."
        return (
            f"A code is {view['pegs']} {symbols}, such as {self.example(view)}. {repeats}\n"
            f"● {exact}: right, and in the right place.  ○ {near}: right, but in another place.\n"
            f"An answer counts both, {exact}s first: 1,2."
        )

    def seek_prompt(self, view: View) -> str:
        return f"{super().seek_prompt(view)} of {view['rows']}"

    def board(self, view: View, names: Sequence[str]) -> RenderableType:
        shield = Text(" ".join([" ? "] * view["pegs"]), "dim")
        lines = [Text("      ") + (_pegs(view, view["secret"]) if view["secret"] else shield)]
        lines.append(Text("      " + "─" * (4 * view["pegs"] - 1), "dim"))
        for number, turn in enumerate(view["history"], 1):
            pegs, keys = _pegs(view, turn["move"]), _keys(view, turn["answer"])
            lines.append(Text.assemble((f"{number:>4}  ", "dim"), pegs, "   ", keys))
        if view["pending"]:
            lines.append(Text("   →  ") + _pegs(view, view["pending"]))
        if view["names"] != view["symbols"] and view["phase"] in ("hide", "seek"):
            legend = zip(view["symbols"], view["names"], strict=True)
            lines += [Text(), Text("  ").join(_pegs(view, s) + f" {name}" for s, name in legend)]
        return Text("\n").join(lines)


UI = MastermindUI()
