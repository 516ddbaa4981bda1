"""The pages for learning: the course, a lesson, a puzzle, the explorer, the guide and progress."""

from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from fewest import games
from fewest.games.course import course
from fewest.learn import puzzles
from fewest.learn.progress import Progress
from fewest.learn.puzzle_kind import GRADES
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.service.learning import find_lesson, today
from fewest.web import catalogue
from fewest.web.templating import render

router = APIRouter(include_in_schema=False)


async def _progress_of(player: Visitor, services: ServicesDep) -> Progress:
    return await services.learning.progress(player)


TheirProgress = Annotated[Progress, Depends(_progress_of)]


def _render(request: Request, page: str, **context: Any) -> Response:
    return render(
        request,
        f"learn/{page}.html",
        games={name: one.rules for name, one in games.manifests().items()},
        lessons=list(course().lessons.values()),
        kinds=course().kinds,
        grades=GRADES,
        **context,
    )


@router.get("/learn")
async def learn(request: Request, done: TheirProgress) -> Response:
    return _render(request, "course", progress=done, daily=course().daily_terms(done.today))


@router.get("/learn/{lesson_id}")
async def lesson(request: Request, lesson_id: str, done: TheirProgress) -> Response:
    found = find_lesson(lesson_id)
    steps = [{"text": step.text, "task": step.task} for step in found.steps]
    game = catalogue.find(found.game)
    return _render(request, "lesson", lesson=found, steps=steps, game=game, progress=done)


@router.get("/puzzles/daily")
async def daily() -> Response:
    return RedirectResponse(f"/puzzles/{today().isoformat()}")


@router.get("/puzzles/{puzzle_id}")
async def puzzle(request: Request, puzzle_id: str, services: ServicesDep) -> Response:
    found = await services.learning.find_puzzle(puzzle_id)
    kind, day = course().kind(found.kind), puzzles.day_of(puzzle_id)
    shown = {"id": found.id, "kind": kind, "grade": found.grade, "day": day}
    task = kind.task(found.position)
    return _render(request, "puzzle", game=catalogue.find(kind.game), task=task, **shown)


@router.get("/explorer")
async def explore(
    request: Request, board: str | None = None, strategy: str = "optimal"
) -> Response:
    drawn = {name for name, game in catalogue.offered().items() if catalogue.has_hints(game)}
    boards = {name: one for name, one in course().boards.items() if one.game in drawn}
    board = next(iter(boards)) if board is None else board
    course().board(board, strategy)
    game = catalogue.find(course().boards[board].game)
    return _render(
        request,
        "explorer",
        game=game,
        board=board,
        boards=[(name, one.title) for name, one in boards.items()],
        strategy=strategy,
        strategies=course().boards[board].strategies.items(),
        explored=sorted({one.game for one in boards.values()}),
    )


@router.get("/guide")
async def guide(request: Request) -> Response:
    return _render(request, "guide")


@router.get("/progress")
async def progress_page(request: Request, player: Visitor, services: ServicesDep) -> Response:
    done = await services.learning.latest_progress(player)
    return _render(request, "progress", progress=done, waiting=done.waiting, day_at=_day_at)


def _day_at(seconds: float) -> str:
    day = datetime.fromtimestamp(seconds, UTC)
    return f"{day.day} {day:%b %Y}"
