"""Reads a class list from its bytes to its players, and gathers the notes and the doubts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from fewest.core.limits import ENTRANTS
from fewest.core.options import either
from fewest.core.refusals import Unreadable, quoted
from fewest.paper.roster.decoding import decode
from fewest.paper.roster.grid import ROSTER_BYTES, Grid, Row, check_size, cited, column_values
from fewest.paper.roster.layout import Layout, lay_out
from fewest.paper.roster.players import read_rows, without_bullets
from fewest.paper.roster.results import Ambiguous, Choices, Listed, ListedRow, Preview, Roster
from fewest.paper.roster.splitting import split_text
from fewest.paper.roster.workbook import is_a_workbook, read_workbook

_GUESS_ALL = Choices()
_USE_UTF8 = "save the list as CSV UTF-8"
# Other scripts, read as Windows-1252, give runs of accents, or signs that no name holds.
_GARBLED = re.compile(r"[À-ÿ]{5}|\b[À-ÿ]{3,}\b|[^\W\d][¡-©«-¯±³µ¶¸¼-¿×÷‚ƒ‡ˆ‰‹˜]|[£¥¯]\w|\ufffd")


def read_roster(data: bytes, choices: Choices = _GUESS_ALL) -> Roster:
    """Returns from 1 to `ENTRANTS` players. A doubt that `choices` leaves open is a refusal."""
    return preview_roster(data, choices).settled()


def preview_roster(data: bytes, choices: Choices = _GUESS_ALL) -> Preview:
    """Returns the best reading with its doubts. Only a file that gives no rows is refused."""
    grid, encoding = _read_grid(data, choices.encoding)
    layout = lay_out(grid, choices)
    pairs, changes = read_rows(grid, layout)
    doubts: list[Ambiguous] = []
    is_guessed = encoding == "cp1252" and not choices.encoding
    if choices.rows is None:
        taken = [(row, one) for row, one in pairs if not one.reason]
        doubts += _wrong_letters(grid, taken) if is_guessed else []
        doubts += layout.doubts
        doubts += _stray_cells(grid, layout, taken) if not choices.name_columns else []
    else:
        wanted = set(choices.rows)
        if unknown := wanted - {one.id for _, one in pairs}:
            raise Unreadable(f"The list has no row {quoted(min(unknown))}. Preview it again.")
        for _, one in pairs:
            one.reason = None if one.id in wanted else one.reason or "was not ticked"
        taken = [(row, one) for row, one in pairs if not one.reason]

    top = len(layout.titles) + bool(layout.header)
    above = [f"{grid.cite(r)} {one.reason}, not a player." for r, one in pairs[:top] if one.reason]
    below = [
        f"{grid.cite(row)} {one.reason}, so it is not a player."
        for row, one in pairs[top:]
        if one.reason
    ]
    for row, one in taken:
        if one.problem:
            doubts.append(Ambiguous(f"{grid.cite(row)}: {one.problem}", "Change it in the list."))
    if not taken:
        cause = " ".join(["The list has no names.", *below[:1]])
        doubts.append(Ambiguous(cause, f"Add a {grid.unit} for each person."))
    if len(taken) > ENTRANTS:
        cause = f"The list has too many players: the limit is {ENTRANTS}."
        doubts.append(Ambiguous(cause, f"Cut it before {grid.unit} {taken[ENTRANTS][0].number}."))

    notes = (*grid.notes, *above, *layout.notes, *below, *changes, *_remarks(grid, layout, taken))
    players = tuple(Listed(one.name, one.team) for _, one in taken if not one.problem)
    rows = [one for _, one in pairs]
    return Preview(
        Roster(players, notes), rows, doubts, _labels(grid, layout), _used(layout, encoding)
    )


def _read_grid(data: bytes, encoding: str | None) -> tuple[Grid, str | None]:
    if len(data) > ROSTER_BYTES:
        raise Unreadable(
            f"The file is over the limit of {ROSTER_BYTES // 2**20} MB. "
            "Keep only the names and the teams, or paste them."
        )
    if is_a_workbook(data):
        grid, encoding = read_workbook(data), None
    else:
        text, codec = decode(data, encoding)
        grid = split_text(text)
        if codec == "cp1252" and not (encoding or text.isascii()):
            note = f"The text was read as Windows-1252. If letters look wrong, {_USE_UTF8}."
            grid = Grid(grid.rows, [note, *grid.notes], grid.separator)
        encoding = codec
    if not grid.rows:
        raise Unreadable("The list is empty. Put one name on each line.")
    check_size(grid.rows)
    return without_bullets(grid), encoding


def _wrong_letters(grid: Grid, taken: Sequence[tuple[Row, ListedRow]]) -> Iterator[Ambiguous]:
    for row, one in taken:
        if _GARBLED.search(one.name):
            cause = f"{grid.cite(row)} has letters that look wrong."
            yield Ambiguous(cause, f"Check it, and {_USE_UTF8}.", "encoding")
            return


def _stray_cells(
    grid: Grid, layout: Layout, taken: Sequence[tuple[Row, ListedRow]]
) -> Iterator[Ambiguous]:
    """A comma or a space within a name moves the rest of its row to the right."""
    mark = {",": "comma", ", ": "comma", " ": "space"}.get(grid.separator or "")
    width = len(layout.header.cells) if layout.header else 0
    for row, _ in taken:
        if mark and width and any(row.cells[width:]):
            cause = f"{grid.cite(row)} has {len(row.cells)} cells, but the header has {width}."
            fix = f"Put quotation marks round a name that holds a {mark}, or head every column."
            yield Ambiguous(cause, fix, "name_columns", "team_column")


def _remarks(grid: Grid, layout: Layout, taken: Sequence[tuple[Row, ListedRow]]) -> Iterator[str]:
    """Yields notes on the rows that were taken as players, but deserve a look."""
    namesakes = defaultdict(list)
    for row, one in taken:
        namesakes[one.name.casefold()].append((str(row.number), one.name))
        if "\ufffd" in one.name:
            yield f"{grid.cite(row)} has a letter that was lost in saving the file."
        if any("\n" in row[column] for column in layout.names):
            yield f"{grid.cite(row)} has two lines in a cell, taken as one name."
    for same in (same for same in namesakes.values() if len(same) > 1):
        yield (
            f"{grid.unit.capitalize()}s {either([number for number, _ in same], 'and')} have the "
            f"same name, {cited(same[0][1])}; {'both' if len(same) == 2 else 'all'} are kept."
        )
    if not (layout.header or layout.is_lineup) and len(taken) > 2:
        first, second, third = (row for row, _ in taken[:3])
        stands_apart = second.number - first.number > third.number - second.number
        if stands_apart or len(first.filled) == 1 < min(len(second.filled), len(third.filled)):
            yield f"{grid.cite(first)} was taken as a player. Remove it if it is a title."


def _labels(grid: Grid, layout: Layout) -> list[str]:
    rows = grid.rows[len(layout.titles) :]
    rows = [layout.header, *layout.body] if layout.header else rows
    width = max(len(row.cells) for row in grid.rows)
    return [[*column_values(rows, column), ""][0][:40] for column in range(width)]


def _used(layout: Layout, encoding: str | None) -> Choices:
    if layout.is_lineup:
        return Choices(encoding, (), 0 if layout.team is None else None)
    no_column = None if any(layout.sections.values()) else 0
    team = no_column if layout.team is None else layout.team + 1
    return Choices(encoding, [column + 1 for column in layout.names], team)
