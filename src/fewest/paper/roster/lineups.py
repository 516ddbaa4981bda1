"""Lists that are laid out by team, with several people in a row."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fewest.paper.roster import words
from fewest.paper.roster.asides import count_titles
from fewest.paper.roster.grid import Grid, Row
from fewest.paper.roster.header import team_column


class Lineup(NamedTuple):
    """`members` has a row for each person, with the name and then the team."""

    titles: Sequence[Row]
    members: Sequence[Row]
    note: str


def find_lineup(grid: Grid) -> Lineup | None:
    at = count_titles(grid.rows)
    for read in (_a_column_each, _a_row_each, _a_line_each):
        if found := read(grid, grid.rows[at:]):
            return Lineup(grid.rows[:at], *found)
    return None


def _a_column_each(grid: Grid, rows: Sequence[Row]) -> tuple[list[Row], str] | None:
    """Under headings such as "Team A" and "Team B"."""
    top, *below = rows
    are_teams = all(
        not words.heading(cell) and (words.names_a_team(cell) or words.key(cell) in words.COLOURS)
        for cell in top.filled
    )
    if len(top.filled) < 2 or not below or not are_teams:
        return None
    members = [
        Row(row.number, (row[column], top[column]))
        for column in range(max(len(row.cells) for row in below))
        for row in below
        if row[column] and (top[column] or not row[column].isdecimal())
    ]
    return members, f"{grid.cite(top)} names the teams, each with its members below it."


def _a_row_each(grid: Grid, rows: Sequence[Row]) -> tuple[list[Row], str] | None:
    """Under headings such as "Team", "Player 1" and "Player 2"."""
    top, *below = rows
    seats = [column for column, cell in enumerate(top.cells) if _is_a_numbered_seat(cell)]
    if len(seats) < 2 or not below:
        return None
    team = team_column(top, below)
    members = [
        Row(row.number, (row[seat], "" if team is None else row[team]))
        for row in below
        for seat in [seat for seat in seats if row[seat]] or seats[:1]
    ]
    return members, f"{grid.cite(top)} is the header of a list with several players in a row."


def _is_a_numbered_seat(cell: str) -> bool:
    numbered = re.fullmatch(r"(\D+)\d", cell)
    found = words.heading(numbered[1]) if numbered else None
    return found is not None and found.kind == "name"


def _a_line_each(grid: Grid, rows: Sequence[Row]) -> tuple[list[Row], str] | None:
    """As in "Owls: Ana, Ben, Cy"."""
    if grid.separator not in (", ", ":") or len(rows) < 2:
        return None
    lines = [grid.separator.join(row.filled).partition(":") for row in rows]
    if "," not in lines[0][2] or not all(names and "," not in team for team, _, names in lines):
        return None
    members = [
        Row(row.number, (name.strip(), team.strip()))
        for row, (team, _, names) in zip(rows, lines, strict=True)
        for name in names.split(",")
        if name.strip()
    ]
    return members, "Each line was read as a team, a colon, and the team's members."
