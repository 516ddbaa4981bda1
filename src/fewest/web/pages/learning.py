"""The pages for learning: the course, a lesson, a puzzle, the explorer, the guide and progress."""

from datetime import UTC, datetime
from typing import Any

from fewest import games
from fewest.core.messages import date
from fewest.games.course import course
from fewest.learn import puzzles
from fewest.learn.puzzle_kind import GRADE_NAMES
from fewest.play.players import Player
from fewest.service import days
from fewest.service.learning import find_lesson
from fewest.service.solo import SoloServices
from fewest.web import catalogue
from fewest.web.page import Page, Redirect


def _page(name: str, **context: Any) -> Page:
    return Page(
        f"learn/{name}.html",
        games={name: one.rules for name, one in games.manifests().items()},
        builders={name: one.builder for name, one in games.manifests().items()},
        lessons=list(course().lessons.values()),
        kinds=course().kinds,
        grades=GRADE_NAMES,
        **context,
    )


async def learn(player: Player | None, services: SoloServices) -> Page:
    done = await services.learning.progress(player)
    return _page("course", progress=done, daily=course().daily_terms(done.today))


async def lesson(
    lesson_id: str, player: Player | None, services: SoloServices, room: str = ""
) -> Page:
    found, done = find_lesson(lesson_id), await services.learning.progress(player)
    return lesson_page(found.id, done.passed(found), room)


def lesson_page(lesson_id: str, passed: list[int], room: str) -> Page:
    found = find_lesson(lesson_id)
    steps = [{"text": step.text, "task": step.task} for step in found.steps]
    game = catalogue.find(found.game)
    return _page("lesson", lesson=found, steps=steps, game=game, passed=passed, room=room)


async def daily() -> Redirect:
    return Redirect(f"/puzzles/{days.today().isoformat()}")


async def puzzle(puzzle_id: str, services: SoloServices, room: str = "") -> Page:
    return puzzle_page(await services.learning.find_puzzle(puzzle_id), room)


def puzzle_page(found: puzzles.Puzzle, room: str) -> Page:
    kind, day = course().kind(found.kind), puzzles.day_of(found.id)
    shown = {"id": found.id, "kind": kind, "grade": found.grade, "day": day, "room": room}
    return _page("puzzle", game=catalogue.find(kind.game), task=kind.task(found.position), **shown)


async def explore(board: str | None = None, strategy: str = "optimal") -> Page:
    drawn = {name for name, game in catalogue.offered().items() if catalogue.has_hints(game)}
    boards = {name: one for name, one in course().boards.items() if one.game in drawn}
    board = next(iter(boards)) if board is None else board
    course().board(board, strategy)
    return _page(
        "explorer",
        game=catalogue.find(course().boards[board].game),
        board=board,
        boards=[(name, one.title) for name, one in boards.items()],
        strategy=strategy,
        strategies=course().boards[board].strategies.items(),
        explored=sorted({one.game for one in boards.values()}),
    )


async def guide() -> Page:
    return _page("guide")


async def progress(player: Player | None, services: SoloServices) -> Page:
    done = await services.learning.latest_progress(player)
    return _page("progress", progress=done, waiting=done.waiting, day_at=day_at)


def day_at(seconds: float) -> str:
    return date(datetime.fromtimestamp(seconds, UTC))
