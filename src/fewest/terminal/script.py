"""The screen for `--json`, which reads a move from each line and prints a JSON object for each."""

from dataclasses import dataclass

from fewest.core.match import Match
from fewest.core.refusals import Refusal
from fewest.terminal.output import print_json, read_line
from fewest.terminal.ui import TerminalUI


@dataclass
class ScriptScreen:
    ui: TerminalUI
    user: int

    def ask(self, match: Match) -> str:
        while not (line := read_line()).strip():
            pass
        return line

    def refuse(self, refusal: Refusal) -> None:
        print_json({"error": refusal.message})

    def show_move(self, before: Match, after: Match) -> None:
        state = after.states[before.number - 1]
        view, to_move = after.game.view(state, self.user), after.game.to_move(state)
        if line := self.ui.script_line(before.view(self.user), view, to_move):
            print_json(line)

    def show_end(self, match: Match) -> None:
        won = self.ui.won(match.view(self.user), match.winners)
        print_json({"over": True, "won": won, "scores": match.scores})

    def show_leaving(self) -> None:
        """Print nothing, since the script itself closed the input."""
