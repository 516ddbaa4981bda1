"""Divides a list into its titles, its header and its body, and settles which columns matter."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from fewest.core.limits import NAME_CHARACTERS
from fewest.core.options import either
from fewest.core.refusals import Unreadable
from fewest.core.text import counted
from fewest.paper.roster.grid import Grid, Row, check_size, cited, column_values
from fewest.paper.roster.guessing import (
    Guess,
    guess_columns,
    holds_last_names,
    is_an_unknown_header,
)
from fewest.paper.roster.header import (
    find_header,
    headed,
    headed_names,
    known_headings,
    with_second_row,
)
from fewest.paper.roster.lineups import find_lineup
from fewest.paper.roster.non_players import count_titles, label_of, team_headings
from fewest.paper.roster.results import Ambiguous, Choices
from fewest.paper.roster.words import TEAM_KINDS, key

COLUMNS_NAMED = 8


@dataclass
class Layout:
    """The parts of a list. Its columns count from 0."""

    titles: Sequence[Row]
    header: Row | None
    body: Sequence[Row]
    names: Sequence[int] = (0,)
    team: int | None = None
    sections: dict[int, str] = field(default_factory=dict)
    """The rows of the body that name the team of those below, keyed by row number."""
    notes: list[str] = field(default_factory=list)
    doubts: list[Ambiguous] = field(default_factory=list)
    is_lineup: bool = False


def lay_out(grid: Grid, choices: Choices) -> Layout:
    rows, top = grid.rows, count_titles(grid.rows)
    width = max(len(row.cells) for row in rows)
    for number in (*choices.name_columns, choices.team_column or 1):
        if not 1 <= number <= width:
            raise Unreadable(
                f"There is no column {number}: the list has {counted(width, 'column')}."
            )
    is_free = not (choices.name_columns or choices.team_column)
    if is_free and (lineup := find_lineup(grid, rows[top:])):
        check_size(lineup[0])
        team = None if choices.team_column == 0 else 1
        return Layout(rows[:top], None, lineup[0], team=team, notes=[lineup[1]], is_lineup=True)

    if (at := find_header(rows)) is not None:
        at, header = with_second_row(rows, at)
        layout = Layout(rows[:at], header, rows[at + 1 :])
    else:
        sections = team_headings(rows)
        titles = list(takewhile(lambda row: row.number not in sections, rows[:top]))
        layout = Layout(titles, None, rows[len(titles) :])
        first, *below = layout.body
        if not label_of(first) and is_an_unknown_header(first, _people(below)):
            layout.header, layout.body = first, below
    _choose_columns(grid, layout, choices, has_name_heading=at is not None)
    if layout.team is None and choices.team_column is None:
        layout.sections = team_headings(layout.body)
    elif choices.team_column == 0:
        layout.sections = dict.fromkeys(team_headings(layout.body), "")
    layout.notes += _describe(grid, layout, is_free and choices.team_column is None)
    return layout


def _people(body: Sequence[Row]) -> Sequence[Row]:
    sections = team_headings(body)
    return [row for row in body if row.number not in sections and not label_of(row)] or body


def _choose_columns(grid: Grid, layout: Layout, choices: Choices, has_name_heading: bool) -> None:
    header = layout.header or Row(0, ())
    body = [row for row in layout.body if row.cells != header.cells]
    names = [number - 1 for number in dict.fromkeys(choices.name_columns)]
    chosen_team = [choices.team_column - 1] if choices.team_column else []
    if has_name_heading:
        guess = Guess(names or _under_headings(grid, layout, header, body), None)
    else:
        body = list(_people(body or layout.body))
        taken = {*known_headings(header), *chosen_team}
        guess = guess_columns(body, taken, grid.separator == ", ", choices.team_column is not None)
    if guess.doubt and not names:
        widest = max(body, key=lambda row: len(row.filled))
        cause = f"{grid.cite(widest)} has no heading for names above it, and {guess.doubt}."
        fix = (
            f"Add a first {grid.unit} that heads the columns with Name and Team, "
            "or with First name and Last name."
        )
        layout.doubts.append(Ambiguous(cause, fix, "name_columns", "team_column"))
    layout.names = names or guess.names
    if choices.team_column is not None:
        layout.team = next(iter(chosen_team), None)
        return
    teams = [c for kind in TEAM_KINDS for c in headed(kind, header, body)] + [guess.team]
    for c in (c for c in teams if c is not None and c not in layout.names):
        is_meant = c in headed("team", header, body)
        if is_meant or all(len(value) <= NAME_CHARACTERS for value in column_values(body, c)):
            layout.team = c
            return
        layout.notes.append(f"Column {c + 1} has values that are too long for a team's name.")


def _under_headings(grid: Grid, layout: Layout, header: Row, body: Sequence[Row]) -> list[int]:
    names = headed_names(header, body)
    if not names:
        cause = f"{grid.cite(header)} is a header, but there are no names under it."
        layout.doubts.append(Ambiguous(cause, f"Add a {grid.unit} for each person."))
        return [0]
    for column in names:
        twins = [c for c, cell in enumerate(header.cells) if key(cell) == key(header[column])]
        if len({tuple(column_values(body, c)) for c in twins} - {()}) > 1:
            numbers = either([str(c + 1) for c in twins], "and")
            cause = f"{grid.cite(header)} has {cited(header[column])} over columns {numbers}."
            fix = "Put all the names in one column, or change the other heading."
            layout.doubts.append(Ambiguous(cause, fix, "name_columns"))
    # A heading that is merged over two columns leaves the second without one.
    if len(names) == 1 and not header[names[0] + 1] and holds_last_names(body, names[0] + 1):
        names.append(names[0] + 1)
    return names


def _describe(grid: Grid, layout: Layout, is_guessed: bool) -> list[str]:
    """Says how the columns were read, so that a wrong guess can be seen and put right."""
    header, names, team = layout.header, layout.names, layout.team

    def listed(columns: Sequence[int]) -> str:
        labels = [cited(header[c]) if header and header[c] else str(c + 1) for c in columns]
        if len(labels) > COLUMNS_NAMED:
            labels[COLUMNS_NAMED:] = [f"{len(labels) - COLUMNS_NAMED} more"]
        return f"column{'s' * (len(labels) > 1)} {either(labels, 'and')}"

    filled = {c for row in layout.body for c, cell in enumerate(row.cells) if cell}
    unused = [c for c in sorted(filled) if c not in (*names, team)]
    if not header and len(filled) == 1:
        return [f"There is no header, so each {grid.unit} was taken as one name."]
    notes = [f"Names come from {listed(names)}{', joined in that order' * (len(names) > 1)}."]
    if is_guessed and not header:
        notes.insert(0, "There is no header, so the columns were judged by what they hold.")
    if team is not None:
        notes.append(f"Teams come from {listed([team])}.")
    if unused:
        notes.append(f"Nothing was taken from {listed(unused)}.")
    return notes
