"""The screen for a person: boards in colour, and help at the prompt."""

import sys
from contextlib import suppress

from rich.console import Console, RenderableType
from rich.table import Table

from fewest.core.game import View
from fewest.core.match import Match
from fewest.core.messages import all_of, tr, translated, trc
from fewest.core.refusals import Refusal
from fewest.terminal.output import printable, read_line
from fewest.terminal.ui import TerminalUI

# Translators: one word in lower case. The English word works too.
_HELP, _QUIT = trc("typed at a prompt", "help"), trc("typed at a prompt", "quit")
_COMMANDS = tr("Type {help} for this text, or {quit} to leave.", help=_HELP, quit=_QUIT)


def _heading(match: Match, level: str) -> str:
    game = match.game.title
    if match.is_devious:
        return tr(
            "{game}, against the devious hider, which holds no secret and gives the least "
            "helpful true answer",
            game=game,
        )
    return {
        "easy": tr("{game}, against the easy computer", game=game),
        "medium": tr("{game}, against the medium computer", game=game),
        "hard": tr("{game}, against the hard computer", game=game),
    }[level]


def _name(seat: int, user: int, seats: int) -> str:
    if seat == user:
        return tr("You")
    return tr("Computer") if seats == 2 else tr("Computer {number}", number=seat)


class PersonScreen:
    def __init__(self, ui: TerminalUI, user: int, match: Match, level: str) -> None:
        self.ui, self.user = ui, user
        self.console = Console(markup=False, highlight=False, emoji=False)
        self.names = translated([_name(seat, user, match.seats) for seat in range(match.seats)])
        self.drawn: View | None = None
        self.say(_heading(match, level), "bold")
        self.show_help(match.view(user))
        self.announce(match)

    def say(self, shown: RenderableType = "", style: str | None = None) -> None:
        self.console.print(translated(shown), style=style)

    def show_help(self, view: View) -> None:
        self.say(self.ui.help(view))
        self.say(_COMMANDS)

    def announce(self, match: Match) -> None:
        if match.games > 1:
            heading = tr("Game {number} of {games}", number=match.number, games=match.games)
            self.say()
            self.say(heading, "bold underline")

    def draw(self, view: View) -> None:
        if view != self.drawn:
            self.drawn = view
            self.console.print("", translated(self.ui.board(view, self.names)), "", sep="\n")

    def ask(self, match: Match) -> str:
        """Return the user's move, or raise EOFError when they leave."""
        view = match.view(self.user)
        if forced := self.ui.forced_move(view):
            return forced
        self.draw(view)
        while True:
            typed = self.read(f"{translated(self.ui.prompt(view))} > ")
            command = typed.strip().lower()
            if command in ("quit", "exit", "q", translated(_QUIT)):
                raise EOFError
            if command in ("help", "?", translated(_HELP)):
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
        self.say(printable(refusal.message), "red")

    def show_move(self, before: Match, after: Match) -> None:
        state = after.states[before.number - 1]
        view = after.game.view(state, self.user)
        if last_move := self.ui.last_move(view, self.names):
            self.say(last_move)
        if after.game.to_move(state):
            return
        self.draw(view)
        self.say(self.ui.outcome(view, self.names), "bold")
        self.say(self.score_sheet(after))
        if not after.is_over:
            self.announce(after)

    def score_sheet(self, match: Match) -> Table:
        sheet = Table("", box=None, show_footer=match.games > 1)
        sheet.columns[0].footer = translated(tr("Total"))
        for name, total in zip(self.names, match.scores, strict=True):
            sheet.add_column(name, str(total), justify="right")
        for number, state in enumerate(match.finished, 1):
            label = tr("Game {number}", number=number) if match.games > 1 else tr("Points")
            sheet.add_row(translated(label), *map(str, match.game.scores(state)))
        return sheet

    def show_end(self, match: Match) -> None:
        winners = [self.names[seat] for seat in match.winners]
        has_won = self.user in match.winners
        if len(winners) > 1:
            # Translators: the list may start with "You".
            verdict = tr("A draw: {names} share the win.", names=all_of(winners))
        else:
            verdict = tr("You win!") if has_won else tr("{name} wins.", name=winners[0])
        self.say(verdict, "bold green" if has_won else "bold")

    def show_leaving(self) -> None:
        self.say()
        self.say(tr("Thanks for playing."))
