"""Reads the lists that have several people in a row, such as a column for each team."""

import re
from collections.abc import Sequence

from fewest.paper.roster.grid import Grid, Row
from fewest.paper.roster.guessing import is_a_label
from fewest.paper.roster.header import headed, known_headings
from fewest.paper.roster.words import TEAM_KINDS, heading, is_a_team


def find_lineup(grid: Grid, rows: Sequence[Row]) -> tuple[list[Row], str] | None:
    """Returns a row with the name and the team of each person, and a note on the layout."""
    top, *below = rows
    if not below:
        names = top.filled
        are_several = len(names) > 2 or (len(names) == 2 and all(" " in name for name in names))
        if not are_several or known_headings(top) or any(map(is_a_label, names)):
            return None
        note = f"The list is a single {grid.unit}, so each part of it was taken as one name."
        return [Row(top.number, (name,)) for name in names], note

    if len(top.filled) > 1 and all(is_a_team(cell) and not heading(cell) for cell in top.filled):
        return [
            Row(row.number, (row[c], top[c]))
            for c in range(max(len(row.cells) for row in below))
            for row in below
            if row[c] and (top[c] or not row[c].isdecimal())
        ], f"{grid.cite(top)} names the teams, each with its members below it."

    if len(seats := [c for c, cell in enumerate(top.cells) if _is_a_seat(cell)]) > 1:
        teams = [c for kind in TEAM_KINDS for c in headed(kind, top, below)]
        return [
            Row(row.number, (row[seat], row[teams[0]] if teams else ""))
            for row in below
            for seat in [seat for seat in seats if row[seat]] or seats[:1]
        ], f"{grid.cite(top)} is the header of a list with several players in a row."

    if grid.separator in (",", ", ", ":"):
        lines = [grid.separator.join(row.filled).partition(":") for row in rows]
        if "," in lines[0][2] and all(_starts_with_a_name(b) and "," not in a for a, _, b in lines):
            return [
                Row(row.number, (name.strip(), team.strip()))
                for row, (team, _, names) in zip(rows, lines, strict=True)
                for name in names.split(",")
                if name.strip()
            ], "Each line was read as a team, a colon, and the team's members."
    return None


def _starts_with_a_name(text: str) -> bool:
    """The colon of a time or of a web address is followed by something else."""
    return text.lstrip()[:1].isalpha()


def _is_a_seat(cell: str) -> bool:
    """Whether the cell is like "Player 1"."""
    numbered = re.fullmatch(r"(\D+)\d", cell)
    return bool(numbered and (found := heading(numbered[1])) and found.kind == "name")
