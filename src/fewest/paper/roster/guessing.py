"""Judges the columns of a list that has no heading for names by what they hold."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from fewest.paper.roster.grid import Row, column_values, most
from fewest.paper.roster.header import known_headings
from fewest.paper.roster.words import LONGEST_PHRASE, WORDS, is_a_team, key

# The share of people whose value someone else has too: few share a last name, and most a team.
FEW_SHARE, MOST_SHARE = 1 / 3, 3 / 4
ENOUGH_TO_JUDGE = 4

_DATA = re.compile(r"\S+@\S+\.\w+|https?:\S+|[\d\W_]+|\S*\d{3}\S*|\d\d?[ -]\w+[ -]\d{2,4}")
_FIGURE = re.compile(r"[\d@]")


class Guess(NamedTuple):
    names: Sequence[int]
    team: int | None
    doubt: str | None = None


def _is_data(cell: str) -> bool:
    """Whether the cell is a number, an id, a date or an address."""
    return bool(_DATA.fullmatch(cell[:LONGEST_PHRASE]))


def is_a_label(cell: str) -> bool:
    """Whether the cell is like 7b, C, Red or Team Owl, and so unlike a name."""
    is_letter = len(cell) == 1 and cell.isascii()
    return is_letter or bool(_FIGURE.search(cell.partition("<")[0])) or is_a_team(cell)


def _sharing(values: Sequence[str]) -> float:
    counts = Counter(value.casefold() for value in values)
    return sum(count for count in counts.values() if count > 1) / len(values)


def is_an_unknown_header(first: Row, body: Sequence[Row]) -> bool:
    """Whether a row with no word for names has another heading, or has words over numbers."""
    if not body or len(first.filled) < 2 or any(map(_FIGURE.search, first.filled)):
        return False
    if any(key(first[c]) not in WORDS["also_names"] for c in known_headings(first)):
        return True
    below = (column_values(body, c) for c, cell in enumerate(first.cells) if cell)
    over_figures = any(len(values) > 1 and all(map(_FIGURE.search, values)) for values in below)
    is_full = len(first.filled) >= len(body[0].filled)
    return over_figures and is_full and not any(map(is_a_label, first.filled[1:]))


def holds_last_names(body: Sequence[Row], c: int) -> bool:
    """Whether the column completes the single names in the column before it."""
    fits = (r[c] and not (_is_data(r[c]) or is_a_label(r[c]) or " " in r[c - 1]) for r in body)
    return most(fits) and _sharing(column_values(body, c)) < MOST_SHARE


def guess_columns(
    body: Sequence[Row], taken: Collection[int], is_typed: bool, team_is_known: bool
) -> Guess:
    """`taken` are the columns that hold something else. A typed list has ", " between cells."""
    width = max(len(row.cells) for row in body)
    held = {c: found for c in range(width) if c not in taken and (found := column_values(body, c))}
    texts = [c for c in held if not most(map(_is_data, held[c]))]
    texts = [c for c in texts if not {*map(key, held[c])} <= WORDS["answers"]] or texts
    shared = {c: _sharing(held[c]) for c in held}
    wordy = [c for c in texts if not most(map(is_a_label, held[c]))]
    names = [c for c in wordy if shared[c] < MOST_SHARE]
    names = names or sorted(wordy or texts, key=shared.__getitem__)[:1]
    if not names:
        return Guess([*held, 0][:1], None, "no column seems to hold names")
    teams = [c for c in texts if len(held[c]) < 2 * ENOUGH_TO_JUDGE or shared[c] > FEW_SHARE]
    numbers = [c for c in held if all(re.fullmatch(r"\d\d?", value) for value in held[c])]
    teams += [c for c in numbers if c > names[0] and shared[c] > FEW_SHARE]
    teams = [c for c in teams if c not in names]
    team = min(teams, key=lambda c: len(set(held[c])) == 1, default=None)
    may_be_team = team is None and not team_is_known
    if len(names) == 3 and may_be_team and shared[names[2]] > FEW_SHARE:
        team, may_be_team = names.pop(), False
    if len(names) == 1:
        return Guess(names, team)
    if len(names) > 2:
        return Guess(names[:2], team, f"{len(names)} columns could hold the names")

    # Two columns are the parts of a name, or a name and a team.
    left, right = names
    left_is_whole, right_is_whole = (most(" " in value for value in held[c]) for c in names)
    are_shared, are_few = shared[right] > FEW_SHARE, len(body) < ENOUGH_TO_JUDGE
    is_last_first = is_typed and team is None and not (team_is_known and taken)
    if may_be_team and left_is_whole:
        if are_shared or (are_few and not right_is_whole and not is_last_first):
            return Guess([left], right)
        if are_few or not is_last_first:
            return Guess([left], right, f"column {right + 1} could hold teams, or names")
    elif may_be_team and (are_shared or 2 * len(held[right]) < len(held[left])):
        return Guess([left], right, f"column {right + 1} could hold teams, or a part of each name")
    elif left_is_whole and right_is_whole:
        return Guess([left], team, f"columns {left + 1} and {right + 1} could each hold the names")
    in_capitals = most(map(str.isupper, held[left])) and not most(map(str.isupper, held[right]))
    return Guess([right, left] if is_last_first or in_capitals else names, team)
