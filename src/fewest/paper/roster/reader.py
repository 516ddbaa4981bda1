"""Reads a class list from its bytes to its players, and gathers the notes and the doubts."""

import re
from collections import defaultdict
from collections.abc import Iterator

from fewest.core.limits import ENTRANTS
from fewest.core.options import either
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import counted
from fewest.paper.roster.columns import choose_columns, describe_columns
from fewest.paper.roster.layout import lay_out
from fewest.paper.roster.players import read_rows
from fewest.paper.roster.records import Ambiguous, Choices, Grid, Listed, ListedRow, Roster, Row
from fewest.paper.roster.text import decode, split_text
from fewest.paper.roster.workbook import WORKBOOK_STARTS, read_workbook

ROSTER_BYTES = 2 * 2**20

_GUESS_ALL = Choices()
_USE_UTF8 = "If letters look wrong, save the list as CSV UTF-8."
# Other scripts, read as Windows-1252, give runs of accents, or signs that no name holds.
_GARBLED = re.compile(r"[À-ÿ]{5}|\b[À-ÿ]{3,}\b|[^\W\d][¡-©«-¯±³µ¶¸¼-¿×÷‚ƒ‡ˆ‰‹˜]|[£¥¯]\w|\ufffd")


def read_roster(data: bytes, choices: Choices = _GUESS_ALL) -> Roster:
    """Returns from 1 to `ENTRANTS` players. A doubt that `choices` leaves open is a refusal."""
    roster = preview_roster(data, choices)
    if roster.doubts:
        raise roster.doubts[0]
    return roster


def preview_roster(data: bytes, choices: Choices = _GUESS_ALL) -> Roster:
    """Returns the best reading with its doubts. Only a file that gives no rows is refused."""
    grid, encoding = _read_grid(data, choices.encoding)
    rows = grid.body
    width = max(len(row.cells) for row in rows)
    for n in (*choices.name_columns, choices.team_column or 1):
        if not 1 <= n <= width:
            raise Unreadable(f"There is no column {n}: the list has {counted(width, 'column')}.")
    lay_out(grid, choices)
    if not grid.is_lineup:
        choose_columns(grid, choices)
    listed = read_rows(grid)
    if choices.rows is not None:
        ticked = set(choices.rows)
        if unknown := ticked - {one.id for one in listed.values()}:
            raise Unreadable(f"The list has no row {quoted(min(unknown))}. Preview it again.")
        for one in listed.values():
            one.reason = None if one.id in ticked else one.reason or "was not ticked"
    taken = {row: one for row, one in listed.items() if not one.reason}

    if encoding == "cp1252" and not choices.encoding and not data.isascii():
        grid.notes.insert(0, f"The text was read as Windows-1252. {_USE_UTF8}")
        if garbled := [row for row, one in taken.items() if _GARBLED.search(one.name)]:
            cause = f"{garbled[0]} has letters that look wrong."
            grid.doubts.insert(0, Ambiguous(cause, _USE_UTF8, "encoding"))
    doubts = [*(grid.doubts if choices.rows is None else []), *_obstacles(listed)]
    players = tuple(Listed(one.name, one.team) for one in taken.values() if not one.problem)
    labels = [next((r[c] for r in rows[len(grid.titles) :] if r[c]), "")[:40] for c in range(width)]
    notes = tuple(dict.fromkeys(_notes(grid, listed)))
    return Roster(players, notes, doubts, [*listed.values()], labels, _used(grid, encoding))


def _read_grid(data: bytes, encoding: str | None) -> tuple[Grid, str | None]:
    if len(data) > ROSTER_BYTES:
        raise Unreadable("The file is over the limit of 2 MB. Keep only the names and the teams.")
    if data.startswith(WORKBOOK_STARTS):
        grid, encoding = read_workbook(data), None
    else:
        text, encoding = decode(data, encoding)
        grid = split_text(text)
    if not grid.body:
        raise Unreadable("The list is empty. Put one name on each line.")
    return grid, encoding


def _obstacles(listed: dict[Row, ListedRow]) -> Iterator[Ambiguous]:
    """Yields what stops an import whichever columns are chosen."""
    taken, last = [row for row, one in listed.items() if not one.reason], [*listed][-1]
    for row in taken:
        if problem := listed[row].problem:
            yield Ambiguous(f"{row}: {problem}", "Change it in the list.")
    if not taken:
        cause = f"The list has no names. {last} {listed[last].reason}."
        yield Ambiguous(cause, f"Add a {last.unit} for each person.")
    if len(taken) > ENTRANTS:
        cause = f"The list has too many players: the limit is {ENTRANTS}."
        yield Ambiguous(cause, f"Cut it before {last.unit} {taken[ENTRANTS].number}.")


def _notes(grid: Grid, listed: dict[Row, ListedRow]) -> Iterator[str]:
    above = [row for row in (*grid.titles, grid.header) if row.cells and listed[row].reason]
    yield from grid.notes
    yield from (f"{row} {listed[row].reason}, not a player." for row in above)
    yield from [] if grid.is_lineup else describe_columns(grid)
    namesakes = defaultdict(list)
    for row in grid.body:
        if listed[row].reason:
            yield f"{row} {listed[row].reason}, so it is not a player."
        else:
            namesakes[listed[row].name.casefold()].append(row)
    for rows in (rows for rows in namesakes.values() if len(rows) > 1):
        places = f"{rows[0].unit.capitalize()}s {either([str(row.number) for row in rows], 'and')}"
        yield f"{places} have the same name, {quoted(listed[rows[0]].name, 60)}, and are all kept."


def _used(grid: Grid, encoding: str | None) -> Choices:
    """The columns stay unset where the list's layout gives the names or the teams."""
    if grid.is_lineup:
        return Choices(encoding, (), 0 if grid.team is None else None)
    no_column = None if any(grid.sections.values()) else 0
    team = no_column if grid.team is None else grid.team + 1
    return Choices(encoding, [column + 1 for column in grid.names], team)
