"""The steps of a member's work. Each returns the next `Work`, and a repeat changes nothing."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from fewest import games
from fewest.core.game import HOUSE
from fewest.core.guessing import GuessingGame
from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.games.course import course
from fewest.learn import puzzles
from fewest.learn.builder import StrategyResult
from fewest.play import terms
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.play.table import Seat, Table
from fewest.rooms.assignments import AssignedGame, Assignment, Work
from fewest.rooms.room import Member, Room
from fewest.rooms.tournaments import new_table

DRAWS = 200
"""How often a secret is drawn in search of an unused one. A small board may have none left."""


class DealtOpening(NamedTuple):
    """The secret or the shuffle with which a game of an assignment began."""

    table: str
    number: int
    opening: str


def pupil(room: Room, player: Player | None, member_id: str | None = None) -> Member:
    """The player's member, who may be away.

    A page names the member whose work it shows, so that one left open on a shared computer cannot
    change the next pupil's.
    """
    if (member := room.member_of(player)) is None or member.status == "waiting":
        raise NotYours(tr("Join the room first."))
    if not member.belongs:
        raise NotYours(tr("The host has removed you from this room."))
    if member_id not in (None, member.id):
        raise NotYours(tr("This is someone else’s work."))
    return member


def check_open(assignment: Assignment) -> None:
    if assignment.closed:
        raise Illegal(tr("The host has closed this assignment."))


def _stamped(assignment: Assignment, work: Work, now: float) -> Work:
    is_last = work.finished is None and work.done >= assignment.count
    work = replace(work, started=now) if work.started is None else work
    return replace(work, finished=now) if is_last else work


def begin(assignment: Assignment, work: Work, now: float) -> Work:
    if work.finished is None:
        check_open(assignment)
    return _stamped(assignment, work, now)


def wants_next(assignment: Assignment, work: Work) -> bool:
    """Whether a game or a puzzle is to be dealt: one is left, and none is under way."""
    return len(work.games) + len(work.puzzles) == work.done < assignment.count


def puzzle_owner(assignment: Assignment, member_id: str) -> str:
    """Under whom a member's puzzles are stored."""
    return "" if assignment.same else member_id


def next_table(
    room: Room, assignment: Assignment, work: Work, dealt: Sequence[DealtOpening], random: Random
) -> tuple[Table, str]:
    """The member's next table, with its secret or shuffle played, and the text of that move."""
    rules, (of_table, own) = games.game(assignment.game), terms.split(assignment.options)
    size, own = terms.split_table_size(rules, rules.settle(own))
    person, bot = Seat(Player(work.member, room.name_of(work.member))), Seat(level=assignment.level)
    seats = (bot, person) if isinstance(rules, GuessingGame) else (person, *[bot] * (size - 1))
    table = new_table(room, rules.id, {**own, **of_table}, seats, 1)
    table = replace(table, assignment=assignment.id)
    number = len(work.games) + 1
    shared = (one.opening for one in dealt if assignment.same and one.number == number)
    opening = assignment.secret or next(shared, None) or _fresh_opening(table, work, dealt, random)
    return table.with_move(table.to_move[0], opening, 0, room.now) if opening else table, opening


def _fresh_opening(table: Table, work: Work, dealt: Sequence[DealtOpening], random: Random) -> str:
    """Draws one that nobody has had or, failing that, one that is new to this member."""
    match, rules = table.match, table.match.game
    if not isinstance(rules, GuessingGame):
        return rules.house_move(match.state, random) if HOUSE in table.to_move else ""
    board, tables = rules.board(match.options), work.tables
    drawn = [board.random_secret(random) for _ in range(DRAWS)]
    used, own = {one.opening for one in dealt}, {o.opening for o in dealt if o.table in tables}
    return min(drawn, key=lambda secret: (secret in own, secret in used))


def with_table(assignment: Assignment, work: Work, table: Table, now: float) -> Work:
    return begin(assignment, replace(work, games=(*work.games, AssignedGame(table.id))), now)


def with_result(assignment: Assignment, work: Work, table: Table, now: float) -> Work:
    """Records a finished table. A game that was begun counts even if the assignment has closed."""
    seat, search = table.people[0], table.match.game.search(table.match.state)
    won = search.solved if search else seat in table.winners
    result = AssignedGame(
        table.id, True, won, seat in table.exits, search.moves if search else None
    )
    played = tuple(result if game.table == table.id else game for game in work.games)
    return _stamped(assignment, replace(work, games=played), now)


def with_next_puzzle(assignment: Assignment, work: Work, now: float, *, number: int) -> Work:
    if len(work.puzzles) + 1 != number:  # Another device has been dealt it meanwhile.
        return work
    return begin(assignment, replace(work, puzzles=(*work.puzzles, puzzles.Attempt())), now)


def with_try(
    assignment: Assignment,
    work: Work,
    now: float,
    *,
    number: int,
    puzzle: puzzles.Puzzle,
    move: str | None,
) -> Work:
    attempts = list(work.puzzles)
    if attempts[number - 1].outcome == "open":
        check_open(assignment)
    kind = course().kind(puzzle.kind)
    attempts[number - 1] = puzzles.tried(kind, puzzle, attempts[number - 1], move)
    return _stamped(assignment, replace(work, puzzles=tuple(attempts)), now)


def with_step(assignment: Assignment, work: Work, now: float, *, step: int) -> Work:
    if assignment.closed:
        return work
    return _stamped(assignment, replace(work, steps=tuple(sorted({*work.steps, step}))), now)


def with_strategy(assignment: Assignment, work: Work, now: float, result: StrategyResult) -> Work:
    """A complete strategy is handed in by itself, and after that only a better one replaces it.

    Work that was on time is never replaced after the due date, which would make it late.
    """
    check_open(assignment)
    if work.strategy is None or work.finished is None:
        return _stamped(assignment, replace(work, strategy=result), now)
    turns_late = assignment.is_late(now) and not assignment.is_late(work.finished)
    if turns_late or _merit(result) <= _merit(work.strategy):
        return work
    return replace(work, strategy=result, finished=now)


def _merit(result: StrategyResult) -> tuple[bool, int, float]:
    return result.complete, result.mark, -(result.mean or 0)
