"""Tries out an export's tables and puzzles, so that none is stored that a page could not show."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from fewest import games
from fewest.core.messages import joined, tr
from fewest.core.refusals import Illegal, Refusal, Unreadable, quoted
from fewest.games.course import course
from fewest.learn import puzzles
from fewest.play import runs
from fewest.play.table import EXITS, Entry, Table
from fewest.service import days
from fewest.service.tables.table_view import view_table
from fewest.static_site.worker.storage import table_records
from fewest.static_site.worker.storage.learning import attempt_in, puzzle_in
from fewest.static_site.worker.storage.table_records import PLAYER, Record

POSITION_CHARACTERS = 400
POSITION_NUMBER = 20
"""Drawn positions are well within both limits. Solving a far larger one could take hours."""


@contextmanager
def _blaming(blame: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Unreadable(joined([blame, refusal.message])) from None
    except Exception as error:  # A game's code trusts stored data, so it can fail in any way.
        raise Unreadable(joined([blame, tr("It does not fit its game's rules.")])) from error


def checked_table(table_id: str, record: Record) -> Record:
    """The record, with the status and the points that its log gives.

    The log of a game that is not installed cannot be replayed. It is kept, and no list shows it.
    """
    if record["game"] not in games.manifests():
        return record
    name, points = quoted(table_id), 0
    on_the_game = tr("The game {id} cannot be imported.", id=name)
    with _blaming(on_the_game):
        table = table_records.opened(table_id, record)
    for number, entry in enumerate(table_records.entries_of(record), 1):
        on_the_entry = tr(
            "Entry {number} in the log of the game {id} cannot be imported.",
            number=str(number),
            id=name,
        )
        with _blaming(on_the_entry):
            _check_entry(table, entry)
            before, table = table, table.after(entry)
            points += table_records.points_for(before, table)
    with _blaming(on_the_game):
        view_table(table, PLAYER)
        if table.occasion:
            _check_run(table)
    return record | {"status": table.status, "points": points}


def _check_run(table: Table) -> None:
    if table.people != [runs.SEEKER] or table.match.games > 1 or not table.match.state.secret:
        raise Illegal(tr("It does not fit its game's rules."))
    runs.is_still_secret(table, days.today())  # This reads a daily game's date.


def _check_entry(table: Table, entry: Entry) -> None:
    """Refuses what `Table.after` takes on trust, because no request would have logged it."""
    if entry.seat >= len(table.seats):
        raise Illegal(tr("The table has no seat {seat}.", seat=entry.seat))
    if entry.based_on > table.version:
        raise Illegal(tr("It responds to a later entry."))
    if entry.kind != "move" and entry.seat not in table.people:
        raise Illegal(tr("No person has seat {seat}.", seat=entry.seat))
    if entry.kind in EXITS and table.match.is_over:
        raise Illegal(tr("The match is over by then."))
    if entry.kind == "undo" and not table.can_undo:
        raise Illegal(tr("It takes back a move where none can be taken back."))


def _check_size(position: Record) -> None:
    text = json.dumps(position, separators=(",", ":"), allow_nan=False)
    if len(text) > POSITION_CHARACTERS:
        raise Unreadable(tr("A position has at most {most} characters.", most=POSITION_CHARACTERS))
    numbers: list[str] = []
    json.loads(text, parse_int=numbers.append, parse_float=numbers.append)
    if any(abs(float(number)) > POSITION_NUMBER for number in numbers):
        raise Unreadable(tr("A position holds no number above {most}.", most=POSITION_NUMBER))


def checked_puzzle(puzzle_id: str, record: Record) -> Record:
    puzzle, attempt = puzzle_in(puzzle_id, record), attempt_in(record)
    with _blaming(tr("The puzzle {id} cannot be imported.", id=quoted(puzzle_id))):
        kind = course().kind(puzzle.kind)
        _check_size(puzzle.position)
        if kind.answers(puzzle.position) != [puzzle.answer]:
            raise Illegal(tr("Its answer is not the one answer to its position."))
        if (puzzle.answer in attempt.tries) != (attempt.outcome == "solved"):
            raise Illegal(tr("Its outcome does not follow from its tries."))
        if len(attempt.tries) + (attempt.outcome == "open") > kind.tries:
            raise Illegal(tr("It has more tries than its kind allows."))
        kind.task(puzzle.position)
        for move in set(attempt.tries) - {puzzle.answer}:
            kind.objection(puzzle.position, move)
        # An open puzzle will be finished one day, and must be explained then.
        for shown in {attempt, puzzles.tried(kind, puzzle, attempt, None)}:
            puzzles.scene_of(kind, puzzle, shown)
    return record
