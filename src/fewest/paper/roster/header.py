"""Finds the header, and what it says the columns hold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fewest.core.options import either
from fewest.core.refusals import Unreadable
from fewest.paper.roster import words
from fewest.paper.roster.asides import TITLE_ROWS, looks_like_a_title
from fewest.paper.roster.grid import Grid, Row, cited, column_values, most

ROWS_SEARCHED = 30

_NAMING = ("name", "first", "last", "nickname")
_PARTS = ("first", "before_last", "last", "after_last")


@dataclass(frozen=True)
class Columns:
    """`name` holds the columns that make up a name, in the order in which they join."""

    name: tuple[int, ...]
    team: int | None = None


def known_headings(row: Row) -> dict[int, words.Heading]:
    found = ((column, words.heading(cell)) for column, cell in enumerate(row.cells) if cell)
    return {column: heading for column, heading in found if heading}


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the row that has a heading for names, and the most headings in all."""
    counts = {}
    for index, row in enumerate(rows[:ROWS_SEARCHED]):
        headings = known_headings(row)
        naming = [
            row[column]
            for column, found in headings.items()
            # A column of roles says "Student" in every row.
            if found.kind in _NAMING
            and not most(r[column] == row[column] for r in rows[index + 1 :])
        ]
        if naming and (len(headings) > 1 or _is_enough_alone(naming[0], rows, index)):
            counts[index] = len(headings)
    return max(counts, key=counts.__getitem__, default=None)


def _is_enough_alone(heading: str, rows: Sequence[Row], index: int) -> bool:
    """A pupil called Nick must not turn everyone above him into a title."""
    word = words.key(heading)
    if word in words.ALSO_NAMES:
        return word not in words.MOSTLY_NAMES and all(map(looks_like_a_title, rows[:index]))
    is_widest = all(len(row.filled) < len(rows[index].filled) for row in rows[:index])
    return index <= TITLE_ROWS or is_widest


def with_second_row(rows: Sequence[Row], index: int) -> tuple[int, Row]:
    """A header may take two rows, as with "First" and "Last" under "Name". Gives the lower."""
    for at in (index + 1, index):
        if not 0 < at < len(rows):
            continue
        upper, lower = rows[at - 1], rows[at]
        kinds = {found.kind for found in known_headings(lower).values()}
        if {"first", "last"} <= kinds and upper.number + 1 == lower.number:
            above = {column: upper[column] for column in known_headings(upper)}
            width = max(len(lower.cells), max(above, default=0) + 1)
            cells = tuple(lower[column] or above.get(column, "") for column in range(width))
            return at, replace(lower, cells=cells)
    return index, rows[index]


def team_column(header: Row, body: Sequence[Row]) -> int | None:
    return next(iter(_headed("team", header, body)), None)


def headed_columns(grid: Grid, header: Row, body: Sequence[Row]) -> Columns:
    best = {}
    for kind in ("name", "nickname", *_PARTS):
        if columns := _headed(kind, header, body):
            best[kind] = columns[0]
            _check_not_side_by_side(grid, header, body, columns)
    if "name" in best and ("first" in best) != ("last" in best):
        # Beside "Vorname", "Name" is the last name; beside "Apellidos", "Nombre" is the first.
        part, missing = ("first", "last") if "first" in best else ("last", "first")
        whole, given = best["name"], best[part]
        is_whole = most(_holds(row[whole], row[given]) for row in body if row[whole] and row[given])
        best = {"name": whole} if is_whole else best | {missing: whole}
    parts = tuple(best[kind] for kind in _PARTS if kind in best and best.keys() & {"first", "last"})
    wholes = tuple(best[kind] for kind in ("name", "nickname") if kind in best)
    return Columns(parts or wholes[:1], team_column(header, body))


def _holds(name: str, part: str) -> bool:
    return len(name.split()) > 1 and set(words.folded(part)) <= set(words.folded(name))


def _headed(kind: str, header: Row, body: Sequence[Row]) -> list[int]:
    """The columns with such a heading and something under it, the best first."""
    ranks = {
        column: (kind != "team" and most(map(str.isdecimal, values)), found.rank)
        for column, found in known_headings(header).items()
        if found.kind == kind and (values := column_values(body, column))
    }
    return sorted(ranks, key=ranks.__getitem__)


def _check_not_side_by_side(
    grid: Grid, header: Row, body: Sequence[Row], columns: Sequence[int]
) -> None:
    twins = [c for c in columns if words.key(header[c]) == words.key(header[columns[0]])]
    if len({tuple(row[column] for row in body) for column in twins}) > 1:
        numbers = either([str(column + 1) for column in sorted(twins)], "and")
        raise Unreadable(
            f"{grid.place(header)} has the heading {cited(header[columns[0]])} over columns "
            f"{numbers}. Put all the names in one column, or change the other heading."
        )
