"""One person plays the computer, from the first move of a match to the last."""

from random import Random

from fewest.core.game import HOUSE, Bot
from fewest.core.match import Match
from fewest.core.refusals import Refusal
from fewest.terminal.person import PersonScreen
from fewest.terminal.script import ScriptScreen


def play_match(
    match: Match, screen: PersonScreen | ScriptScreen, bot: Bot, random: Random, secret: str | None
) -> None:
    """Play until the match ends or the user leaves. Seat 0 always hides `secret`, if given."""
    try:
        while not match.is_over:
            seat = screen.user if screen.user in match.to_move else match.to_move[0]
            if seat == HOUSE:
                after = match.play(seat, match.game.house_move(match.state, random))
            elif secret is not None and seat == 0 and match.view(seat)["phase"] == "hide":
                after = match.play(seat, secret)
            elif seat != screen.user:
                after = match.play(seat, bot(match.view(seat), random))
            else:
                try:
                    after = match.play(seat, screen.ask(match))
                except Refusal as refusal:
                    screen.refuse(refusal)
                    continue
            screen.show_move(match, after)
            match = after
        screen.show_end(match)
    except (EOFError, KeyboardInterrupt):
        screen.show_leaving()
