"""Divides a list into its titles, its header and its body, with one person in each row."""

import re
from collections.abc import Sequence
from itertools import pairwise

from fewest.core.messages import tr
from fewest.paper.roster import words
from fewest.paper.roster.records import Choices, Grid, Row, filled_rows
from fewest.paper.roster.words import KINDS, WORDS, is_a_title, kind_of, most

ROWS_SEARCHED, TITLE_ROWS = 30, 6

_RANKS = {word: rank for rank, word in enumerate(KINDS)}
# These are "1.", "(1)", "a)", "-", "- [x]" and the bullets of word processors.
_NUMBER = r"[(#]?\d{1,3}(?:[.):]\s*|\s+(?:[-–]\s+)?)|\(?[a-z]\)\s*"
_BULLET = r"[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪▫■□●○‣·☐☑✓➢\uf0a7\uf0b7]\s*"
_MARKER = re.compile(rf"(?:{_NUMBER}|{_BULLET})(?=[^\W\d_])")


def lay_out(grid: Grid, choices: Choices) -> None:
    rows = grid.body
    # Where so many rows have a number or a bullet, it is no part of a name.
    ends = {row: found.end() for row in rows if (found := _MARKER.match(row[0]))}
    if 2 * len(ends) >= len(rows) - (len(ends) > 1):
        rows = [Row(r.number, [r[0][ends.get(r, 0) :], *r.cells[1:]], r.unit) for r in rows]
        grid.notes.append(tr("The numbers or bullets before the names were taken off."))
    top = _count_titles(rows)
    grid.titles, grid.body = rows[:top], rows[top:]
    if not (choices.name_columns or choices.team_column) and (people := _lineup(grid)):
        grid.body, grid.is_lineup = people, True
        grid.team = None if choices.team_column == 0 else 1
        return
    # A row such as "Contestant, Team" is a header too, though it has no known word for names.
    known = {*map(words.heading, rows[top].filled)} - {None, *WORDS["also_names"]}
    is_header = known and len(rows[top].filled) > 1 and not re.search(r"\d", rows[top].text)
    if header := find_header(rows) or (rows[top] if is_header else None):
        at = rows.index(header)
        grid.titles, grid.header, grid.body = rows[:at], header, rows[at + 1 :]
    sections = _sections(grid.body)
    grid.sections = dict.fromkeys(sections, "") if choices.team_column == 0 else sections


def find_header(rows: Sequence[Row]) -> Row | None:
    """Returns the row that has a heading for names, and the most headings in all."""
    scores = {}
    for at, row in enumerate(rows[:ROWS_SEARCHED]):
        above, below = rows[:at], rows[at + 1 : at + 6]
        places = {cell: c for c, cell in enumerate(row.cells)}
        # A column of roles says "Student" in every row, and that is no heading.
        cells = [cell for cell, c in places.items() if not most(r[c] == cell for r in below)]
        found = {word for cell in cells if (word := words.heading(cell))}
        kinds = {KINDS[word] for word in found}
        has_parts = {"first", "last"} <= kinds
        is_below_titles = all(is_a_title(r) or len(r.filled) < len(row.filled) for r in above)
        # A pupil called Nick must not turn everyone above him into a title.
        if found <= WORDS["also_names"] and not has_parts:
            is_likely = is_below_titles and (len(found) > 1 or not found & WORDS["mostly_names"])
        else:
            is_likely = is_below_titles or len(found) > 1 or at <= TITLE_ROWS
        if is_likely and kinds & {"name", "first", "last", "nickname"}:
            scores[row] = (has_parts, len(found))
    return max(scores, key=scores.__getitem__, default=None)


def headed(header: Row, body: Sequence[Row], *kinds: str) -> list[int]:
    """Returns the columns that have such a heading and something under it, the best first."""
    known = {c: word for c, cell in enumerate(header.cells) if (word := words.heading(cell))}
    found = [c for c in known if KINDS[known[c]] in kinds and any(row[c] for row in body)]
    return sorted(found, key=lambda c: _RANKS[known[c]])


def _count_titles(rows: Sequence[Row]) -> int:
    """Counts the titles at the top of a list that has no header."""
    is_table, sections = most(len(row.filled) > 1 for row in rows), _sections(rows)
    all_alike = len(rows) > 2 and all(map(is_a_title, rows[-2:]))
    for count, (row, below) in enumerate(pairwise(rows[: TITLE_ROWS + 1])):
        is_unlike = len(row.filled) == 1 or WORDS["titles"] & {*words.words_of(row[0])}
        stands_apart = is_table and is_unlike and below.number > row.number + 1
        if row in sections or not (stands_apart or (is_a_title(row) and not all_alike)):
            return count
    return min(len(rows) - 1, TITLE_ROWS)


def _sections(rows: Sequence[Row]) -> dict[Row, str]:
    """Finds the lines such as "Owls:" or "Team 2" that have members below, if there are several."""
    lone = [row for row in rows if len(row.filled) == 1]
    teams = {row for row in lone if row.text.endswith(":") or words.starts_with_team(row.text)}
    heads = [row for row, below in pairwise(rows) if row in teams and below not in teams]
    return {row: row.text.rstrip(": ") for row in heads} if len(heads) > 1 else {}


def _lineup(grid: Grid) -> list[Row]:
    """If the rows hold several people, returns a row with the name and the team of each."""
    top, *below = grid.body
    cells, people = top.filled, []
    seats = [c for c, cell in enumerate(top.cells) if words.is_a_seat(cell)]
    lines = {row: grid.separator.join(row.filled).partition(":") for row in grid.body}
    have_colons = all("," not in a and b.strip()[:1].isalpha() for a, _, b in lines.values())
    # Three single words are as likely a first name, a last name and a team.
    are_many = len(cells) > (1 if all(" " in cell for cell in cells) else 3)
    if below and len(cells) > 1 and all(words.is_a_team(x) and not kind_of(x) for x in cells):
        grid.notes.append(
            tr("{row} names the teams, each with its members below it.", row=top.label)
        )
        for c in range(max(len(row.cells) for row in below)):
            seated = [row for row in below if row[c] and (top[c] or not row[c].isdecimal())]
            people += [(row.number, [row[c], top[c]]) for row in seated]
    elif below and len(seats) > 1:
        grid.notes.append(
            tr("{row} is the header of a list with several players in a row.", row=top.label)
        )
        teams = headed(top, below, "team", "group")
        for row in below:
            members = [[row[c], row[teams[0]] if teams else ""] for c in seats if row[c]]
            # A row with nobody in it stays, so that it gets a note.
            people += [(row.number, member) for member in members or [["", "", row.text]]]
    elif have_colons and any("," in rest for _, _, rest in lines.values()):
        grid.notes.append(tr("Each line was read as a team, a colon, and the team's members."))
        for row, (team, _, rest) in lines.items():
            people += [(row.number, [name, team]) for name in rest.split(",") if name.strip()]
    elif are_many and not below and not any(kind_of(x) or words.is_unlike_a_name(x) for x in cells):
        grid.notes.append(
            tr("The list is a single line, so each part was taken as one name.")
            if top.unit == "line"
            else tr("The list is a single row, so each part was taken as one name.")
        )
        people = [(top.number, [name]) for name in cells]
    return filled_rows(people, top.unit)
