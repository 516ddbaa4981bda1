"""A challenge to a friend: a secret to seek at any time, and how its sender did on it."""

from dataclasses import dataclass, replace
from datetime import date

from fewest import games
from fewest.core.board import Turn
from fewest.core.guessing import Guessing, GuessingGame, board_options
from fewest.core.messages import tr
from fewest.core.options import Given, Options
from fewest.core.refusals import Illegal
from fewest.play import requests, runs
from fewest.play.players import Player
from fewest.play.table import Table


@dataclass(frozen=True)
class FriendChallenge:
    """It holds a copy of the sender's moves, so that nothing in it leads to their table."""

    sender: Player
    game: str
    options: Options
    secret: str
    moves: tuple[str, ...] = ()
    """There are none if the sender only hid the secret."""
    helped: bool = False
    """Whether the sender had hints, or could take moves back."""

    @property
    def rules(self) -> GuessingGame:
        return games.guessing_game(self.game)

    @property
    def state(self) -> Guessing:
        """The sender's game, played again. It refuses moves that the rules do not allow."""
        state = self.rules.play(self.rules.start(self.options), runs.HIDER, self.secret)
        for move in self.moves:
            state = self.rules.play(state, runs.SEEKER, move)
        return state

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.state.histories[runs.SEEKER]

    @property
    def text(self) -> str:
        """What the sender says to the friend."""
        if not self.moves:
            return tr("I have hidden a secret for you. How few moves do you need?")
        search = self.rules.search(self.state)
        if not search.solved:
            return tr("This one beat me. Can you do better?")
        return games.find(self.game).sharing.boast(search.moves)


def from_secret(sender: Player, game: str, options: Given, secret: str) -> FriendChallenge:
    rules = games.guessing_game(game)
    settled = board_options(rules, rules.settle(options))
    secret = rules.board(rules.settle(settled)).read_secret(secret)
    return FriendChallenge(sender, rules.id, settled, secret)


def from_table(table: Table, sender: Player, number: int | None, today: date) -> FriendChallenge:
    """The challenge of a finished game, by default the latest. Its hider sends only the secret."""
    match = table.match
    if not isinstance(match.game, GuessingGame):
        raise Illegal(tr("{game} has no secret to challenge a friend with.", game=match.game.title))
    requests.own_seat(table, sender)
    if table.assignment:
        raise Illegal(tr("The secret of an assignment cannot be sent to a friend."))
    number, state = match.finished_game(number)
    if runs.is_still_secret(table, today):
        raise Illegal(tr("Today’s secret cannot be sent to a friend until midnight UTC."))
    if state.secret is None:
        raise Illegal(tr("This game ended before a secret was hidden."))
    hidden = from_secret(sender, match.game.id, match.options, state.secret)
    seat = next((seat for seat in table.seats_of(sender) if seat in state.seekers), None)
    if seat is None:
        return hidden
    moves = tuple(turn.move for turn in state.histories[seat])
    return replace(hidden, moves=moves, helped=table.practice or (number, seat) in table.hints)
