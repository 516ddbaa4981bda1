"""Divides a list into its titles, its header and its body, and says which columns matter."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from fewest.core.options import either
from fewest.core.refusals import Unreadable
from fewest.paper.roster.asides import aside, count_titles
from fewest.paper.roster.grid import Grid, Row, cited, column_values
from fewest.paper.roster.guessing import guessed_columns, is_a_foreign_header, with_unheaded_part
from fewest.paper.roster.header import (
    Columns,
    find_header,
    headed_columns,
    known_headings,
    team_column,
    with_second_row,
)
from fewest.paper.roster.lineups import find_lineup
from fewest.paper.roster.pasted import team_headings

COLUMNS_NAMED = 8


@dataclass(frozen=True)
class Layout:
    """`sections` holds, by row number, the rows of the body that name the team of those below."""

    titles: Sequence[Row]
    header: Row | None
    body: Sequence[Row]
    columns: Columns
    sections: dict[int, str]
    note: str | None = None
    """Says how a list was read that does not have one person in each row."""


def lay_out(grid: Grid) -> Layout:
    if lineup := find_lineup(grid):
        return Layout(lineup.titles, None, lineup.members, Columns((0,), 1), {}, lineup.note)
    at = find_header(grid.rows)
    return _guessed(grid) if at is None else _headed(grid, *with_second_row(grid.rows, at))


def _headed(grid: Grid, at: int, header: Row) -> Layout:
    body = grid.rows[at + 1 :]
    people = [row for row in body if row.cells != header.cells]
    columns = headed_columns(grid, header, people)
    if not columns.name:
        raise Unreadable(
            f"{grid.cite(header)} is a header, but there are no names under it. "
            f"Add a {grid.unit} for each person."
        )
    sections = team_headings(body) if columns.team is None else {}
    return Layout(
        grid.rows[:at], header, body, with_unheaded_part(header, people, columns), sections
    )


def _guessed(grid: Grid) -> Layout:
    sections = team_headings(grid.rows)
    on_top = grid.rows[: count_titles(grid.rows)]
    titles = list(takewhile(lambda row: row.number not in sections, on_top))
    body = grid.rows[len(titles) :]
    people = [row for row in body if row.number not in sections and not aside(row)] or body
    header, *below = people
    if header is not body[0] or not is_a_foreign_header(header, below):
        return Layout(titles, None, body, guessed_columns(grid, people), sections)
    guess = guessed_columns(grid, below, list(known_headings(header)))
    team = team_column(header, below)
    columns = guess if team is None else Columns(guess.name, team)
    return Layout(titles, header, body[1:], columns, sections)


def describe(grid: Grid, layout: Layout) -> list[str]:
    """How the list was read, so that a wrong guess can be seen and put right."""
    header, (name, team) = layout.header, (layout.columns.name, layout.columns.team)

    def listed(columns: Sequence[int]) -> str:
        labels = [cited(header[c]) if header and header[c] else str(c + 1) for c in columns]
        if len(labels) > COLUMNS_NAMED:
            labels[COLUMNS_NAMED:] = [f"{len(labels) - COLUMNS_NAMED} more"]
        return f"column{'s' * (len(labels) > 1)} {either(labels, 'and')}"

    width = max(len(row.cells) for row in layout.body)
    unused = [c for c in range(width) if c not in (*name, team) and column_values(layout.body, c)]
    notes = [f"{grid.cite(row)} is a title, not a player." for row in layout.titles]
    if layout.note:
        return [*notes, layout.note]
    if header:
        notes.append(f"{grid.cite(header)} is the header, not a player.")
    elif len(name) == 1 and team is None and not unused:
        return [*notes, f"There is no header, so each {grid.unit} was taken as one name."]
    else:
        notes.append(
            "There is no header, so the columns were judged by what they hold. If that went wrong, "
            "head them with Name and Team, or with First name and Last name."
        )
    joined = ", joined in that order" * (len(name) > 1)
    notes.append(f"Names come from {listed(name)}{joined}.")
    if team is not None:
        notes.append(f"Teams come from {listed([team])}.")
    if unused:
        notes.append(f"Nothing was taken from {listed(unused)}.")
    return notes
