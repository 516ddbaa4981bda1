"""Lists as people write them by hand: with bullets, on one line, or under their teams' names."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from fewest.paper.roster import words
from fewest.paper.roster.grid import Grid, Row
from fewest.paper.roster.header import known_headings

_MARKER = re.compile(
    r"""(?: [(#]?\d{1,3}(?:[.):]\s*|\s+(?:[-–]\s+)?)
          | \(?[a-z]\)\s*
          | [-*+–—]\s+(?:\[[ xX]\]\s+)?
          | [•◦▪▫■□●○‣·☐☑✓➢\uf0a7\uf0b7]\s*
        )(?=[^\W\d_])""",
    re.VERBOSE,
)


def without_markers(grid: Grid) -> Grid:
    """Takes numbers and bullets off, where so many rows have one that it is no part of a name."""
    marked = {row.number: found for row in grid.rows if (found := _MARKER.match(row[0]))}
    if 2 * len(marked) < len(grid.rows) - (len(marked) > 1):
        return grid
    rows = [
        replace(row, cells=(row[0][marked[row.number].end() :], *row.cells[1:]))
        if row.number in marked
        else row
        for row in grid.rows
    ]
    note = "The numbers or bullets before the names were taken off."
    return replace(grid, rows=rows, notes=[*grid.notes, note])


def one_to_a_row(grid: Grid) -> Grid:
    """A single line of names, such as "Ana, Ben, Cy", as a row for each."""
    if len(grid.rows) != 1 or known_headings(row := grid.rows[0]):
        return grid
    names = row.filled
    are_several = len(names) > 2 or (len(names) == 2 and all(" " in name for name in names))
    if not are_several or any(re.search(r"\d|@", name.partition("<")[0]) for name in names):
        return grid
    note = f"The list is a single {grid.unit}, so each part of it was taken as one name."
    return replace(grid, rows=[Row(row.number, (n,)) for n in names], notes=[*grid.notes, note])


def team_headings(rows: Sequence[Row]) -> dict[int, str]:
    """By row number, the lines such as "Owls:" or "Team 2" that each have their members below."""
    found = {
        row.number: cell.removesuffix(":").strip()
        for row in rows
        if len(row.filled) == 1
        and ((cell := row.filled[0]).endswith(":") or words.names_a_team(cell))
    }
    followed = {
        row.number: found[row.number]
        for row, below in pairwise(rows)
        if row.number in found and below.number not in found
    }
    return followed if len(followed) > 1 else {}
