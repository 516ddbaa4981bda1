"""Where every card of a game of SortingCasino lies."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from fewest.core.options import Options
from fewest.games.casino.cards import CARDS, holds

Cards = tuple[str, ...]
Item = TypeVar("Item")

SWEEP_POINTS = 3
ARGUING_SECONDS = 60
"""Where windows are timed, each of the two answers in an argument has at least this long."""


class Taking(NamedTuple):
    """A capture or a claim. `number` is its place in the log."""

    number: int
    seat: int
    verb: str
    cards: Cards
    sweep: bool = False
    disputed: bool = False


class Won(NamedTuple):
    """A card in a victory pile, with the taking that won it, which may yet be disputed."""

    card: str
    taking: int


class Argument(NamedTuple):
    """A dispute that is not settled yet. `insisted` says whether the taker has stood by it."""

    taking: Taking
    disputer: int
    insisted: bool = False

    @property
    def waits_for(self) -> int:
        return self.disputer if self.insisted else self.taking.seat


class Verdict(NamedTuple):
    """How a dispute ended. `conceded` is the seat that gave way, or None if the referee ruled."""

    taking: Taking
    played: str
    upheld: bool
    returned: Cards
    paid: str | None
    disputer: int
    conceded: int | None

    @property
    def voids_sweep(self) -> bool:
        return self.taking.sweep and bool(self.returned)


class Event(NamedTuple):
    """A move as everyone at the table saw it."""

    seat: int
    move: str
    sweep: bool = False
    verdict: Verdict | None = None
    argument: Argument | None = None
    """The argument that this move began."""


@dataclass(frozen=True)
class Window:
    """The responses to one played card."""

    played: str
    claimable: Cards
    takings: tuple[Taking, ...]
    waiting: tuple[int, ...]
    argument: Argument | None = None
    """While there is one, all other responses wait."""


@dataclass(frozen=True)
class Casino:
    """One game. Stacks list their top card first, and victory piles their newest card last."""

    options: Options
    lead: int
    turn: int
    hands: tuple[Cards, ...]
    piles: tuple[tuple[Won, ...], ...]
    sweeps: tuple[int, ...]
    phase: str = "deal"
    dealt: Cards = ()
    blue: Cards = ()
    red: Cards = ()
    table: Cards = ()
    window: Window | None = None
    log: tuple[Event, ...] = ()
    exits: tuple[tuple[int, int], ...] = ()
    """Each seat that has left, with the length of the log at that time. A bot plays on for it."""

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def scores(self) -> tuple[int, ...]:
        won = zip(self.piles, self.sweeps, strict=True)
        return tuple(len(pile) + SWEEP_POINTS * sweeps for pile, sweeps in won)

    @property
    def argument(self) -> Argument | None:
        return self.window.argument if self.window else None

    @property
    def seconds(self) -> int:
        """How long a window lasts: twice as long while there is a fresh ruling to read."""
        if self.argument and self.options["window"]:
            return max(int(self.options["window"]), ARGUING_SECONDS)
        plays = 0
        for event in reversed(self.log):
            plays += event.move.startswith(("capture", "place"))
            if event.verdict or plays == 2:
                return int(self.options["window"]) * (2 if event.verdict else 1)
        return int(self.options["window"])

    def others(self, seat: int) -> tuple[int, ...]:
        """The other seats in turn order."""
        return tuple((seat + step) % self.seats for step in range(1, self.seats))


def pairing(one: str, other: str) -> tuple[str, str]:
    """A blue and a red card as (algorithm, special)."""
    return (one, other) if CARDS[one].colour == "blue" else (other, one)


def opposite(played: str, cards: Iterable[str]) -> Cards:
    """The cards that the played one could be said to take, rightly or not."""
    return tuple(card for card in cards if CARDS[card].colour != CARDS[played].colour)


def captures(played: str, cards: Iterable[str]) -> Cards:
    """The cards that the played one really takes."""
    return tuple(card for card in opposite(played, cards) if holds(*pairing(played, card)))


def without(items: tuple[Item, ...], taken: Iterable[Item]) -> tuple[Item, ...]:
    """The cards that are left once one copy of each removed card is taken out."""
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return tuple(left)


def put(items: tuple[Item, ...], place: int, item: Item) -> tuple[Item, ...]:
    return (*items[:place], item, *items[place + 1 :])
