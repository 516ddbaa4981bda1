"""Master Perry in the terminal."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from fewest.core.game import View
from fewest.core.messages import any_of, joined, tr, translated
from fewest.games.perry.notation import MASTER, NOTHING, PERRY, ROW, marks, tiles, write
from fewest.terminal.guessing import GuessingUI

_STYLES = {MASTER: "black on green", PERRY: "black on yellow", NOTHING: ""}


def _map(title: str, cells: Sequence[object], said: Sequence[str]) -> Text:
    drawn = [
        Text(f" {cell}{mark.replace(NOTHING, ' ')}", _STYLES[mark])
        for cell, mark in zip(cells, said, strict=True)
    ]
    rows = [Text(" ").join(drawn[start : start + ROW]) for start in range(0, len(drawn), ROW)]
    return Text("\n").join([Text(f" {translated(title)}", "bold"), *rows, Text()])


class PerryUI(GuessingUI):
    def example(self, view: View) -> str:
        return write(f"{kind}n" for kind in view["tiles"])

    def help(self, view: View) -> str:
        text = tr(
            "Twelve tiles lie in three rows: three each with 1, 2, 3 and 4 strokes.\n"
            "Each is turned {ways}.\n"
            "Type strokes and turn for each cell, such as {example}.\n"
            "M (Master) is the right tile, rightly turned; it stays, so just type a dot.\n"
            "P (Perry) is the right tile turned another way; it stays, and you may turn it.\n"
            "An answer has M, P or - for each cell: ---P/-M-M/MP--.",
            ways=any_of(view["orientations"]),
            example=self.example(view),
        )
        if len(view["orientations"]) == 4 and view["guesses"] <= 6:
            warning = tr(
                "On this board even perfect play loses some games.\n"
                "With --orientations 2 and six guesses, skill always wins."
            )
            return joined([text, warning], "\n")
        return text

    def seek_prompt(self, view: View) -> str:
        return tr(
            "Guess {number} of {limit}", number=len(view["history"]) + 1, limit=view["guesses"]
        )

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
            _map(tr("Guess {number}", number=number), tiles(turn["move"]), marks(turn["answer"]))
            for number, turn in enumerate(view["history"], 1)
        ]
        if view["pending"]:
            maps.append(_map(tr("To answer"), tiles(view["pending"]), unmarked))
        if view["secret"]:
            maps.append(_map(tr("Secret"), tiles(view["secret"]), unmarked))
        elif view["history"]:
            known = [cell["tile"] or "··" for cell in view["cells"]]
            maps.append(_map(tr("Established"), known, [cell["mark"] for cell in view["cells"]]))
        return Columns(maps, padding=(0, 4))


UI = PerryUI()
