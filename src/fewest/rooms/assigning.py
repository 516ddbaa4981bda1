"""Turns what a host asks for into an assignment, or refuses it."""

from dataclasses import dataclass, replace

from fewest import games
from fewest.core.game import LEVELS
from fewest.core.guessing import GuessingGame, board_options
from fewest.core.limits import ASSIGNMENT_PARTS, ASSIGNMENT_TITLE_CHARACTERS
from fewest.core.match import Match
from fewest.core.messages import tr
from fewest.core.options import Given, Option, check_choice
from fewest.core.refusals import Unreadable
from fewest.core.text import read_line
from fewest.games.course import course
from fewest.learn.builder import Builder
from fewest.play import terms
from fewest.rooms import challenges
from fewest.rooms.assignments import Assignment
from fewest.rooms.due_dates import read_due
from fewest.rooms.room import new_id
from fewest.rooms.tournaments import read_options

COUNT = Option("count", tr("How many"), 1, range(1, ASSIGNMENT_PARTS + 1))


@dataclass(frozen=True)
class AssignmentPlan:
    """The fields of the request, which docs/term.md describes."""

    title: str
    due: str | None
    time_zone: str | None
    game: str | None
    puzzle: str | None
    lesson: str | None
    strategy: str | None
    options: Given | None
    secret: str | None
    grade: str
    level: str
    count: int
    same: bool


def read_title(text: str) -> str:
    return read_line(text, tr("A title"), ASSIGNMENT_TITLE_CHARACTERS)


def builder_of(game: str) -> Builder:
    if (builder := (manifest := games.find(game)).builder) is None:
        raise Unreadable(tr("{game} has no strategy builder.", game=manifest.rules.title))
    return builder


def from_plan(plan: AssignmentPlan, now: float) -> Assignment:
    COUNT.read(plan.count)
    title, due = read_title(plan.title), read_due(plan.due, plan.time_zone)
    blank = Assignment(new_id(), title, now, "games", "", plan.count, same=plan.same, due=due)
    match plan.game, plan.puzzle, plan.lesson, plan.strategy:
        case str(name), None, None, None:
            return _of_games(blank, name, plan)
        case None, str(name), None, None:
            game = course().kind(name, plan.grade).game
            made = replace(blank, kind="puzzles", game=game, subject=name, level=plan.grade)
        case None, None, str(name), None:
            game, steps = challenges.of_lesson(name).game, len(course().lessons[name].steps)
            made = replace(blank, kind="lesson", game=game, subject=name, count=steps)
        case None, None, None, str(name):
            builder = builder_of(name)
            options = dict(builder.settle(plan.options or {}))
            made = replace(blank, kind="strategy", game=builder.game, options=options)
        case _:
            raise Unreadable(
                tr("An assignment names a game, a puzzle, a lesson or a strategy, and only one.")
            )
    if plan.secret is not None:
        raise Unreadable(tr("Only a game can have a secret of your own."))
    if plan.count > 1 and made.kind != "puzzles":
        raise Unreadable(tr("Only games and puzzles can be set several at a time."))
    return made


def _of_games(blank: Assignment, game: str, plan: AssignmentPlan) -> Assignment:
    rules, options = games.game(game), read_options(game, plan.options or {})
    check_choice("level", plan.level, LEVELS)
    if not isinstance(rules, GuessingGame):
        if plan.secret is not None:
            raise Unreadable(tr("{game} has no secret to choose.", game=rules.title))
        seats, own = terms.split_table_size(rules, terms.game_options(rules, options))
        Match.start(rules, own, seats, 1)  # Its refusal must reach the host, and not the pupils.
        return replace(blank, game=rules.id, options=options, level=plan.level)
    options = dict(board_options(rules, options))
    made = replace(blank, game=rules.id, options=options, level="hard")
    if plan.secret is None:
        return made
    if plan.count > 1:
        raise Unreadable(tr("A secret of your own makes one game. Leave it out to set several."))
    board = rules.board(terms.game_options(rules, options))
    return replace(made, same=True, secret=board.read_secret(plan.secret))
