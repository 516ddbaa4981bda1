"""The table of a room's pupils against its assignments and events."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fewest.rooms.assignments import Assignment, Work
from fewest.rooms.events import RoomEvent
from fewest.rooms.gradebook import columns, marks
from fewest.rooms.gradebook.columns import GradebookColumn, MarkedColumn
from fewest.rooms.gradebook.marks import GradebookCell, Note, RoomTables, Rule, Status
from fewest.rooms.room import Member, Room


@dataclass(frozen=True)
class TermRecords:
    """All that marks are made from, as it was at one moment."""

    room: Room
    events: Sequence[RoomEvent]
    assignments: Sequence[Assignment]
    work: Sequence[Work]
    tables: RoomTables


@dataclass(frozen=True)
class GradebookRow:
    id: str
    name: str
    team: str | None
    marks: dict[str, GradebookCell]
    """A cell for every column, keyed by the column's id."""
    mean: float | None
    """The mean of the marks that there are. Work with no mark is left out."""


@dataclass(frozen=True)
class Gradebook:
    room: str
    columns: list[GradebookColumn]
    pupils: list[GradebookRow]
    waiting: int
    """How many finished tables the coach has still to grade. Ask again until it is 0."""
    rules: dict[Rule, str]
    """How the marks are made, for the `mean` and for each `rule` that a column has."""
    labels: Mapping[Status | Note, str]
    """The words for each status and note."""
    format: int = 1


def columns_of(records: TermRecords) -> list[MarkedColumn]:
    """The assignments in the order in which they were set, and then the events in theirs."""
    work: dict[str, dict[str, Work]] = defaultdict(dict)
    for one in records.work:
        work[one.assignment][one.member] = one
    tables = records.tables
    return [
        *(columns.of_assignment(one, work[one.id], tables) for one in records.assignments),
        *(columns.of_event(n, event, tables) for n, event in enumerate(records.events, 1)),
    ]


def rules_of(marked: Sequence[MarkedColumn]) -> dict[Rule, str]:
    used = {"mean", *(column.head.rule for column in marked)} if marked else ()
    return {rule: text for rule, text in marks.RULES.items() if rule in used}


def gradebook_of(records: TermRecords) -> Gradebook:
    """Members who are removed, banned or not yet approved are left out, as in the results."""
    room, marked = records.room, columns_of(records)

    def row_of(member: Member) -> GradebookRow:
        cells = {head.id: work_of(member.id).cell for head, work_of in marked}
        team = room.teams[member.team] if member.team else None
        mean = marks.mean_of(cell.mark for cell in cells.values())
        return GradebookRow(member.id, member.label, team, cells, mean)

    pupils = [row_of(member) for member in room.members.values() if member.counts]
    heads, waiting = [column.head for column in marked], records.tables.waiting
    return Gradebook(room.title, heads, pupils, waiting, rules_of(marked), marks.LABELS)
