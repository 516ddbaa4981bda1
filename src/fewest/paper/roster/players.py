"""Takes a name and a team from each row of a list, and says why a row is not a player."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_high

from fewest.core.limits import NAME_CHARACTERS
from fewest.core.refusals import Unreadable
from fewest.core.text import read_line, read_name
from fewest.paper.roster.grid import Grid, Row, cited, most
from fewest.paper.roster.header import headed, known_headings
from fewest.paper.roster.layout import Layout
from fewest.paper.roster.non_players import label_of, looks_like_a_title
from fewest.paper.roster.results import ListedRow
from fewest.paper.roster.words import WORDS, key

_FAILED_FORMULA = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|NULL!|NUM!|DIV/0!|SPILL!)")
_ADDRESS = re.compile(r"(?<=\S) ?<[^<>@\s]+@[^<>@\s]+>$")
_LAST_FIRST = re.compile(r"([^,]+?) ?, ?(?!(?:[JS]n?r|I+|IV)\.?$)([^, ][^,]*)")
_DATE = re.compile(r"\d{4}-0?(\d+)-0?(\d+)")
_BULLET = re.compile(
    r"""(?: [(#]?\d{1,3}(?:[.):]\s*|\s+(?:[-–]\s+)?)
          | \(?[a-z]\)\s*
          | [-*+–—]\s+(?:\[[ xX]\]\s+)?
          | [•◦▪▫■□●○‣·☐☑✓➢\uf0a7\uf0b7]\s*
        )(?=[^\W\d_])""",
    re.VERBOSE,
)


def without_bullets(grid: Grid) -> Grid:
    """Takes numbers and bullets off, where so many rows have one that it is no part of a name."""
    ends = [found.end() if (found := _BULLET.match(row[0])) else 0 for row in grid.rows]
    count = sum(map(bool, ends))
    if 2 * count < len(ends) - (count > 1):
        return grid
    rows = [
        Row(row.number, (row[0][end:], *row.cells[1:]), row.merged)
        for row, end in zip(grid.rows, ends, strict=True)
    ]
    note = "The numbers or bullets before the names were taken off."
    return Grid(rows, [*grid.notes, note], grid.separator)


def read_rows(grid: Grid, layout: Layout) -> tuple[list[tuple[Row, ListedRow]], list[str]]:
    """Pairs every row with its reading, and returns notes on what was changed."""
    reasons = [(row, "is a title") for row in layout.titles]
    reasons += [(layout.header, "is the header")] if layout.header else []
    pairs, notes, section, seen = [], [], "", Counter[int]()
    for row, reason in (*reasons, *_reasons(layout)):
        section = layout.sections.get(row.number, section)
        team = _team(row, layout) or section
        if grid.separator is None and _DATE.fullmatch(team):
            team = _DATE.sub(r"\1-\2", team)
            notes.append("A team that the spreadsheet had made a date was read as month-day.")
        seen[row.number] += 1
        row_id = f"{row.number}.{seen[row.number]}" if layout.is_lineup else str(row.number)
        text = ", ".join(row.filled)[:200]
        pairs.append((row, ListedRow(row_id, text, _name(row, layout), team or None, reason)))
        _check(pairs[-1][1], grid.separator)

    players = [one for _, one in pairs if not one.reason]
    turned = [one for one in players if not one.problem and _LAST_FIRST.fullmatch(one.name)]
    if len(turned) > len(players) * 3 / 4 and (len(turned) > 1 or layout.header):
        for one in turned:
            one.name = _LAST_FIRST.sub(r"\2 \1", one.name)
        notes.append("Names written as Last, First were turned round.")
    spellings: dict[str, str] = {}
    for one in players:
        if one.team and spellings.setdefault(one.team.casefold(), one.team) != one.team:
            one.team = spellings[one.team.casefold()]
            notes.append("Teams whose names differ only in letter case were taken as one.")
    return pairs, list(dict.fromkeys(notes))


def _cell(row: Row, column: int) -> str:
    return "" if _FAILED_FORMULA.fullmatch(row[column]) else row[column]


def _name(row: Row, layout: Layout) -> str:
    return _ADDRESS.sub("", " ".join(filter(None, (_cell(row, c) for c in layout.names))))


def _team(row: Row, layout: Layout) -> str:
    if (column := layout.team) is None:
        return ""
    # Programs that hold a column with gaps as decimals write team 1 as 1.0.
    return re.sub(r"^(\d+)[.,]0+$", r"\1", _cell(row, column) or row.merged.get(column, ""))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _check(one: ListedRow, separator: str | None) -> None:
    """Tidies the name and the team, or records why they cannot be used."""
    both = one.name + (one.team or "")
    try:
        if both.count("\n") > 1 or ("\n" in both and separator and separator[0] in both):
            raise Unreadable("It has several lines in one name, or a stray quotation mark.")
        one.name = read_name(one.name)
        one.team = one.team and read_line(one.team, "A team", NAME_CHARACTERS)
    except Unreadable as refusal:
        one.name, one.team, one.problem = one.name[:200], one.team and one.team[:200], str(refusal)


def _reasons(layout: Layout) -> Iterator[tuple[Row, str | None]]:
    """Yields each row of the body, with the reason why it is not a player or with None."""
    body, header = layout.body, layout.header or Row(0, ())
    is_table = most(len(row.filled) > 1 for row in body)
    usual = median_high([len(row.filled) for row in body] or [0])
    roles = headed("role", header, body)
    others = {r.number: r[c] for c in roles for r in body if key(r[c]) in WORDS["other_roles"]}
    headings = [*map(key, header.filled)]
    # A report can go on with further tables, each under a title and a header of its own.
    headers = {
        row.number
        for row in body
        if headings and key(_name(row, layout)) == key(_name(header, layout))
        if [*map(key, row.filled)] == headings or len(known_headings(row)) > 1
    }
    titles = {
        row.number
        for (above, row), below in zip(pairwise(body), body[2:], strict=False)
        if is_table and below.number in headers and row.number > above.number + 1
    }
    names: list[str] = []
    earlier: set[str] = set()
    for row in body:
        name, label, is_lone = _name(row, layout), label_of(row), len(row.filled) == 1
        # A grade book's label may follow other cells, but its row lacks a pupil's id or address.
        if name and len(row.filled) < usual and label_of(Row(0, (name,))) == "a total":
            label = "a total"
        # Someone may be called Sum, and is told from a total by a team or another part of a name.
        parts = [part for part in (*(row[c] for c in layout.names), _team(row, layout)) if part]
        if label == "a total" and parts[1:] and parts[0].isalpha() and _has_letters(parts[1]):
            label = None
        reason = None
        if row.number in layout.sections:
            reason = "names the team of those below it"
        elif row.number in headers:
            reason = "repeats the header"
            earlier = earlier if [*map(key, row.filled)] == headings else set(names)
        elif label:
            reason = f"is {label}"
        elif not name:
            reason = "has no name"
        elif is_lone and row is body[-1] and len(names) > 1 and name == str(len(names)):
            reason = "is a total"
        elif is_lone and (row.number in titles or (is_table and looks_like_a_title(row))):
            reason = "is a remark"
        elif row.number in others and len(others) < len(body):
            reason = f"is marked {cited(others[row.number])}"
        elif header.cells and key(name) in WORDS["test_accounts"]:
            reason = "is a test account"
        elif name in earlier:
            reason = "is in an earlier table"
        else:
            names.append(name)
        yield row, reason
