"""One game, played by the ordinary rules, with agents in some seats and bots in the rest."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from fewest.agents.encoding import NO_ACTION, Draft, Encoding, IntArray, Mask
from fewest.agents.settings import EnvSettings
from fewest.coach.protocol import Loss
from fewest.core.board import Turn
from fewest.core.game import HOUSE, View
from fewest.core.guessing import Guessing
from fewest.core.refusals import Illegal, Unreadable


class Episode:
    """Agents hold every seat except a hider's.

    If `opponent` names a level, one agent holds the first of those seats and bots hold the others.
    A guessing game may start after a `history` of turns, which the caller has checked.
    """

    def __init__(
        self,
        settings: EnvSettings,
        encoding: Encoding,
        generator: np.random.Generator,
        secret: str | None = None,
        opponent: str | None = None,
        history: tuple[Turn, ...] = (),
    ) -> None:
        self.settings, self.encoding, self._generator = settings, encoding, generator
        self._game, self._level = settings.game, opponent or "hard"
        state = self._game.start(settings.options, encoding.seats)
        choosers = state.seekers if isinstance(state, Guessing) else range(encoding.seats)
        self.agents = tuple(choosers)[: 1 if opponent else None]
        self.seat = self.agents[0]
        """The seat of the agent to move or, once the game is over, of the last one that moved."""
        self.draft: Draft = ()
        self._illegal_in_a_row = 0
        self._refused: set[int] = set()
        self._coach = settings.manifest.coach if settings.loss else None
        self._losses = dict.fromkeys(self.agents, Loss())
        """What each agent has lost against best play since it last acted."""
        hides = 0 not in self.agents and self._game.to_move(state) == (0,)
        if secret is not None and not hides:
            raise Unreadable("Nobody hides a secret in this game, so reset cannot set one.")
        if history:
            state = self._after(state, history, secret, hides)
        elif hides:
            secret = encoding.secret(generator) if secret is None else secret
            state = state if secret is None else self._game.play(state, 0, secret)
        self._graded_state = state
        self._advance(state)

    def _after(
        self, start: Guessing, history: tuple[Turn, ...], secret: str | None, hides: bool
    ) -> Guessing:
        board = start.board
        if secret is None:
            secret = self.settings.parts.fitting_secret(board, history, self._random)
            if secret is None:
                raise Illegal("No secret gives the answers of this history.")
        elif not board.fits(secret := board.read_secret(secret), history):
            raise Illegal(f"The secret {secret} does not give the answers of this history.")
        return replace(start, secret=secret if hides else None, histories=((), history))

    @property
    def truncated(self) -> bool:
        return self._illegal_in_a_row >= self.settings.max_illegal

    @property
    def ended(self) -> bool:
        return self.over or self.truncated

    def view(self, seat: int) -> View:
        """Return a new view, which the caller is free to change."""
        return self._game.view(self.state, seat)

    def observe(self, seat: int) -> IntArray:
        return self.encoding.observe(
            self._cached_view(seat), self.draft if seat == self.seat else ()
        )

    def mask(self) -> Mask:
        """Mark the legal actions. After the end all are allowed, because all are ignored."""
        if self.ended:
            return np.ones(len(self.encoding.names), np.int8)
        return self.encoding.mask(self._cached_view(self.seat), self.draft)

    def read(self, text: str) -> str:
        return self._game.read(self.state, self.seat, text)

    def act(self, action: object) -> None:
        number = self.encoding.read(action)
        if number == NO_ACTION or not self.mask()[number]:
            self.refuse()
        elif move := self.encoding.move(self._cached_view(self.seat), (*self.draft, number)):
            self.play(move)
        else:
            self._record_action(legal=True)
            self.draft += (number,)

    def play(self, move: str) -> None:
        """Play a whole move. If the rules forbid it, raise a `Refusal` and change nothing."""
        state = self._game.play(self.state, self.seat, move)
        self._record_action(legal=True)
        self.draft = ()
        self._advance(state)
        if self._coach:
            for seat, earlier in self._losses.items():
                new = self._coach.loss(self._graded_state, self.state, seat, self.settings.seconds)
                self._losses[seat] = Loss(earlier.loss + new.loss, new.exact)
            self._graded_state = self.state

    def refuse(self) -> None:
        """Count an illegal action against the agent to move."""
        self._record_action(legal=False)

    def reward(self, seat: int) -> float:
        """Return this seat's reward for the latest action, whichever agent took it."""
        if self._illegal_in_a_row and seat == self.seat:
            return -self.settings.illegal_penalty
        return self.encoding.reward(self._cached_view(seat), self._won(seat)) if self.over else 0.0

    def info(self, seat: int) -> dict[str, Any]:
        info = {"illegal": seat in self._refused, "won": self._won(seat)}
        return info | self._losses[seat]._asdict() if self._coach else info

    def _won(self, seat: int) -> bool:
        return self.over and seat in self._game.winners(self.state)

    def _record_action(self, legal: bool) -> None:
        self._illegal_in_a_row = 0 if legal else self._illegal_in_a_row + 1
        (self._refused.discard if legal else self._refused.add)(self.seat)
        self._losses[self.seat] = Loss()

    def _cached_view(self, seat: int) -> View:
        if seat not in self._views:
            self._views[seat] = self.view(seat)
        return self._views[seat]

    def _advance(self, state: Any) -> None:
        """Let the house and the bots move until an agent must. Seats respond in turn order."""
        game, seat = self._game, self.seat
        while waiting := game.to_move(state):
            if waiting == (HOUSE,):
                state = game.play(state, HOUSE, game.house_move(state, self._random))
                continue
            seat = next((other for other in waiting if other >= seat), waiting[0])
            if seat in self.agents:
                self.seat = seat
                break
            bot = self.settings.manifest.bots[self._level]
            state = game.play(state, seat, bot(game.view(state, seat), self._random))
        self.state, self.over = state, not waiting
        self._views: dict[int, View] = {}

    @cached_property
    def _random(self) -> Random:
        """The bots' generator is made late, so that an episode without bots draws only a secret."""
        return Random(int(self._generator.integers(2**63)))
