"""Master Perry in the terminal."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from fewest.core.game import View
from fewest.core.options import either
from fewest.games.perry.notation import MASTER, NOTHING, PERRY, ROW, marks, tiles, write
from fewest.terminal.guessing import GuessingUI

_STYLES = {MASTER: "black on green", PERRY: "black on yellow", NOTHING: ""}


def _map(title: str, cells: Sequence[object], said: Sequence[str]) -> Text:
    drawn = [
        Text(f" {cell}{mark.replace(NOTHING, ' ')}", _STYLES[mark])
        for cell, mark in zip(cells, said, strict=True)
    ]
    rows = [Text(" ").join(drawn[start : start + ROW]) for start in range(0, len(drawn), ROW)]
    return Text("\n").join([Text(f" {title}", "bold"), *rows, Text()])


class PerryUI(GuessingUI):
    def example(self, view: View) -> str:
        return write(f"{kind}n" for kind in view["tiles"])

    def help(self, view: View) -> str:
        text = (
            "Twelve tiles lie in three rows: three each with 1, 2, 3 and 4 strokes.\n"
            f"Each is turned {either(view['orientations'])}.\n"
            f"Type strokes and turn for each cell, such as {self.example(view)}.\n"
            "M (Master) is the right tile, rightly turned; it stays, so just type a dot.\n"
            "P (Perry) is the right tile turned another way; it stays, and you may turn it.\n"
            "An answer has M, P or - for each cell: ---P/-M-M/MP--."
        )
        if len(view["orientations"]) == 4 and view["guesses"] <= 6:
            text += (
                "\nOn this board even perfect play loses some games.\n"
                "With --orientations 2 and six guesses, skill always wins."
            )
        return text

    def seek_prompt(self, view: View) -> str:
        return f"{super().seek_prompt(view)} of {view['guesses']}"

    def expand(self, view: View, typed: str) -> str:
        if view["phase"] != "seek":
            return typed
        expanded, cell = "", 0
        for character in typed:
            known = view["cells"][cell]["tile"] if cell < len(view["cells"]) else None
            expanded += known if character == "." and known else character
            cell += character == "." or character.isdecimal()
        return expanded

    def board(self, view: View, names: Sequence[str]) -> RenderableType:
        unmarked = NOTHING * len(view["cells"])
        maps = [
            _map(f"Guess {number}", tiles(turn["move"]), marks(turn["answer"]))
            for number, turn in enumerate(view["history"], 1)
        ]
        if view["pending"]:
            maps.append(_map("To answer", tiles(view["pending"]), unmarked))
        if view["secret"]:
            maps.append(_map("Secret", tiles(view["secret"]), unmarked))
        elif view["history"]:
            known = [cell["tile"] or "··" for cell in view["cells"]]
            maps.append(_map("Established", known, [cell["mark"] for cell in view["cells"]]))
        return Columns(maps, padding=(0, 4))


UI = PerryUI()
