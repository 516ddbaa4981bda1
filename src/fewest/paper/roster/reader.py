"""Reads a class list from its bytes to its players, and gathers the notes and the doubts."""

import re
from collections import defaultdict
from collections.abc import Iterator

from fewest.core.limits import ENTRANTS
from fewest.core.messages import all_of, joined, tr, trn
from fewest.core.refusals import Unreadable, quoted
from fewest.paper.roster.columns import choose_columns, describe_columns
from fewest.paper.roster.layout import lay_out
from fewest.paper.roster.players import read_rows
from fewest.paper.roster.reasons import Reason, omission
from fewest.paper.roster.records import Ambiguous, Choices, Grid, Listed, ListedRow, Roster, Row
from fewest.paper.roster.text import decode, split_text
from fewest.paper.roster.workbook import WORKBOOK_STARTS, read_workbook

ROSTER_BYTES = 2 * 2**20

_GUESS_ALL = Choices()
_USE_UTF8 = tr("If letters look wrong, save the list as CSV UTF-8.")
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
            raise Unreadable(
                trn(
                    "There is no column {number}: the list has {count} column.",
                    "There is no column {number}: the list has {count} columns.",
                    width,
                    number=str(n),
                )
            )
    lay_out(grid, choices)
    if not grid.is_lineup:
        choose_columns(grid, choices)
    listed = read_rows(grid)
    if choices.rows is not None:
        ticked = set(choices.rows)
        if unknown := ticked - {one.id for one in listed.values()}:
            raise Unreadable(
                tr("The list has no row {id}. Preview it again.", id=quoted(min(unknown)))
            )
        for row, one in listed.items():
            if one.id in ticked:
                one.omission = None
            elif not one.omission:
                one.omission = omission(Reason.UNTICKED, row.label)
    taken = {row: one for row, one in listed.items() if not one.reason}

    if encoding == "cp1252" and not choices.encoding and not data.isascii():
        grid.notes.insert(0, joined([tr("The text was read as Windows-1252."), _USE_UTF8]))
        if garbled := [row for row, one in taken.items() if _GARBLED.search(one.name)]:
            cause = tr("{row} has letters that look wrong.", row=garbled[0].label)
            grid.doubts.insert(0, Ambiguous(cause, _USE_UTF8, "encoding"))
    doubts = [*(grid.doubts if choices.rows is None else []), *_obstacles(listed)]
    players = tuple(Listed(one.name, one.team) for one in taken.values() if not one.problem)
    labels = [next((r[c] for r in rows[len(grid.titles) :] if r[c]), "")[:40] for c in range(width)]
    notes = tuple(dict.fromkeys(_notes(grid, listed)))
    return Roster(players, notes, doubts, [*listed.values()], labels, _used(grid, encoding))


def _read_grid(data: bytes, encoding: str | None) -> tuple[Grid, str | None]:
    if len(data) > ROSTER_BYTES:
        raise Unreadable(
            tr("The file is over the limit of 2 MB. Keep only the names and the teams.")
        )
    if data.startswith(WORKBOOK_STARTS):
        grid, encoding = read_workbook(data), None
    else:
        text, encoding = decode(data, encoding)
        grid = split_text(text)
    if not grid.body:
        raise Unreadable(tr("The list is empty. Put one name on each line."))
    return grid, encoding


def _obstacles(listed: dict[Row, ListedRow]) -> Iterator[Ambiguous]:
    """Yields what stops an import whichever columns are chosen."""
    taken, last = [row for row, one in listed.items() if not one.reason], [*listed][-1]
    for row in taken:
        if problem := listed[row].problem:
            located = tr("{name}: {text}", name=row.label, text=problem)
            yield Ambiguous(located, tr("Change it in the list."))
    has_lines = last.unit == "line"
    if not taken and (omitted := listed[last].omission):
        fix = tr("Add a line for each person.") if has_lines else tr("Add a row for each person.")
        yield Ambiguous(joined([tr("The list has no names."), omitted.note]), fix)
    if len(taken) > ENTRANTS:
        cause = tr("The list has too many players: the limit is {most}.", most=ENTRANTS)
        number = str(taken[ENTRANTS].number)
        if has_lines:
            yield Ambiguous(cause, tr("Cut it before line {number}.", number=number))
        else:
            yield Ambiguous(cause, tr("Cut it before row {number}.", number=number))


def _notes(grid: Grid, listed: dict[Row, ListedRow]) -> Iterator[str]:
    above = [listed[row].omission for row in (*grid.titles, grid.header) if row.cells]
    yield from grid.notes
    yield from (omitted.note for omitted in above if omitted)
    yield from [] if grid.is_lineup else describe_columns(grid)
    namesakes = defaultdict(list)
    for row in grid.body:
        if omitted := listed[row].omission:
            yield omitted.note
        else:
            namesakes[listed[row].name.casefold()].append(row)
    for rows in (rows for rows in namesakes.values() if len(rows) > 1):
        numbers = all_of(str(row.number) for row in rows)
        values = {"numbers": numbers, "name": quoted(listed[rows[0]].name, 60)}
        if rows[0].unit == "line":
            yield tr("Lines {numbers} have the same name, {name}, and are all kept.", **values)
        else:
            yield tr("Rows {numbers} have the same name, {name}, and are all kept.", **values)


def _used(grid: Grid, encoding: str | None) -> Choices:
    """The columns stay unset where the list's layout gives the names or the teams."""
    if grid.is_lineup:
        return Choices(encoding, (), 0 if grid.team is None else None)
    no_column = None if any(grid.sections.values()) else 0
    team = no_column if grid.team is None else grid.team + 1
    return Choices(encoding, [column + 1 for column in grid.names], team)
