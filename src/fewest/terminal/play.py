"""One person plays the computer, from the first move of a match to the last."""

from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any, Protocol

from fewest.core.game import HOUSE, Bot, Game
from fewest.core.guessing import GuessingGame
from fewest.core.match import Match
from fewest.core.options import Given
from fewest.core.refusals import Refusal, Unreadable
from fewest.terminal.guessing import PlainGuessingUI
from fewest.terminal.ui import TerminalUI


@dataclass(frozen=True)
class PlayFlags:
    """What the user asked for on the command line."""

    options: Given
    level: str
    role: str | None
    games: int
    secret: str | None
    seed: int | None
    as_json: bool


class Screen(Protocol):
    def ask(self, match: Match) -> str:
        """Return the user's move, or raise EOFError when they leave."""

    def refuse(self, refusal: Refusal) -> None: ...

    def show_move(self, before: Match, after: Match) -> None: ...

    def show_end(self, match: Match) -> None: ...

    def show_leaving(self) -> None: ...


def play_match(game: Game[Any], ui: TerminalUI | None, bot: Bot, flags: PlayFlags) -> None:
    """Play until the match ends or the user leaves. A guessing game needs no `ui` of its own."""
    if ui is None:
        if not isinstance(game, GuessingGame):
            raise Unreadable(f"{game.title} cannot be played in the terminal.")
        ui = PlainGuessingUI(game)
    seats, user = ui.seating(flags.options, flags.role, flags.secret)
    match = Match.start(game, flags.options, seats, flags.games)
    if match.is_devious and (user == 0 or flags.secret is not None):
        raise Unreadable("The devious hider is the computer, and it holds no secret.")
    if flags.secret is not None:
        match.play(0, flags.secret)  # a bad secret is bad usage, not a move to try again

    screen: Screen
    if flags.as_json:
        from fewest.terminal.script import ScriptScreen

        screen = ScriptScreen(ui, user)
    else:
        from fewest.terminal.person import PersonScreen

        screen = PersonScreen(ui, user, match, flags.level)
    try:
        screen.show_end(_play_out(match, bot, flags, user, screen))
    except (EOFError, KeyboardInterrupt):
        screen.show_leaving()


def _play_out(match: Match, bot: Bot, flags: PlayFlags, user: int, screen: Screen) -> Match:
    random = SystemRandom() if flags.seed is None else Random(flags.seed)
    while not match.is_over:
        seat = user if user in match.to_move else match.to_move[0]
        if seat == HOUSE:
            after = match.play(seat, match.game.house_move(match.state, random))
        elif flags.secret is not None and seat == 0 and match.view(seat)["phase"] == "hide":
            after = match.play(seat, flags.secret)
        elif seat != user:
            after = match.play(seat, bot(match.view(seat), random))
        else:
            try:
                after = match.play(seat, screen.ask(match))
            except Refusal as refusal:
                screen.refuse(refusal)
                continue
        screen.show_move(match, after)
        match = after
    return match
