"""A challenge gives everyone in a room the same secret, puzzle or lesson."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from fewest import games
from fewest.coach.advice import Position
from fewest.coach.guessing import GuessingCoach
from fewest.core.board import count_moves
from fewest.core.guessing import board_options
from fewest.core.messages import tr
from fewest.core.options import Given
from fewest.core.refusals import Illegal, Unreadable, quoted
from fewest.games.course import course
from fewest.learn import puzzles
from fewest.learn.puzzle_kind import GRADE_NAMES
from fewest.play import terms
from fewest.play.players import Player
from fewest.play.table import Seat
from fewest.rooms.effects import CreateTable
from fewest.rooms.events import Challenge, ChallengeMark, PerfectPlay
from fewest.rooms.room import Room
from fewest.rooms.tournaments import new_table, read_options

NOT_STARTED = ChallengeMark(0, done=False, solved=False)

# A room is read often and has few different marks, so equal marks are one object.
_mark = cache(ChallengeMark)


def of_secret(game: str, given: Given, secret: str | None, random: Random) -> Challenge:
    rules = games.guessing_game(game)
    options = dict(board_options(rules, read_options(game, given)))
    board = rules.board(terms.game_options(rules, options))
    secret = board.random_secret(random) if secret is None else board.read_secret(secret)
    title = tr("{game}: one secret for all", game=rules.title)
    return Challenge(title, rules.id, "secret", secret, options)


def of_puzzle(puzzle: puzzles.Puzzle) -> Challenge:
    kind = course().kind(puzzle.kind)
    title = tr("Puzzle: {title} ({grade})", title=kind.title, grade=GRADE_NAMES[puzzle.grade])
    return Challenge(title, kind.game, "puzzle", puzzle.id, perfect=PerfectPlay(1))


def of_lesson(lesson_id: str) -> Challenge:
    if (lesson := course().lessons.get(lesson_id)) is None:
        raise Unreadable(tr("There is no lesson {lesson}.", lesson=quoted(lesson_id)))
    perfect = PerfectPlay(len(lesson.steps))
    title = tr("Lesson: {title}", title=lesson.title)
    return Challenge(title, lesson.game, "lesson", lesson.id, perfect=perfect)


def open_own_table(room: Room, player: Player) -> Room:
    """Opens the member's one table. It is made on request, so latecomers are no special case."""
    member, challenge = room.present_member(player), room.event
    if not isinstance(challenge, Challenge) or challenge.ended:
        raise Illegal(tr("There is no challenge in this room now."))
    if challenge.kind != "secret" or member.id in challenge.tables:
        return room
    seats = Seat(level="hard"), Seat(Player(member.id, member.label))
    table = new_table(room, challenge.game, challenge.options, seats, 1)
    challenge = replace(challenge, tables={**challenge.tables, member.id: table.id})
    return replace(room, event=challenge).with_effects(CreateTable(table, challenge.subject))


def marks_at_tables(room: Room, challenge: Challenge) -> dict[str, ChallengeMark]:
    summaries = ((member, room.summaries[table]) for member, table in challenge.tables.items())
    return {member: _mark(s.moves or 0, s.status == "over", s.solved) for member, s in summaries}


def has_started(challenge: Challenge, member_id: str) -> bool:
    """Whether the member has opened their table, tried the puzzle or passed a step."""
    mark = challenge.marks.get(member_id, NOT_STARTED)
    return member_id in challenge.tables or mark != NOT_STARTED


def with_marks(challenge: Challenge, latest: dict[str, ChallengeMark]) -> Challenge:
    """Updates a running challenge's marks. No mark goes back, even after a change of phone."""
    marks = dict(challenge.marks)
    for who, new in latest.items():
        old = marks.get(who, NOT_STARTED)
        marks[who] = old if old.done or new.count < old.count else new
    return replace(challenge, marks=marks)


def with_non_starters(before: Room, after: Room) -> Room:
    """If a challenge has just ended, this gives an empty mark to everyone present who has none."""
    was_running = isinstance(before.event, Challenge) and not before.event.ended
    if not (was_running and isinstance(challenge := after.event, Challenge) and challenge.ended):
        return after
    missing = {m.id: NOT_STARTED for m in after.present if m.id not in challenge.marks}
    return replace(after, event=replace(challenge, marks=challenge.marks | missing))


def as_counted(room: Room, challenge: Challenge) -> Challenge:
    """The challenge with the marks of exactly those who count in its results and report.

    Those are the members who started it, and those who were present when it ended. Anyone whom
    the host has removed or banned is left out until they are restored.
    """
    marks = {who: mark for who, mark in challenge.marks.items() if room.members[who].counts}
    return replace(challenge, marks=marks)


def perfect_play(challenge: Challenge, seconds: float) -> PerfectPlay | None:
    """Follows the coach's advice against the secret. A game with no coach gives None."""
    manifest = games.manifests().get(challenge.game)  # It may have been uninstalled since.
    if manifest is None or not isinstance(coach := manifest.coach, GuessingCoach):
        return None
    rules = coach.rules
    options = terms.game_options(rules, challenge.options)
    end, steps = coach.play_out(Position(rules.id, options), challenge.subject, seconds)
    board, turns = rules.board(options), end.turns
    moves = count_moves(board, turns) if board.is_solved(turns) else None
    return PerfectPlay(moves, steps[0].expected, steps[0].win, all(step.exact for step in steps))


def histogram(challenge: Challenge) -> list[tuple[int | None, int]]:
    """Pairs each number of moves, tries or steps with how many of those who started took it.

    No number is skipped, so the bars can be drawn in a row. The unsolved come last, under None.
    """
    is_lesson = challenge.kind == "lesson"
    marks = [mark for who, mark in challenge.marks.items() if has_started(challenge, who)]
    took = Counter(mark.count if mark.solved or is_lesson else None for mark in marks)
    known = [n for n in (*took, challenge.par) if n is not None]
    counts = range(min(known, default=0), max(known, default=-1) + 1)
    return [(n, took[n]) for n in ([*counts, None] if None in took else counts)]
