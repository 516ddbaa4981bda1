"""The screen for a person: boards in colour, and help at the prompt."""

import sys
from contextlib import suppress

from rich.console import Console
from rich.table import Table

from fewest.core.game import View
from fewest.core.match import Match
from fewest.core.options import either
from fewest.core.refusals import Refusal
from fewest.terminal.output import printable, read_line
from fewest.terminal.ui import TerminalUI

_COMMANDS = "Type help for this text, or quit to leave."
_DEVIOUS = "the devious hider, which holds no secret and gives the least helpful true answer"


class PersonScreen:
    def __init__(self, ui: TerminalUI, user: int, match: Match, level: str) -> None:
        self.ui, self.user = ui, user
        self.console = Console(markup=False, highlight=False, emoji=False)
        self.names = [
            "You" if seat == user else "Computer" if match.seats == 2 else f"Computer {seat}"
            for seat in range(match.seats)
        ]
        self.drawn: View | None = None
        rival = _DEVIOUS if match.is_devious else f"the {level} computer"
        self.console.print(f"{match.game.title}, against {rival}", style="bold")
        self.show_help(match.view(user))
        self.announce(match)

    def show_help(self, view: View) -> None:
        self.console.print(f"{self.ui.help(view)}\n{_COMMANDS}")

    def announce(self, match: Match) -> None:
        if match.games > 1:
            self.console.print(f"\nGame {match.number} of {match.games}", style="bold underline")

    def draw(self, view: View) -> None:
        if view != self.drawn:
            self.drawn = view
            self.console.print("", self.ui.board(view, self.names), "", sep="\n")

    def ask(self, match: Match) -> str:
        """Return the user's move, or raise EOFError when they leave."""
        view = match.view(self.user)
        if forced := self.ui.forced_move(view):
            return forced
        self.draw(view)
        while True:
            typed = self.read(f"{self.ui.prompt(view)} > ")
            command = typed.strip().lower()
            if command in ("quit", "exit", "q"):
                raise EOFError
            if command in ("help", "?"):
                self.show_help(view)
            elif move := self.ui.expand(view, typed).strip():
                return move

    def read(self, prompt: str) -> str:
        if sys.stdin and sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (gives input() line editing and history)
            return input(prompt)
        print(prompt, end="", flush=True)
        line = read_line()
        print(printable(line[:100]))
        return line

    def refuse(self, refusal: Refusal) -> None:
        self.console.print(printable(str(refusal)), style="red")

    def show_move(self, before: Match, after: Match) -> None:
        state = after.states[before.number - 1]
        view = after.game.view(state, self.user)
        if last_move := self.ui.last_move(view, self.names):
            self.console.print(last_move)
        if after.game.to_move(state):
            return
        self.draw(view)
        self.console.print(self.ui.outcome(view, self.names), style="bold")
        self.console.print(self.score_sheet(after))
        if not after.is_over:
            self.announce(after)

    def score_sheet(self, match: Match) -> Table:
        sheet = Table("", box=None, show_footer=match.games > 1)
        sheet.columns[0].footer = "Total"
        for name, total in zip(self.names, match.scores, strict=True):
            sheet.add_column(name, str(total), justify="right")
        for number, state in enumerate(match.finished, 1):
            label = f"Game {number}" if match.games > 1 else "Points"
            sheet.add_row(label, *map(str, match.game.scores(state)))
        return sheet

    def show_end(self, match: Match) -> None:
        winners = [self.names[seat] for seat in match.winners]
        if len(winners) > 1:
            verdict = f"A draw: {either(winners, 'and')} share the win."
        else:
            verdict = "You win!" if winners == ["You"] else f"{winners[0]} wins."
        self.console.print(verdict, style="bold green" if "You" in winners else "bold")

    def show_leaving(self) -> None:
        self.console.print("\nThanks for playing.")
