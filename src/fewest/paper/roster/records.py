"""What a caller may choose about a class list, the grid that it becomes, and what is returned."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from fewest.core.messages import joined, tr
from fewest.core.refusals import Unreadable, quoted
from fewest.paper.roster.reasons import Omission

ROWS, COLUMNS = 1_000, 256

# Web pages and word processors leave these in text that is copied from them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff]")


@dataclass(frozen=True)
class Choices:
    """Overrides for the reader's guesses. Columns count from 1, and team column 0 means none."""

    encoding: str | None = None
    name_columns: Sequence[int] = ()
    team_column: int | None = None
    rows: Collection[str] | None = None  # The ids of the rows to take. They settle every doubt.


def read_columns(text: str | None) -> list[int]:
    """Reads column numbers that are written as in "2,1"."""
    if text is not None and not re.fullmatch(r" *[0-9]{1,4}( *, *[0-9]{1,4}){0,7} *", text):
        raise Unreadable(
            tr("Name columns are up to 8 numbers, such as 2,1, not {text}.", text=quoted(text))
        )
    return [int(number) for number in text.split(",")] if text else []


class Ambiguous(Unreadable):
    """A doubt about the list. `settled_by` names the fields of `Choices` that would settle it."""

    def __init__(self, cause: str, fix: str, *settled_by: str) -> None:
        super().__init__(joined([cause, fix]))
        self.cause, self.settled_by = cause, settled_by


class Row:
    """A line of text or a row of a workbook, with the number that the list's owner sees."""

    def __init__(self, number: int, cells: Sequence[str], unit: str = "line") -> None:
        self.number, self.unit = number, unit
        self.cells = [cell and _INVISIBLE.sub("", cell).strip() for cell in cells[:COLUMNS]]
        self.filled = [cell for cell in self.cells if cell]
        self.text = " ".join(", ".join(self.filled)[:200].split())

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def label(self) -> str:
        values = {"number": str(self.number), "text": quoted(self.text, 60)}
        if self.unit == "line":
            # Translators: this is {row}, the subject of the sentences about a class list.
            return tr("Line {number} ({text})", **values)
        # Translators: this is {row}, the subject of the sentences about a class list.
        return tr("Row {number} ({text})", **values)


def filled_rows(numbered: Iterable[tuple[int, Sequence[str]]], unit: str = "line") -> list[Row]:
    """Returns the rows that are not empty, and refuses too many rows or columns."""
    rows: list[Row] = []
    fix = tr("Keep only the names and the teams of the people who will play.")
    for number, cells in numbered:
        if "".join(cells[COLUMNS:]).strip():
            cause = tr(
                "Row {number} has more than {most} columns.", number=str(number), most=COLUMNS
            )
            raise Unreadable(joined([cause, fix]))
        if (row := Row(number, cells, unit)).filled:
            rows.append(row)
        if len(rows) > ROWS:
            raise Unreadable(joined([tr("The list has more than {most} rows.", most=ROWS), fix]))
    return rows


@dataclass
class Grid:
    """A list while it is being read. Each step fills in what it finds. Columns count from 0."""

    body: list[Row]
    notes: list[str]
    separator: str = ""
    merged: dict[tuple[int, int], str] = field(default_factory=dict)  # By row number and column.
    titles: Sequence[Row] = ()
    header: Row = field(default_factory=lambda: Row(0, []))  # It has no cells if there is none.
    sections: dict[Row, str] = field(default_factory=dict)  # Rows such as "Owls:", with the team.
    is_lineup: bool = False  # Rows held several people, and the body now has a row for each.
    names: Sequence[int] = (0,)
    team: int | None = None
    doubts: list[Ambiguous] = field(default_factory=list)


@dataclass
class ListedRow:
    """How a row was read, or one person of a row that holds several."""

    id: str
    text: str
    name: str
    team: str | None
    omission: Omission | None  # Why the row is not a player.
    problem: str | None = None  # Why the row cannot be taken even if the caller asks for it.

    @property
    def reason(self) -> str | None:
        return self.omission.reason if self.omission else None

    @property
    def remark(self) -> str | None:
        return self.omission.remark if self.omission else None


@dataclass(frozen=True)
class Listed:
    name: str
    team: str | None = None


@dataclass(frozen=True)
class Roster:
    """The best reading of a list, with all that is needed to correct it."""

    players: tuple[Listed, ...]
    notes: tuple[str, ...]
    doubts: Sequence[Ambiguous]
    rows: Sequence[ListedRow]
    columns: Sequence[str]  # Each column's heading, or else its first value.
    used: Choices  # What was chosen or guessed.
