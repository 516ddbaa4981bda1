"""The steps that no person takes: deals, bots' moves, and the end of a window or of a clock."""

from math import inf
from random import Random
from typing import NamedTuple

from fewest import games
from fewest.core.game import HOUSE
from fewest.play import self_timing
from fewest.play.leaving import ANSWER_SECONDS
from fewest.play.table import EntryKind, Table

# The share of a response window for which a bot holds back, so that a person can be first.
PATIENCE = {"easy": 0.9, "medium": 0.75, "hard": 0.5}


class DueStep(NamedTuple):
    """An automatic step, and the time at which it is to be taken."""

    at: float
    seat: int
    kind: EntryKind = "move"


def window_times(table: Table) -> tuple[float, float] | None:
    """When the running response window opened, and when it closes, if the server times it."""
    seconds = table.match.game.window(table.match.state)
    # People are still reading the last game's result, until one of them moves in this one.
    between_games = table.match.number > 1 and not table.earlier
    if not seconds or between_games or self_timing.is_on(table):
        return None
    opened = max(table.log[table.prompted[HOUSE] - 1].at, table.resumed)
    return opened, opened + seconds


def deadlines(table: Table) -> dict[int, DueStep]:
    """When each person to move will be out, through the clock or through an unanswered call."""
    clock, found = int(table.terms["clock"]), {}
    # A timed window ends by itself.
    for seat in () if window_times(table) else table.to_move:
        wait, ends = table.wait_for(seat), []
        if clock:
            ends.append(DueStep(max(wait.since, table.resumed) + clock, seat, "time"))
        if wait.called is not None:
            ends.append(DueStep(max(wait.called, table.resumed) + ANSWER_SECONDS, seat, "gone"))
        if ends and table.is_person(seat):
            found[seat] = min(ends)
    return found


def next_due(table: Table) -> DueStep | None:
    """The next automatic step. There is none if the table waits for people and has no clock."""
    return _next_move(table) or min(deadlines(table).values(), default=None)


def _next_move(table: Table) -> DueStep | None:
    if HOUSE in (to_move := table.to_move):
        return DueStep(-inf, HOUSE)
    bots = {seat: level for seat in to_move if (level := table.level_of(seat))}
    if table.match.game.window(table.match.state) is None or len(bots) == len(to_move):
        # Bots take turns at being first, since the first claim on a card takes it.
        last = table.log[-1].seat if table.log else HOUSE
        first = min(bots, key=lambda seat: (seat - last - 1) % len(table.seats), default=None)
        return None if first is None else DueStep(-inf, first)
    if (times := window_times(table)) is None:
        return None
    opened, closes = times
    held_back = [
        DueStep(opened + PATIENCE[v] * (closes - opened), seat) for seat, v in bots.items()
    ]
    return min(held_back, default=DueStep(closes, HOUSE))


def choose(table: Table, seat: int, random: Random) -> str:
    match = table.match
    if seat == HOUSE:
        return match.game.house_move(match.state, random)
    bot = games.bot(match.game.id, table.level_of(seat) or "")
    return match.game.read(match.state, seat, bot(match.view(seat), random))


def carry_out(table: Table, due: DueStep, text: str, seen: int, now: float) -> Table:
    """Takes the step that was due at version `seen`, unless the table has moved on since."""
    if due.kind != "move":
        return table.with_entry(due.kind, due.seat, now) if next_due(table) == due else table
    if table.prompted.get(due.seat, 0) > seen or not table.to_move:
        return table
    return table.with_move(due.seat, text, seen, now)
