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
    """Takes the price from the player's points. A negative price is a refund."""

    player: str
    price: int


@dataclass(frozen=True)
class TransferPoints:
    """Moves the unspent points that were earned in this room to a member's new phone."""

    giver: str
    heir: str


@dataclass(frozen=True)
class CopyProgress:
    """Lets a member's new phone (`heir`) go on from the mark that the old one (`giver`) reached.

    Puzzles and lessons are stored for each player, but a challenge's mark belongs to the member.
    """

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
