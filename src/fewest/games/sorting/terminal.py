"""The Sorting game in the terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from fewest.core.game import View
from fewest.core.messages import tr, translated, trn
from fewest.games.sorting.notation import describe_turn
from fewest.terminal.guessing import GuessingUI


class SortingUI(GuessingUI):
    def example(self, view: View) -> str:
        return "10" + "".join(str(value) for value in range(len(view["columns"]) - 1, 1, -1))

    def help(self, view: View) -> str:
        columns = view["columns"]
        return tr(
            "The values 0 to {highest} are hidden in columns A to {last}.\n"
            "Type two letters, such as AB, to ask which is bigger. It costs a point.\n"
            "When you know them, state all the values from A on, such as {example}.\n"
            "A wrong statement scores −1.",
            highest=len(columns) - 1,
            last=columns[-1],
            example=self.example(view),
        )

    def seek_prompt(self, view: View) -> str:
        return trn(
            "Ask, or state the values for {count} point",
            "Ask, or state the values for {count} points",
            view["worth"],
        )

    def effort(self, view: View) -> str:
        return trn("{count} question", "{count} questions", view["questions"])

    def board(self, view: View, names: Sequence[str]) -> RenderableType:
        values = view["secret"] or "?" * len(view["columns"])
        fives, ones = divmod(view["questions"], 5)
        lines = [
            Text("      ")
            + Text(" ").join(Text(f" {c} ", "bold reverse") for c in view["columns"]),
            Text("      " + " ".join(f" {value} " for value in values), "bold"),
        ]
        if view["history"]:
            lines += [
                Text(),
                Text(translated(tr("Tally")) + " ", "dim")
                + Text("||||/ " * fives + "|" * ones, "not dim"),
            ]
        for number, turn in enumerate(view["history"], 1):
            said = translated(describe_turn(**turn))
            lines.append(Text.assemble((f"{number:>4}  ", "dim"), (said, "cyan")))
        return Text("\n").join(lines)


UI = SortingUI()
