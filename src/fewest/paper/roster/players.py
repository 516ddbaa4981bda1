"""Takes a name and a team from each row of a list, and says why a row is not a player."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median_high

from fewest.core.limits import NAME_CHARACTERS
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.core.text import read_line, read_name
from fewest.paper.roster.layout import headed
from fewest.paper.roster.reasons import Omission, Reason, omission, omission_by_role
from fewest.paper.roster.records import Grid, ListedRow, Row
from fewest.paper.roster.words import WORDS, aside, is_a_title, is_data, key, kind_of

# These are a spreadsheet's word for a failed formula, and the address after a name in an email.
_NOISE = re.compile(r"^#(N/A|[A-Z/0]+[!?])$|(?<=\S) ?<[^<>@\s]+@[^<>@\s]+>$")
_LAST_FIRST = re.compile(r"([^,]+?) ?, ?(?!(?:[JS]n?r|I+|IV)\.?$)([^, ][^,]*)")


def read_rows(grid: Grid) -> dict[Row, ListedRow]:
    """Reads every row of the list, from its first title on."""
    reasons = {row: omission(Reason.TITLE, row.label) for row in grid.titles}
    if grid.header.cells:
        reasons[grid.header] = omission(Reason.HEADER, grid.header.label)
    listed, section, seen = {}, "", Counter[int]()
    spellings: dict[str, str] = {}
    for row, reason in (*reasons.items(), *_judge(grid)):
        section = grid.sections.get(row, section)
        seen[row.number] += 1
        row_id = f"{row.number}.{seen[row.number]}" if grid.is_lineup else str(row.number)
        name, team = _name(row, grid), _team(row, grid) or section
        team = team if reason else spellings.setdefault(team.casefold(), team)
        one = listed[row] = ListedRow(row_id, row.text, name[:200], team[:200] or None, reason)
        try:
            if re.search(r"(?s)\n.*[\n,;\t]|[,;\t].*\n", (name + team)[:200]):
                raise Unreadable(tr("It has several lines in one name, or a stray quotation mark."))
            one.name = read_name(name)
            one.team = read_line(team, tr("A team"), NAME_CHARACTERS) if team else None
        except Unreadable as refusal:
            one.problem = refusal.message
        if "\n" in name and not (reason or one.problem):
            grid.notes.append(
                tr("{row} has two lines in a cell, taken as one name.", row=row.label)
            )

    players = [one for one in listed.values() if not one.reason]
    turned = [one for one in players if _LAST_FIRST.fullmatch(one.name)]
    if len(turned) > len(players) * 3 / 4 and (len(turned) > 1 or grid.header.cells):
        for one in turned:
            one.name = _LAST_FIRST.sub(r"\2 \1", one.name)
        grid.notes.append(tr("Names written as Last, First were turned round."))
    return listed


def _name(row: Row, grid: Grid) -> str:
    return " ".join(filter(None, (_NOISE.sub("", row[c]) for c in grid.names)))


def _team(row: Row, grid: Grid) -> str:
    if grid.team is None:
        return ""
    team = _NOISE.sub("", row[grid.team]) or grid.merged.get((row.number, grid.team), "")
    if row.unit == "row" and (date := re.fullmatch(r"\d{4}-0?(\d+)-0?(\d+)", team)):
        grid.notes.append(tr("A team that the spreadsheet had made a date was read as month-day."))
        return f"{date[1]}-{date[2]}"
    # Programs that hold a column with gaps as decimals write team 1 as 1.0.
    return re.sub(r"^(\d+)[.,]0+$", r"\1", team)


def _judge(grid: Grid) -> Iterator[tuple[Row, Omission | None]]:
    """Yields each row of the body, with the reason why it is not a player or with None."""
    body, header = grid.body, grid.header
    usual = median_high([len(row.filled) for row in body] or [0])
    roles = headed(header, body, "role")[:2]
    staff = {row: row[c] for c in roles for row in body if key(row[c]) in WORDS["other_roles"]}
    names: set[str] = set()
    in_earlier_tables: set[str] = set()
    for row in body:
        name, reason = _name(row, grid), None
        if row in grid.sections:
            reason = Reason.SECTION
        elif row.cells == header.cells:
            reason = Reason.HEADER_AGAIN
        elif name == _name(header, grid) != "" and sum(1 for x in row.filled if kind_of(x)) > 1:
            reason, in_earlier_tables = Reason.OTHER_HEADER, set(names)
        elif found := _aside(row, grid, is_full=len(row.filled) >= usual):
            reason = found
        elif not name:
            reason = Reason.NAMELESS
        elif len(row.filled) == 1 < usual and is_a_title(row):
            reason = Reason.REMARK
        elif row in staff and len(staff) < len(body):
            yield row, omission_by_role(staff[row], row.label)
            continue
        elif header.cells and key(name) in WORDS["test_accounts"]:
            reason = Reason.TEST_ACCOUNT
        elif name in in_earlier_tables:
            reason = Reason.LISTED_BEFORE
        else:
            names.add(name)
        yield row, omission(reason, row.label) if reason else None


def _aside(row: Row, grid: Grid, is_full: bool) -> Reason | None:
    """Someone may be called Sum, and is told from a total by a team or another part of a name."""
    parts = [row[c] for c in (*grid.names, grid.team) if c is not None and row[c]]
    if len(parts) > 1 and parts[0].isalpha() and not is_data(parts[1]):
        return None
    # A grade book's label may follow other cells, but its row lacks a pupil's id or address.
    return aside(row.filled[0]) or (None if is_full else aside(_name(row, grid)))
