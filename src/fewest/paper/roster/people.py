"""Takes a player from each row of a list's body, or says why not."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from fewest.core.limits import ENTRANTS, NAME_CHARACTERS
from fewest.core.options import either
from fewest.core.refusals import Unreadable
from fewest.paper.roster import words
from fewest.paper.roster.asides import aside, looks_like_a_title
from fewest.paper.roster.grid import Grid, Row, cited, most
from fewest.paper.roster.layout import Layout
from fewest.play.players import read_line, read_name

_FAILED_FORMULA = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|NULL!|NUM!|DIV/0!|SPILL!)")
_FOUND_IN_NAMES: dict[str | None, str] = {",": "comma", ", ": "comma", " ": "space"}
_ADDRESS = re.compile(r"(?<=\S) ?<[^<>@\s]+@[^<>@\s]+>$")
_LAST_FIRST = re.compile(r"([^,]+), ?(?!(?:[JS]n?r|I+|IV)\.?$)([^, ][^,]*)")


@dataclass(frozen=True)
class Person:
    row: Row
    name: str
    team: str | None


def read_people(grid: Grid, layout: Layout) -> tuple[list[Person], list[str]]:
    """The players, and a note for each row that is not one."""
    people: list[Person] = []
    notes, section = [], ""
    is_table = most(len(row.filled) > 1 for row in layout.body)
    for row in layout.body:
        if row.number in layout.sections:
            section = layout.sections[row.number]
            notes.append(f"{grid.cite(row)} names the team of those below it.")
        elif what := _other_than_a_player(row, layout, is_table, len(people)):
            notes.append(f"{grid.cite(row)} {what}, so it is not a player.")
        elif len(people) == ENTRANTS:
            raise Unreadable(
                f"The list has too many players: the limit is {ENTRANTS}. "
                f"Cut it before {grid.unit} {row.number}."
            )
        else:
            _check_cells(grid, layout, row)
            people.append(_person(grid, layout, row, section))
    if sum(bool(_LAST_FIRST.fullmatch(one.name)) for one in people) > max(1, len(people) * 3 / 4):
        people = [replace(one, name=_turned_round(one.name)) for one in people]
        notes.append("Names written as Last, First were turned round.")
    spellings = {one.team.casefold(): one.team for one in reversed(people) if one.team}
    if any(one.team and one.team not in spellings.values() for one in people):
        people = [replace(one, team=one.team and spellings[one.team.casefold()]) for one in people]
        notes.append("Teams whose names differ only in letter case were taken as one.")
    return people, notes + _doubts(grid, layout, people)


def _cell(row: Row, column: int) -> str:
    return "" if _FAILED_FORMULA.fullmatch(row[column]) else row[column]


def _name(row: Row, layout: Layout) -> str:
    return " ".join(filter(None, (_cell(row, column) for column in layout.columns.name)))


def _team(row: Row, layout: Layout) -> str:
    if (column := layout.columns.team) is None:
        return ""
    # Programs that hold a column with gaps as decimals write team 1 as 1.0.
    return re.sub(r"^(\d+)[.,]0+$", r"\1", _cell(row, column) or row.merged.get(column, ""))


def _other_than_a_player(row: Row, layout: Layout, is_table: bool, so_far: int) -> str | None:
    name, header = _name(row, layout), layout.header
    if header and all(words.key(row[c]) == words.key(header[c]) for c in range(len(header.cells))):
        return "repeats the header"
    is_lone = len(row.filled) == 1
    # Someone may be called Sum, and is then told from a total by having a team.
    has_team = any(map(str.isalpha, _team(row, layout)))
    what = aside(row)
    if what and not (what == "a total" and has_team and name.isalpha()):
        return f"is {what}"
    if not name:
        return "has no name"
    if is_lone and row is layout.body[-1] and so_far > 1 and name == str(so_far):
        return "is a total"
    if is_table and is_lone and looks_like_a_title(row):
        return "is a remark"
    return None


def _check_cells(grid: Grid, layout: Layout, row: Row) -> None:
    """A stray separator or quotation mark would move a part of a name, or swallow a line."""
    taken = _name(row, layout) + _team(row, layout)
    if taken.count("\n") > 1 or ("\n" in taken and grid.separator and grid.separator[0] in taken):
        raise Unreadable(
            f"{grid.cite(row)} has several lines in one name. "
            f"Give each person a {grid.unit}, and remove any stray quotation mark."
        )
    header, mark = layout.header, _FOUND_IN_NAMES.get(grid.separator)
    if header and mark and len(row.cells) > header.width:
        raise Unreadable(
            f"{grid.cite(row)} has {len(row.cells)} cells, but the header has {header.width}. "
            f"Put quotation marks round a name that holds a {mark}, or give every column a heading."
        )


def _person(grid: Grid, layout: Layout, row: Row, section: str) -> Person:
    team = _team(row, layout) or section
    try:
        name = read_name(_ADDRESS.sub("", _name(row, layout)))
        return Person(row, name, read_line(team, "A team", NAME_CHARACTERS) if team else None)
    except Unreadable as refusal:
        raise Unreadable(f"{grid.cite(row)}: {refusal} Change it in the list.") from None


def _turned_round(name: str) -> str:
    parts = _LAST_FIRST.fullmatch(name)
    return f"{parts[2]} {parts[1].strip()}" if parts else name


def _doubts(grid: Grid, layout: Layout, people: Sequence[Person]) -> list[str]:
    """Rows that were taken as players, but deserve a look."""
    notes = []
    namesakes = defaultdict(list)
    for one in people:
        namesakes[one.name.casefold()].append(one)
        if "\ufffd" in one.name:
            notes.append(f"{grid.cite(one.row)} has a letter that was lost in saving the file.")
        if "\n" in _name(one.row, layout):
            notes.append(f"{grid.cite(one.row)} has two lines in a cell, taken as one name.")
    for same in namesakes.values():
        if len(same) > 1:
            numbers = either([str(one.row.number) for one in same], "and")
            notes.append(
                f"{grid.unit.capitalize()}s {numbers} have the same name, {cited(same[0].name)}; "
                f"{'both' if len(same) == 2 else 'all'} are kept."
            )
    if not (layout.header or layout.note) and len(people) > 2:
        first, second, third = (one.row for one in people[:3])
        stands_apart = second.number - first.number > third.number - second.number
        if stands_apart or len(first.filled) == 1 < min(len(second.filled), len(third.filled)):
            notes.append(f"{grid.cite(first)} was taken as a player. Remove it if it is a title.")
    return notes
