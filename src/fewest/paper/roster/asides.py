"""Rows that stand among the players without being one: titles, totals, footers and rules."""

import re
from collections.abc import Sequence

from fewest.core.limits import NAME_CHARACTERS
from fewest.paper.roster import words
from fewest.paper.roster.grid import Row, most

TITLE_ROWS = 6

_RULE = re.compile(r"[-=_*+~:|—─ ]{3,}|```\w*")
_DATE = re.compile(r"\b(?:20\d\d|\d\d?[./]\d\d?[./]\d\d)\b")


def looks_like_a_title(row: Row) -> bool:
    """Judged by its words alone, so it may be asked of a list that has a single column."""
    first, *rest = row.filled
    if first.endswith(":") or first.startswith("# ") or _RULE.fullmatch(first):
        return True
    has_words = not words.TITLES.isdisjoint(words.folded(first))
    is_a_class = bool(re.fullmatch(r"\d\d?[A-Za-z]", first)) or (
        words.names_a_team(first) and any(map(str.isdecimal, first))
    )
    is_a_sentence = len(first) > NAME_CHARACTERS and bool(re.search(r"[\d:!?]|\.$", first))
    return not rest and (has_words or is_a_class or is_a_sentence or bool(_DATE.search(first)))


def count_titles(rows: Sequence[Row]) -> int:
    """How many rows at the top of a list with no header are titles."""
    is_table = most(len(row.filled) > 1 for row in rows)
    all_alike = len(rows) > 2 and all(map(looks_like_a_title, rows[-2:]))
    for count, row in enumerate(rows[:-1][:TITLE_ROWS]):
        stands_apart = len(row.filled) == 1 and rows[count + 1].number > row.number + 1
        if not (is_table and stands_apart) and (all_alike or not looks_like_a_title(row)):
            return count
    return min(len(rows) - 1, TITLE_ROWS)


def aside(row: Row) -> str | None:
    """What the row is, if it is plainly not a person."""
    first = row.filled[0]
    if all(_RULE.fullmatch(cell) for cell in row.filled):
        return "a dividing line"
    if first.startswith(("# ", "// ")):
        return "a remark"
    if _is_total(first):
        return "a total"
    opening = words.folded(first)[:2]
    is_footer = not words.FOOTERS.isdisjoint([*opening[:1], "".join(opening)])
    if is_footer and len(opening) > 1 and re.search(r"\d", first):
        return "a footer"
    return None


def _is_total(cell: str) -> bool:
    """As in "Total", "Number of pupils: 28" or "28 students"."""
    every = words.folded(cell)
    said = [word for word in every if not word.isdecimal()]
    bare = "".join(word for word in said if word not in words.PEOPLE | words.FILLERS)
    counts_people = len(said) < len(every) and not words.PEOPLE.isdisjoint(said)
    return bare in words.TOTALS or (counts_people and not bare)
