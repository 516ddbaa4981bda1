"""Finds a list's header, and the columns that it names."""

from collections.abc import Sequence

from fewest.paper.roster.grid import Row, column_values, most
from fewest.paper.roster.non_players import TITLE_ROWS, looks_like_a_title
from fewest.paper.roster.words import TEAM_KINDS, WORDS, Heading, folded, heading, key

ROWS_SEARCHED = 30

_NAMING = ("name", "first", "last", "nickname")
_PARTS = ("first", "before_last", "last", "after_last")


def known_headings(row: Row) -> dict[int, Heading]:
    return {c: found for c, cell in enumerate(row.cells) if cell and (found := heading(cell))}


def find_header(rows: Sequence[Row]) -> int | None:
    """Returns the index of the row that has a heading for names, and the most headings in all."""
    counts = {}
    for at, row in enumerate(rows[:ROWS_SEARCHED]):
        headings = known_headings(row)
        naming = [
            key(row[c])
            for c, found in headings.items()
            # A column of roles says "Student" in every row.
            if found.kind in _NAMING and not most(r[c] == row[c] for r in rows[at + 1 :])
        ]
        if naming and (len(headings) > 1 or _is_enough_alone(naming[0], row, rows[:at])):
            counts[at] = len(headings)
    return max(counts, key=counts.__getitem__, default=None)


def _is_enough_alone(word: str, row: Row, above: Sequence[Row]) -> bool:
    """A pupil called Nick must not turn everyone above him into a title."""
    if word in WORDS["also_names"]:
        return word not in WORDS["mostly_names"] and all(map(looks_like_a_title, above))
    return len(above) <= TITLE_ROWS or all(len(r.filled) < len(row.filled) for r in above)


def with_second_row(rows: Sequence[Row], index: int) -> tuple[int, Row]:
    """Joins a header of two rows, such as "First" and "Last" under "Name", into the lower one."""
    for at in (at for at in (index + 1, index) if 0 < at < len(rows)):
        upper, lower = rows[at - 1], rows[at]
        kinds = {found.kind for found in known_headings(lower).values()}
        if {"first", "last"} <= kinds and upper.number + 1 == lower.number:
            above = known_headings(upper)
            width = max(len(lower.cells), max(above, default=0) + 1)
            cells = tuple(lower[c] or (upper[c] if c in above else "") for c in range(width))
            return at, Row(lower.number, cells)
    return index, rows[index]


def headed(kind: str, header: Row, body: Sequence[Row]) -> list[int]:
    """Returns the columns that have such a heading and something under it, the best first."""
    ranks = {
        c: (kind not in TEAM_KINDS and most(map(str.isdecimal, values)), found.rank)
        for c, found in known_headings(header).items()
        if found.kind == kind and (values := column_values(body, c))
    }
    return sorted(ranks, key=ranks.__getitem__)


def headed_names(header: Row, body: Sequence[Row]) -> list[int]:
    """Returns the columns that make up a name, in the order in which they join."""
    best = {kind: found[0] for kind in {*_NAMING, *_PARTS} if (found := headed(kind, header, body))}
    if "name" in best and ("first" in best) != ("last" in best):
        # Beside "Vorname", "Name" is the last name; beside "Apellidos", "Nombre" is the first.
        part, missing = ("first", "last") if "first" in best else ("last", "first")
        pairs = [(row[best["name"]], row[best[part]]) for row in body]
        if most(" " in a and {*folded(b)} <= {*folded(a)} for a, b in pairs if a and b):
            return [best["name"]]
        best[missing] = best["name"]
    if best.keys() & {"first", "last"}:
        return [best[kind] for kind in _PARTS if kind in best]
    return [best[kind] for kind in ("name", "nickname") if kind in best][:1]
