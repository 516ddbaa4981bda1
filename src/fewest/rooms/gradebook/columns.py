"""A column of the gradebook for each of a room's assignments and events."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fewest.play.tournaments.record import Pairing
from fewest.rooms import challenges
from fewest.rooms.assignments import Assignment, Work
from fewest.rooms.due_dates import as_iso
from fewest.rooms.events import Challenge, PairingTable, RoomEvent, RoomTournament
from fewest.rooms.gradebook import marks
from fewest.rooms.gradebook.marks import (
    GameMarker,
    GradebookCell,
    MarkedGame,
    MarkedPuzzle,
    Note,
    RoomTables,
    Rule,
    Status,
)

_FIXED_RULES: dict[str, Rule] = {
    "puzzle": "puzzles",
    "puzzles": "puzzles",
    "lesson": "lesson",
    "strategy": "strategy",
}
"""The rule for each kind of challenge or assignment that is not made of games."""


@dataclass(frozen=True)
class GradebookColumn:
    id: str
    """An assignment's id, or `event-N` for the room's event with that number."""
    title: str
    kind: Literal["assignment", "challenge", "tournament"]
    game: str
    rule: Rule
    due: str | None = None
    """In ISO 8601."""


class MarkedWork(NamedTuple):
    """A cell, with what lies behind it."""

    cell: GradebookCell
    games: Sequence[MarkedGame] = ()
    puzzles: Sequence[MarkedPuzzle] = ()
    steps: tuple[int, int] | None = None
    """How many of a lesson's steps are passed, and how many it has."""


NO_WORK = MarkedWork(marks.NOT_STARTED)


class MarkedColumn(NamedTuple):
    head: GradebookColumn
    work_of: Callable[[str], MarkedWork]
    """It takes a member's id."""


def of_event(number: int, event: RoomEvent, tables: RoomTables) -> MarkedColumn:
    column_id, marker = f"event-{number}", GameMarker(event.game, event.options, tables)
    if isinstance(event, RoomTournament):
        head = GradebookColumn(column_id, event.title, "tournament", event.game, marker.rule)
        return MarkedColumn(head, _TournamentMarker(event, marker).work_of)
    rule = _FIXED_RULES.get(event.kind) or marker.rule
    head = GradebookColumn(column_id, event.title, "challenge", event.game, rule)
    return MarkedColumn(head, lambda member: _in_challenge(event, marker, member))


def of_assignment(
    assignment: Assignment, work: Mapping[str, Work], tables: RoomTables
) -> MarkedColumn:
    """`work` is keyed by member id."""
    marker = GameMarker(assignment.game, assignment.options, tables)
    rule = _FIXED_RULES.get(assignment.kind) or marker.rule
    due = as_iso(assignment.due)
    head = GradebookColumn(
        assignment.id, assignment.title, "assignment", assignment.game, rule, due
    )
    return MarkedColumn(head, lambda member: _in_assignment(assignment, marker, work.get(member)))


def _in_assignment(assignment: Assignment, marker: GameMarker, work: Work | None) -> MarkedWork:
    if work is None or (status := work.status(assignment)) == "not-started":
        return NO_WORK
    if assignment.kind == "games":
        played = [game for table in work.tables for game in marker.at_own_table(table)]
        return MarkedWork(marks.cell_of_games(status, played), played)
    if assignment.kind == "puzzles":
        finished = (one for one in work.puzzles if one.outcome != "open")
        return _puzzles(
            status, [MarkedPuzzle(len(a.tries), a.outcome == "solved") for a in finished]
        )
    if assignment.kind == "lesson":
        return _lesson(status, len(work.steps), assignment.count)
    return MarkedWork(marks.cell_of(status, work.strategy.mark if work.strategy else None))


def _puzzles(status: Status, finished: Sequence[MarkedPuzzle]) -> MarkedWork:
    mark = marks.mean_of(puzzle.mark for puzzle in finished)
    return MarkedWork(marks.cell_of(status, mark), puzzles=finished)


def _lesson(status: Status, passed: int, steps: int) -> MarkedWork:
    mark = round(marks.FULL_MARK * passed / steps, 1) if status == "started" else marks.FULL_MARK
    return MarkedWork(marks.cell_of(status, mark), steps=(passed, steps))


def _in_challenge(challenge: Challenge, marker: GameMarker, member: str) -> MarkedWork:
    if not challenges.has_started(challenge, member):
        return NO_WORK
    if challenge.kind == "secret":
        table = challenge.tables[member]
        summary, played = marker.tables.by_id[table].summary, marker.at_own_table(table)
        is_done = summary.status == "over" and "stop" not in summary.exits.values()
        return MarkedWork(marks.cell_of_games("done" if is_done else "started", played), played)
    mark = challenge.marks[member]
    status: Status = "done" if mark.done else "started"
    if challenge.kind == "puzzle":
        return _puzzles(status, [MarkedPuzzle(mark.count, mark.solved)] if mark.done else [])
    return _lesson(status, mark.count, challenge.par or mark.count)


class _TournamentMarker:
    def __init__(self, contest: RoomTournament, marker: GameMarker) -> None:
        self._contest, self._marker = contest, marker
        self._matches: dict[str, list[tuple[Pairing, PairingTable, int]]] = defaultdict(list)
        for pairings, boards in zip(contest.tournament.rounds, contest.boards, strict=True):
            for pairing, board in zip(pairings, boards, strict=False):  # Byes have no table.
                for seat, entrant in enumerate(pairing.entrants):
                    self._matches[entrant].append((pairing, board, seat))
        self._byes = {one.entrants[0] for one in contest.tournament.pairings() if one.is_bye}
        # Older stored rooms know who was listed in a team, but not which of them came.
        listed = {who: team for who, team in contest.teams.items() if team not in contest.crews}
        self._teams = listed | {who: team for team, crew in contest.crews.items() for who in crew}

    def work_of(self, member: str) -> MarkedWork:
        contest = self._contest
        entrant = self._teams.get(member, "") if contest.by_teams else member
        parts = [self._part_in(*match) for match in self._matches.get(entrant, ())]
        stages = {stage for stage, _ in parts} | ({"unopposed"} if entrant in self._byes else set())
        played = [game for _, own in parts for game in own]
        notes: list[Note] = ["team"] if contest.by_teams else []
        if stages & {"begun", "finished"}:
            is_done = contest.is_over and "finished" in stages
            cell = marks.cell_of_games("done" if is_done else "started", played, *notes)
            return MarkedWork(cell, played)
        if "unopposed" in stages and contest.is_over:
            return MarkedWork(marks.cell_of("done", None, ["unplayed"]))
        return NO_WORK

    def _part_in(
        self, pairing: Pairing, board: PairingTable, seat: int
    ) -> tuple[Literal["none", "unopposed", "begun", "finished"], list[MarkedGame]]:
        """How far the seat came in one match, and its games there."""
        summary, result = self._marker.tables.by_id[board.table].summary, pairing.result
        played, left_by = self._marker.at(board.table, seat), summary.exits.get(seat)
        if left_by in marks.GIVING_UP:
            return "finished", played
        if left_by == "forfeit" or (result and seat in result.out):
            counted = any(game.mark is not None for game in played)
            return "finished" if counted else "begun" if played else "none", played
        if (
            result
            and board.by_host
            and left_by == "stop"
            and len(result.out) + 1 < len(result.scores)
        ):
            return "finished", [*played, MarkedGame(None, ("paper",))]
        if summary.played_out or (result and played):
            return "finished" if summary.status == "over" else "begun", played
        if played or summary.moves or summary.status == "playing":
            return "begun", played
        return "unopposed" if result else "none", []
