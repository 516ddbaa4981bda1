"""The screen of `--json`: a move a line in, a JSON object a line out."""

from dataclasses import dataclass

from fewest.cli.output import print_json
from fewest.cli.terminal.face import Face
from fewest.cli.terminal.reading import read_line
from fewest.core.refusals import Refusal
from fewest.play.match import Match


@dataclass
class ScriptScreen:
    face: Face
    user: int

    def ask(self, match: Match) -> str:
        while not (line := read_line()).strip():
            pass
        return line

    def refuse(self, refusal: Refusal) -> None:
        print_json({"error": str(refusal)})

    def show_move(self, before: Match, after: Match) -> None:
        state = after.states[before.number - 1]
        view, to_move = after.game.view(state, self.user), after.game.to_move(state)
        if line := self.face.script_line(before.view(self.user), view, to_move):
            print_json(line)

    def show_end(self, match: Match) -> None:
        won = self.face.won(match.view(self.user), match.winners)
        print_json({"over": True, "won": won, "scores": match.scores})

    def show_leaving(self) -> None:
        """A script knows that it has stopped."""
