"""What a caller may choose about a class list, and what the reader gives back."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from fewest.core.refusals import Unreadable, quoted


@dataclass(frozen=True)
class Choices:
    """Overrides for the reader's guesses. Columns count from 1, and team column 0 means none."""

    encoding: str | None = None
    name_columns: Sequence[int] = ()
    team_column: int | None = None
    rows: Collection[str] | None = None
    """The ids of the preview's rows to take. Giving them settles every doubt."""


def read_columns(text: str | None) -> list[int]:
    """Reads column numbers that are written as in "2,1"."""
    if text is not None and not re.fullmatch(r" *[0-9]{1,4}( *, *[0-9]{1,4}){0,7} *", text):
        raise Unreadable(f"Name columns are up to 8 numbers, such as 2,1, not {quoted(text)}.")
    return [int(number) for number in text.split(",")] if text else []


class Ambiguous(Unreadable):
    """A doubt about the list. `settled_by` names the fields of `Choices` that would settle it."""

    def __init__(self, cause: str, fix: str, *settled_by: str) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause, self.settled_by = cause, settled_by


@dataclass(frozen=True)
class Listed:
    name: str
    team: str | None = None


@dataclass(frozen=True)
class Roster:
    """The players in the list's order, and sentences that say how the list was read."""

    players: tuple[Listed, ...]
    notes: tuple[str, ...] = ()


@dataclass
class ListedRow:
    """A row of the list, or one person of a row that holds several."""

    id: str
    text: str
    name: str
    team: str | None
    reason: str | None = None
    """Why the row is not a player, as in "is a total". It is None for a player."""
    problem: str | None = None
    """Why the row cannot be taken even if the caller asks for it."""


@dataclass(frozen=True)
class Preview:
    """The best reading of a list, with all that is needed to correct it."""

    roster: Roster
    rows: Sequence[ListedRow]
    doubts: Sequence[Ambiguous]
    columns: Sequence[str]
    """Each column's heading, or its first value where it has no heading."""
    used: Choices
    """What was chosen or guessed. The columns are unset where the list is laid out by team."""

    def settled(self) -> Roster:
        """Returns the roster, or raises the first doubt about it."""
        if self.doubts:
            raise self.doubts[0]
        return self.roster
