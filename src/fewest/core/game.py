"""The one protocol through which the terminal, the server and the bots play every game."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from fewest.core.options import Given, Option, Options

State = TypeVar("State")

HOUSE = -1
"""The seat that shuffles and keeps the clock, so that both are stored as moves."""

View = dict[str, Any]
"""What one seat may know, as JSON data. It holds `game`, `options`, `seat` and `phase`."""

Bot = Callable[[View, Random], str]
"""Chooses a move for the seat whose view it is given."""

Effort = Literal["light", "short", "long"]
"""How much computing a piece of work takes, which decides where a server runs it.

Light work takes milliseconds. Short work searches in plain Python, for well under a second. Long
work may use up a time limit, or load a compiled solver.
"""

LEVELS = ("easy", "medium", "hard")


def effort_of(bot: Bot, view: View) -> Effort:
    """What the bot's next move takes. A bot that searches says so with a method `effort(view)`."""
    effort: Callable[[View], Effort] | None = getattr(bot, "effort", None)
    return effort(view) if effort else "light"


class SecretSearch(NamedTuple):
    """Who hides the secret, how many counted moves the seeker has made, and whether it is found."""

    hider: int
    moves: int
    solved: bool


class Game(Protocol[State]):
    """Rules as pure functions over an immutable state. A refused move changes nothing."""

    id: str
    title: str
    summary: str
    options: tuple[Option, ...]

    def settle(self, given: Given, seats: int | None = None) -> Options:
        """Checks the options and adds their defaults. They must suit that many seats."""

    def schedule(self, options: Options, seats: int, games: int) -> Sequence[int]:
        """The seat that leads (hides, or plays first) in each game; unfair lengths are refused."""

    def contenders(self, seats: int) -> Sequence[int]:
        """The seats that can win a match."""

    def start(self, options: Options, seats: int = 2, lead: int = 0) -> State: ...

    def to_move(self, state: State) -> tuple[int, ...]:
        """The seats that the game waits for. It is empty once the game is over."""

    def read(self, state: State, seat: int, text: str) -> str:
        """Checks the text of a move, and returns it in standard notation."""

    def play(self, state: State, seat: int, text: str) -> State: ...

    def withdraw(self, state: State, seats: frozenset[int]) -> State:
        """The game once these seats, if any, have left. A bot plays any that it waits for."""

    def view(self, state: State, seat: int | None) -> View:
        """What the seat may know; None is a spectator."""

    def scores(self, state: State) -> tuple[int, ...]: ...

    def winners(self, state: State) -> tuple[int, ...]:
        """The seats that won this one finished game, whatever the score of the match."""

    def search(self, state: State) -> SecretSearch | None:
        """How the search for the secret stands. It is None in a game that has no hider."""

    def prompt(self, state: State, seat: int) -> Hashable:
        """What the seat's next move responds to. A move is stale once this has changed."""

    def window(self, state: State) -> int | None:
        """The seconds allowed in an open response window: 0 if untimed, None if none is open."""

    def house_move(self, state: State, random: Random) -> str:
        """What the house plays when it is to move, or when the window runs out."""


def leaders(scores: Sequence[int], seats: Iterable[int]) -> tuple[int, ...]:
    """Those of the seats that share the top score."""
    among = tuple(seats)
    top = max(scores[seat] for seat in among)
    return tuple(seat for seat in among if scores[seat] == top)
