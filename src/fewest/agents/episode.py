"""One game through the product's own rules, with agents in some seats and bots in the rest."""

from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from fewest import games
from fewest.agents.coding import NO_ACTION, Coding, Draft, Mask, Numbers
from fewest.agents.losses import Ledger
from fewest.agents.settings import Settings
from fewest.core.game import HOUSE, View
from fewest.core.guessing import Guessing
from fewest.core.refusals import Unreadable


class Episode:
    """Agents hold every seat but a hider's, or only the first if the `opponent` is a level."""

    def __init__(
        self,
        settings: Settings,
        coding: Coding,
        generator: np.random.Generator,
        secret: str | None = None,
        opponent: str | None = None,
    ) -> None:
        self.settings, self.coding, self._generator = settings, coding, generator
        self._game, self._level = settings.game, opponent or "hard"
        self._seats = int(settings.options.get("players", 2))
        state = self._game.start(settings.options, self._seats)
        choosers = state.seekers if isinstance(state, Guessing) else range(self._seats)
        self.agents = tuple(choosers)[: 1 if opponent else None]
        self.seat = self.agents[0]
        """The agent to move, or the last that did."""
        self.draft: Draft = ()
        self._illegal_in_a_row = 0
        self._refused: set[int] = set()
        self._ledgers = {
            seat: Ledger(settings.coach, seat, settings.seconds, state)
            for seat in self.agents
            if settings.coach
        }
        hides = 0 not in self.agents and self._game.to_move(state) == (0,)
        if secret is not None and not hides:
            raise Unreadable("Nobody hides a secret in this game, so reset cannot set one.")
        if hides and secret is None:
            secret = coding.secret(generator)
        self._go_on(state if secret is None else self._game.play(state, 0, secret))

    @property
    def truncated(self) -> bool:
        return self._illegal_in_a_row >= self.settings.max_illegal

    @property
    def ended(self) -> bool:
        return self.over or self.truncated

    def view(self, seat: int) -> View:
        """A copy of the caller's own."""
        return self._game.view(self.state, seat)

    def observe(self, seat: int) -> Numbers:
        return self.coding.observe(self._seen(seat), self.draft if seat == self.seat else ())

    def mask(self) -> Mask:
        """Once the episode has ended an action is ignored, so any will do."""
        if self.ended:
            return np.ones(len(self.coding.names), np.int8)
        return self.coding.mask(self._seen(self.seat), self.draft)

    def read(self, text: str) -> str:
        return self._game.read(self.state, self.seat, text)

    def act(self, action: object) -> None:
        number = self.coding.read(action)
        if number == NO_ACTION or not self.mask()[number]:
            self.refuse()
        elif move := self.coding.move(self._seen(self.seat), (*self.draft, number)):
            self.play(move)
        else:
            self._note(legal=True)
            self.draft += (number,)

    def play(self, move: str) -> None:
        """Raises a `Refusal`, and changes nothing, if the rules forbid the move."""
        state = self._game.play(self.state, self.seat, move)
        self._note(legal=True)
        self.draft = ()
        self._go_on(state)
        for ledger in self._ledgers.values():
            ledger.enter(self.state)

    def refuse(self) -> None:
        self._note(legal=False)

    def reward(self, seat: int) -> float:
        """For the latest action, whoever took it."""
        if self._illegal_in_a_row and seat == self.seat:
            return -self.settings.illegal_penalty
        return self.coding.reward(self._seen(seat), self._won(seat)) if self.over else 0.0

    def info(self, seat: int) -> dict[str, Any]:
        info = {"illegal": seat in self._refused, "won": self._won(seat)}
        return info | self._ledgers[seat].latest._asdict() if self._ledgers else info

    def _won(self, seat: int) -> bool:
        return self.over and seat in self._game.winners(self.state)

    def _note(self, legal: bool) -> None:
        self._illegal_in_a_row = 0 if legal else self._illegal_in_a_row + 1
        (self._refused.discard if legal else self._refused.add)(self.seat)
        if self._ledgers:
            self._ledgers[self.seat].clear()

    def _seen(self, seat: int) -> View:
        if seat not in self._views:
            self._views[seat] = self.view(seat)
        return self._views[seat]

    def _go_on(self, state: Any) -> None:
        """The house and the bots move until an agent must. Seats respond in turn order."""
        game, seat = self._game, self.seat
        while waiting := game.to_move(state):
            if waiting == (HOUSE,):
                state = game.play(state, HOUSE, game.house_move(state, self._random))
                continue
            seat = next((other for other in waiting if other >= seat), waiting[0])
            if seat in self.agents:
                self.seat = seat
                break
            move = games.bot(game.id, self._level)(game.view(state, seat), self._random)
            state = game.play(state, seat, move)
        self.state, self.over = state, not waiting
        self._views: dict[int, View] = {}

    @cached_property
    def _random(self) -> Random:
        """Made only if needed, so that a plain episode draws its secret and nothing else."""
        return Random(int(self._generator.integers(2**63)))
