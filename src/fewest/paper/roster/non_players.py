"""Recognises the rows that stand among the players: titles, totals, footers and team headings."""

import re
from collections.abc import Sequence
from itertools import pairwise

from fewest.core.limits import NAME_CHARACTERS
from fewest.paper.roster.grid import Row, most
from fewest.paper.roster.words import WORDS, folded, starts_with_team

TITLE_ROWS = 6

_RULE = re.compile(r"[-=_*+~:|—─ ]{3,}|```\w*")
_CLASS_OR_DATE = re.compile(r"^\d\d?[A-Za-z]$|\b(20\d\d|\d\d?[./]\d\d?[./]\d\d)\b")


def looks_like_a_title(row: Row) -> bool:
    first, *rest = row.filled
    if first.endswith(":") or first.startswith("# ") or _RULE.fullmatch(first):
        return True
    return not rest and bool(
        WORDS["titles"].intersection(folded(first))
        or _CLASS_OR_DATE.search(first)
        or (starts_with_team(first) and re.search(r"\d", first))
        or (len(first) > NAME_CHARACTERS and re.search(r"[\d:!?]|\.$", first))
    )


def count_titles(rows: Sequence[Row]) -> int:
    """Counts the titles at the top of a list that has no header."""
    is_table = most(len(row.filled) > 1 for row in rows)
    all_alike = len(rows) > 2 and all(map(looks_like_a_title, rows[-2:]))
    for count, (row, below) in enumerate(pairwise(rows[: TITLE_ROWS + 1])):
        is_unlike = len(row.filled) == 1 or (not count and WORDS["titles"] & {*folded(row[0])})
        stands_apart = is_table and is_unlike and below.number > row.number + 1
        if not stands_apart and (all_alike or not looks_like_a_title(row)):
            return count
    return min(len(rows) - 1, TITLE_ROWS)


def label_of(row: Row) -> str | None:
    """Says what the row is, such as "a total", if its first cell is plainly not a person."""
    first = row.filled[0]
    if all(_RULE.fullmatch(cell) for cell in row.filled):
        return "a dividing line"
    if first.startswith(("# ", "// ")):
        return "a remark"
    words = folded(first)
    has_number = any(map(str.isdecimal, first))
    bare = "".join(
        word
        for word in words
        if not (word.isdecimal() or word in WORDS["people"] or word in WORDS["fillers"])
    )
    # This covers "Total", "Number of pupils: 28" and "28 students".
    if bare in WORDS["totals"] or (has_number and not bare and WORDS["people"] & {*words}):
        return "a total"
    if has_number and len(words) > 1 and WORDS["footers"] & {words[0], words[0] + words[1]}:
        return "a footer"
    return None


def team_headings(rows: Sequence[Row]) -> dict[int, str]:
    """Finds the lines such as "Owls:" or "Team 2" with members below, keyed by row number."""
    found = {
        row.number: cell.removesuffix(":").strip()
        for row in rows
        if len(row.filled) == 1 and ((cell := row.filled[0])[-1] == ":" or starts_with_team(cell))
    }
    followed = {
        row.number: found[row.number]
        for row, below in pairwise(rows)
        if row.number in found and below.number not in found
    }
    return followed if len(followed) > 1 else {}
