"""Works out the columns of a list that has no heading for names, from what they hold."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NoReturn

from fewest.core.refusals import Unreadable
from fewest.paper.roster import words
from fewest.paper.roster.grid import Grid, Row, column_values, most
from fewest.paper.roster.header import Columns, known_headings

# The share of people whose value someone else has too: few share a last name, and most a team.
FEW_SHARE, MOST_SHARE = 1 / 3, 3 / 4
ENOUGH_TO_JUDGE = 4

_DATA = re.compile(r"\S+@\S+\.\w+|https?:\S+|[\d\W_]+|\S*\d{3}\S*|\d\d?[ -]\w+[ -]\d{2,4}")


def _is_data(cell: str) -> bool:
    """A number, an id, a date or an address."""
    return bool(_DATA.fullmatch(cell[: words.LONGEST_PHRASE]))


def _has_figures(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _is_label(cell: str) -> bool:
    """As in 7b, C, Red or Team Owl."""
    is_code = (len(cell) == 1 and cell.isascii()) or _has_figures(cell.partition("<")[0])
    return is_code or words.key(cell) in words.COLOURS or words.names_a_team(cell)


def _sharing(values: Sequence[str]) -> float:
    counts = Counter(value.casefold() for value in values)
    return sum(count for count in counts.values() if count > 1) / len(values)


def is_a_foreign_header(first: Row, body: Sequence[Row]) -> bool:
    """A header with no known word for names: it has another heading, or words over numbers."""
    if not body or any(map(_has_figures, first.filled)):
        return False
    if any(words.key(first[column]) not in words.ALSO_NAMES for column in known_headings(first)):
        return len(first.filled) > 1
    below = (column_values(body, column) for column, cell in enumerate(first.cells) if cell)
    over_figures = any(len(values) > 1 and all(map(_has_figures, values)) for values in below)
    is_full = 1 < len(first.filled) >= len(body[0].filled)
    return over_figures and is_full and not any(_is_label(cell) for cell in first.filled[1:])


def with_unheaded_part(header: Row, body: Sequence[Row], columns: Columns) -> Columns:
    """A heading that is merged over two columns leaves the second without one."""
    if len(columns.name) > 1 or header[beside := columns.name[0] + 1]:
        return columns
    is_a_part = most(
        row[beside]
        and not (_is_data(row[beside]) or _is_label(row[beside]) or " " in row[beside - 1])
        for row in body
    )
    if is_a_part and _sharing(column_values(body, beside)) < MOST_SHARE:
        return Columns((*columns.name, beside), columns.team)
    return columns


def guessed_columns(grid: Grid, body: Sequence[Row], taken: Sequence[int] = ()) -> Columns:
    """`taken` are columns that a header has given to something else."""
    width = max(len(row.cells) for row in body)
    held = {
        c: values for c in range(width) if c not in taken and (values := column_values(body, c))
    }
    texts = [c for c, values in held.items() if not most(map(_is_data, values))]
    if len(texts) > 1:
        texts = [c for c in texts if not _are_answers(held[c])] or texts
    wordy = [c for c in texts if not most(map(_is_label, held[c]))]
    names = [c for c in wordy if _sharing(held[c]) < MOST_SHARE]
    names = names or sorted(wordy or texts, key=lambda c: _sharing(held[c]))[:1]
    if not names:
        _give_up(grid, body, "no column seems to hold names")
    teams = [c for c in texts if c not in names and _could_be_teams(held[c])]
    teams += [c for c in held if c > names[0] and c not in texts and _are_team_numbers(held[c])]
    team = min(teams, key=lambda c: len(set(held[c])) == 1, default=None)
    if len(names) == 3 and team is None and _sharing(held[names[-1]]) > FEW_SHARE:
        team = names.pop()
    if len(names) > 2:
        _give_up(grid, body, f"{len(names)} columns could hold the names")
    if len(names) == 2:
        return _two_columns(grid, body, names[0], names[1], team)
    return Columns(tuple(names), team)


def _are_answers(values: Sequence[str]) -> bool:
    return all(words.key(value) in words.ANSWERS for value in values)


def _could_be_teams(values: Sequence[str]) -> bool:
    return len(values) < 2 * ENOUGH_TO_JUDGE or _sharing(values) > FEW_SHARE


def _are_team_numbers(values: Sequence[str]) -> bool:
    are_small = all(value.isdecimal() and len(value) <= 2 for value in values)
    return are_small and _sharing(values) > FEW_SHARE


def _two_columns(
    grid: Grid, body: Sequence[Row], left: int, right: int, team: int | None
) -> Columns:
    """Two parts of a name, or a name and a team."""
    lefts, rights = column_values(body, left), column_values(body, right)
    left_is_whole, right_is_whole = (most(" " in v for v in values) for values in (lefts, rights))
    are_shared, are_few = _sharing(rights) > FEW_SHARE, len(body) < ENOUGH_TO_JUDGE
    is_last_first = grid.separator == ", " and team is None
    if left_is_whole and team is None:
        if are_shared or (are_few and not right_is_whole and not is_last_first):
            return Columns((left,), right)
        if are_few or not is_last_first:
            _give_up(grid, body, f"column {right + 1} could hold teams, or names")
    elif team is None and (are_shared or 2 * len(rights) < len(lefts)):
        _give_up(grid, body, f"column {right + 1} could hold teams, or a part of each name")
    elif left_is_whole and right_is_whole:
        _give_up(grid, body, f"columns {left + 1} and {right + 1} could each hold the names")
    last_is_in_capitals = most(map(str.isupper, lefts)) and not most(map(str.isupper, rights))
    return Columns((right, left) if is_last_first or last_is_in_capitals else (left, right), team)


def _give_up(grid: Grid, body: Sequence[Row], cause: str) -> NoReturn:
    widest = max(body, key=lambda row: len(row.filled))
    raise Unreadable(
        f"{grid.cite(widest)} has no heading for names above it, and {cause}. "
        f"Add a first {grid.unit} that heads the columns with Name and Team, "
        "or with First name and Last name."
    )
