"""One person against the computer, from the first move of a match to the last."""

from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Protocol

from fewest import games
from fewest.core.game import HOUSE
from fewest.core.match import Match
from fewest.core.options import Given
from fewest.core.refusals import Refusal, Unreadable
from fewest.terminal.face import Face


@dataclass(frozen=True)
class Terms:
    game: str
    options: Given
    level: str
    role: str | None
    games: int
    secret: str | None
    seed: int | None


class Screen(Protocol):
    def ask(self, match: Match) -> str:
        """The user's move. Raises EOFError when they leave."""

    def refuse(self, refusal: Refusal) -> None: ...

    def show_move(self, before: Match, after: Match) -> None: ...

    def show_end(self, match: Match) -> None: ...

    def show_leaving(self) -> None: ...


def sit(terms: Terms, as_json: bool) -> None:
    game = games.game(terms.game)
    face: Face = games.module(game.id, "terminal").FACE
    seats, user = face.seating(terms.options, terms.role, terms.secret)
    match = Match.start(game, terms.options, seats, terms.games)
    games.check_level(terms.level)
    if match.is_devious and (user == 0 or terms.secret is not None):
        raise Unreadable("The devious hider is the computer, and it holds no secret.")
    if terms.secret is not None:
        match.play(0, terms.secret)  # a bad secret is bad usage, not a move to try again

    screen: Screen
    if as_json:
        from fewest.terminal.script import ScriptScreen

        screen = ScriptScreen(face, user)
    else:
        from fewest.terminal.person import PersonScreen

        screen = PersonScreen(face, user, match, terms.level)
    try:
        screen.show_end(_play_out(match, terms, user, screen))
    except (EOFError, KeyboardInterrupt):
        screen.show_leaving()


def _play_out(match: Match, terms: Terms, user: int, screen: Screen) -> Match:
    random = SystemRandom() if terms.seed is None else Random(terms.seed)
    while not match.is_over:
        seat = user if user in match.to_move else match.to_move[0]
        if seat == HOUSE:
            after = match.play(seat, match.game.house_move(match.state, random))
        elif terms.secret is not None and seat == 0 and match.view(seat)["phase"] == "hide":
            after = match.play(seat, terms.secret)
        elif seat != user:
            after = match.play(seat, games.bot(terms.game, terms.level)(match.view(seat), random))
        else:
            try:
                after = match.play(seat, screen.ask(match))
            except Refusal as refusal:
                screen.refuse(refusal)
                continue
        screen.show_move(match, after)
        match = after
    return match
