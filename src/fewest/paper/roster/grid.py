"""Rows of text cells, which both a workbook and a text file become, and the limits on them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from fewest.core.limits import ENTRANTS
from fewest.core.refusals import Unreadable, quoted

ROSTER_BYTES = 2 * 2**20
UNPACKED_BYTES = 8 * 2**20
ROWS = 1_000
COLUMNS = 256

# Web pages and word processors leave these in text that is copied from them.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"))


@dataclass(frozen=True)
class Row:
    """A row with the number that the list's owner sees in an editor or a spreadsheet."""

    number: int
    cells: tuple[str, ...]
    merged: Mapping[int, str] = field(default_factory=dict)
    """The merged cells that reach down from rows above, keyed by column."""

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

    def cite(self, row: Row) -> str:
        return f"{self.unit.capitalize()} {row.number} ({cited(', '.join(row.filled))})"


def cited(text: str) -> str:
    return quoted(" ".join(text.split()), 60)


def tidy_rows(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Trims the cells and drops the empty rows. It keeps one row and one column past the limits."""
    rows: list[Row] = []
    for number, cells in numbered:
        cells = [*cells[:COLUMNS], "".join(cells[COLUMNS:])][: len(cells)]
        if any(tidy := tuple(cell and cell.translate(_INVISIBLE).strip() for cell in cells)):
            rows.append(Row(number, tidy))
        if len(rows) > ROWS:
            break
    return rows


def check_size(rows: Sequence[Row]) -> None:
    if len(rows) > ROWS:
        raise Unreadable(
            f"The list has more than {ROWS:,} rows, and the limit is {ENTRANTS} players. "
            "Keep only the people who will play."
        )
    if wide := next((row for row in rows if row[COLUMNS]), None):
        raise Unreadable(
            f"Row {wide.number} has more than {COLUMNS} columns. "
            "Keep only the names and the teams, with one person in each row."
        )


def column_values(rows: Sequence[Row], column: int) -> list[str]:
    return [row[column] for row in rows if row[column]]


def most(facts: Iterable[object]) -> bool:
    """Whether more than half of the facts are true."""
    return sum(1 if fact else -1 for fact in facts) > 0
