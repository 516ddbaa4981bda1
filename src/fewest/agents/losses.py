"""Keeps track of what an agent's moves lost against best play."""

from typing import Any

from fewest.coach.protocol import Coach, Loss


class Ledger:
    """Asks the coach what one seat lost, each time that the game moves on."""

    def __init__(self, coach: Coach, seat: int, seconds: float, start: Any) -> None:
        self._coach, self._seat, self._seconds, self._state = coach, seat, seconds, start
        self.latest = Loss()
        """What the seat has lost since it last acted."""

    def clear(self) -> None:
        self.latest = Loss()

    def enter(self, state: Any) -> None:
        """Grades what has happened since the last entry."""
        loss, exact = self._coach.loss(self._state, state, self._seat, self._seconds)
        self.latest, self._state = Loss(self.latest.loss + loss, exact), state
