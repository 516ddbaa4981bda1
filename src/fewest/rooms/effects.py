"""What a change to a room does outside it. The store carries these out in the same transaction."""

from dataclasses import dataclass
from typing import Literal

from fewest.play.table import Table
from fewest.rooms.events import ChallengeMark


@dataclass(frozen=True)
class CreateTable:
    table: Table
    secret: str | None = None


@dataclass(frozen=True)
class ForfeitSeats:
    table: str
    seats: tuple[int, ...]


@dataclass(frozen=True)
class StopTable:
    table: str


@dataclass(frozen=True)
class AwardPoints:
    players: tuple[str, ...]
    points: int


@dataclass(frozen=True)
class ChargePoints:
    """A negative price is a refund."""

    player: str
    price: int


@dataclass(frozen=True)
class TransferPoints:
    giver: str
    heir: str


@dataclass(frozen=True)
class CopyProgress:
    """Lets the heir go on with a puzzle or lesson from the mark that the giver has reached."""

    giver: str
    heir: str
    kind: Literal["puzzle", "lesson"]
    subject: str
    mark: ChallengeMark


Effect = (
    CreateTable
    | ForfeitSeats
    | StopTable
    | AwardPoints
    | ChargePoints
    | TransferPoints
    | CopyProgress
)
