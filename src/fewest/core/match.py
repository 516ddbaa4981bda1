"""An agreed number of games, all played out, with a running score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from fewest.core.game import Game, View, leaders
from fewest.core.limits import MATCH_GAMES
from fewest.core.messages import tr
from fewest.core.options import Given, Options
from fewest.core.refusals import Illegal, Unreadable


@dataclass(frozen=True)
class Match:
    """`states` holds each game begun so far. The next game starts as soon as one ends."""

    game: Game[Any]
    options: Options
    seats: int
    leads: Sequence[int]
    states: tuple[Any, ...]
    moves: int = 0
    """How many moves have been made in the current game."""
    out: frozenset[int] = frozenset()

    @classmethod
    def start(cls, game: Game[Any], given: Given, seats: int = 2, games: int = 1) -> "Match":
        options = game.settle(given, seats)
        if not 1 <= games <= MATCH_GAMES:
            raise Unreadable(
                tr(
                    "games must be from 1 to {most}, not {games}.",
                    most=str(MATCH_GAMES),
                    games=str(games),
                )
            )
        leads = tuple(game.schedule(options, seats, games))
        return cls(game, options, seats, leads, (game.start(options, seats, leads[0]),))

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def games(self) -> int:
        return len(self.leads)

    @property
    def is_devious(self) -> bool:
        """Whether the hider holds no secret, so that there is none to commit to."""
        return bool(self.options.get("devious"))

    @property
    def is_race(self) -> bool:
        return len(self.game.contenders(self.seats)) < self.seats

    @property
    def number(self) -> int:
        """The number of the current game, counted from 1."""
        return len(self.states)

    @cached_property
    def to_move(self) -> tuple[int, ...]:
        return self.game.to_move(self.state)

    @property
    def is_over(self) -> bool:
        return not self.to_move

    @property
    def finished(self) -> tuple[Any, ...]:
        return self.states if self.is_over else self.states[:-1]

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*map(self.game.scores, self.states), strict=True)))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: several in a draw, and none before the end or in an unsolved race."""
        if not self.is_over:
            return ()
        if self.games == 1 and (won := set(self.game.winners(self.state)) - self.out):
            return tuple(sorted(won))
        staying = [seat for seat in self.game.contenders(self.seats) if seat not in self.out]
        if self.is_race:
            staying = [seat for seat in staying if self.scores[seat] > 0]
        return leaders(self.scores, staying) if staying else ()

    def finished_game(self, number: int | None = None) -> tuple[int, Any]:
        """A game's number and last state; by default the latest to have ended."""
        done = len(self.finished)
        if not done:
            raise Illegal(tr("No game is over at this table yet."))
        if number is not None and not 1 <= number <= done:
            raise Unreadable(
                tr(
                    "Game {number} is not one of the {done} finished at this table.",
                    number=str(number),
                    done=str(done),
                )
            )
        return number or done, self.finished[(number or done) - 1]

    def view(self, seat: int | None) -> View:
        return self.game.view(self.state, seat)

    def play(self, seat: int, text: str) -> "Match":
        return self._reaching(self.game.play(self.state, seat, text), self.moves + 1, self.out)

    def withdraw(self, seat: int) -> "Match":
        """Takes the seat out of the running. The match ends unless the others can play on."""
        out = self.out | {seat}
        return self._reaching(self.game.withdraw(self.state, out), self.moves, out)

    def _reaching(self, state: Any, moves: int, out: frozenset[int]) -> "Match":
        game, states = self.game, (*self.states[:-1], state)
        if len(states) < self.games and not game.to_move(state):
            start = game.start(self.options, self.seats, self.leads[len(states)])
            if game.to_move(following := game.withdraw(start, out)):
                states, moves = (*states, following), 0
        return replace(self, states=states, moves=moves, out=out)
