"""Class lists, read as people save or paste them. No row is left out without a note."""

from dataclasses import dataclass

from fewest.core.refusals import Unreadable
from fewest.core.text import counted
from fewest.paper.roster import foreign, pasted
from fewest.paper.roster.decoding import decode
from fewest.paper.roster.grid import Grid
from fewest.paper.roster.layout import describe, lay_out
from fewest.paper.roster.limits import ROSTER_BYTES, UNPACKED_BYTES
from fewest.paper.roster.lines import read_lines, split_again
from fewest.paper.roster.people import read_people

__all__ = ["ROSTER_BYTES", "UNPACKED_BYTES", "Listed", "Roster", "read_roster"]

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")


@dataclass(frozen=True)
class Listed:
    name: str
    team: str | None = None


@dataclass(frozen=True)
class Roster:
    """`notes` are sentences that say how the list was read, and which rows are not players."""

    players: tuple[Listed, ...]
    notes: tuple[str, ...] = ()


def read_roster(data: bytes) -> Roster:
    """From 1 to `ENTRANTS` players, in the list's order, out of an xlsx workbook or any text."""
    grid = _grid(data)
    if not grid.rows:
        raise Unreadable("The list is empty. Put one name on each line.")
    empty = grid.empty_rows
    grid = pasted.one_to_a_row(pasted.without_markers(grid))
    layout = lay_out(grid)
    people, remarks = read_people(grid, layout)
    if not people:
        why = " ".join(["The list has no names.", *remarks[:1]])
        raise Unreadable(f"{why} Add a {grid.unit} for each person.")
    if empty:
        remarks.append(f"Skipped {counted(empty, f'empty {grid.unit}')}.")
    return Roster(
        tuple(Listed(one.name, one.team) for one in people),
        (*grid.notes, *describe(grid, layout), *remarks),
    )


def _grid(data: bytes) -> Grid:
    if len(data) > ROSTER_BYTES:
        raise Unreadable(
            f"The file is over the limit of {ROSTER_BYTES // 2**20} MB. "
            "Keep only the names and the teams, or paste them."
        )
    foreign.check_bytes(data)
    if data.startswith(_ZIP_STARTS):
        from fewest.paper.roster.workbook import read_workbook

        return split_again(read_workbook(data))
    text, notes = decode(data)
    foreign.check_text(text)
    return read_lines(text, notes)
