"""Rows of text cells: what a workbook and a text file both become."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from fewest.core.limits import ENTRANTS
from fewest.core.refusals import Unreadable, quoted
from fewest.paper.roster.limits import COLUMNS, ROWS

QUOTED_CHARACTERS = 60
TOO_MANY_ROWS = (
    f"The list has more than {ROWS:,} rows, and the limit is {ENTRANTS} players. "
    "Keep only the people who will play."
)

# Web pages and word processors leave these in text that is copied from them.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"))


@dataclass(frozen=True)
class Row:
    """`number` is the one that the list's owner sees, in an editor or a spreadsheet."""

    number: int
    cells: tuple[str, ...]
    width: int = 0
    """In text, how many cells were written, counting empty ones at the end."""
    merged: Mapping[int, str] = field(default_factory=dict)
    """In a workbook, the cells that reach down from rows above, by column."""

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Grid:
    """The rows that are not empty. `separator` is None for a workbook, and "" for plain lines."""

    rows: Sequence[Row]
    notes: Sequence[str] = ()
    separator: str | None = None

    @property
    def unit(self) -> str:
        return "row" if self.separator is None else "line"

    @property
    def empty_rows(self) -> int:
        """Those between the others. In text, a quoted cell can take up several lines."""
        breaks = sum(cell.count("\n") for row in self.rows[:-1] for cell in row.cells)
        span = self.rows[-1].number - self.rows[0].number + 1
        return max(0, span - len(self.rows) - (0 if self.separator is None else breaks))

    def place(self, row: Row) -> str:
        return f"{self.unit.capitalize()} {row.number}"

    def cite(self, row: Row) -> str:
        return f"{self.place(row)} ({cited(', '.join(row.filled))})"


def cited(text: str) -> str:
    return quoted(" ".join(text.split()), QUOTED_CHARACTERS)


def tidy(cell: str) -> str:
    return cell.translate(_INVISIBLE).strip()


def row_of(number: int, cells: Iterable[tuple[int, str]]) -> Row | None:
    """The row with these cells, by column from 0, or None if all are blank."""
    filled: dict[int, str] = {}
    for column, cell in cells:
        if cell and (text := tidy(cell)):
            if column >= COLUMNS:
                raise Unreadable(
                    f"Row {number} has more than {COLUMNS} columns. "
                    "Keep only the names and the teams, with one person in each row."
                )
            filled[column] = text
    if not filled:
        return None
    return Row(number, tuple(filled.get(column, "") for column in range(max(filled) + 1)))


def column_values(rows: Sequence[Row], column: int) -> list[str]:
    return [row[column] for row in rows if row[column]]


def most(facts: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if fact else -1 for fact in facts) > 0
