"""What the lessons, puzzles, explorer and progress page ask for. These routes may change."""

import re
import secrets
import time
from dataclasses import asdict
from datetime import UTC, date, datetime
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from pydantic import Field

from fewest.api import read_position
from fewest.games.course import course, lesson_scene
from fewest.learn import puzzles
from fewest.learn.puzzles import Attempt, Puzzle
from fewest.learn.scene import Lesson
from fewest.play import grading
from fewest.server.coach.routes import Line
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of, limiter_of
from fewest.server.http.dependencies import Services, ServicesDep
from fewest.server.http.schemas import Body
from fewest.service import explorer
from fewest.store import progress

STEP_MOVES = 30
GRADING_SECONDS = 2.0

router = APIRouter(prefix="/api/learn", include_in_schema=False)


class StepSoFar(Body):
    step: int
    deal: int = Field(ge=0, lt=2**32)
    moves: list[str] = Field(max_length=STEP_MOVES)


class PuzzleWanted(Body):
    kind: str
    grade: str


class Try(Body):
    move: str | None = Field(description="Null gives up.")


class Fork(Line):
    move: str


def today() -> date:
    return datetime.now(UTC).date()


def find_lesson(lesson_id: str) -> Lesson:
    if lesson_id not in course().lessons:
        raise HTTPException(404)
    return course().lessons[lesson_id]


async def draw_puzzle(kind: str, grade: str, services: Services, puzzle_id: str = "") -> Puzzle:
    puzzle = await services.pool.run(
        puzzles.make, puzzle_id or secrets.token_hex(6), course().kind(kind), grade
    )
    await services.store.run(progress.add_puzzle, puzzle)
    return puzzle


async def find_puzzle(puzzle_id: str, services: Services) -> Puzzle:
    """A daily puzzle is drawn when it is first asked for on its day, and not before."""
    if not re.fullmatch("[0-9a-f-]{1,16}", puzzle_id):
        raise HTTPException(404)
    if found := await services.store.read(progress.find_puzzle, puzzle_id):
        return found
    if (day := puzzles.day_of(puzzle_id)) is None or day != today():
        raise HTTPException(404)
    await draw_puzzle(*course().daily_terms(day), services, puzzle_id)
    return await find_puzzle(puzzle_id, services)


@router.post("/lessons/{id}")
async def play_step(
    id: str, body: StepSoFar, player: Caller, services: ServicesDep
) -> dict[str, Any]:
    scene = await services.pool.run(
        lesson_scene, find_lesson(id).id, body.step, body.deal, body.moves
    )
    if scene.state == "passed":
        await services.store.run(progress.pass_step, player, id, body.step)
    return asdict(scene)


@router.post("/puzzles")
async def new_puzzle(
    body: PuzzleWanted, request: Request, player: Caller, services: ServicesDep
) -> dict[str, str]:
    course().kind(body.kind, body.grade)
    limiter_of(request).spend(limits.NEW_PUZZLES, address_of(request))
    return {"id": (await draw_puzzle(body.kind, body.grade, services)).id}


async def _seen(puzzle: Puzzle, attempt: Attempt, services: Services) -> dict[str, Any]:
    kind = course().kind(puzzle.kind)
    scene, walkthrough = await services.pool.run(puzzles.scene_of, kind, puzzle, attempt)
    return asdict(scene) | {
        "tries": len(attempt.tries),
        "walkthrough": walkthrough,
        "boast": None if attempt.outcome == "open" else puzzles.share_text(kind, puzzle, attempt),
    }


@router.get("/puzzles/{id}")
async def get_puzzle(id: str, player: Visitor, services: ServicesDep) -> dict[str, Any]:
    puzzle = await find_puzzle(id, services)
    attempt = await services.store.read(progress.attempt_at, player, id) if player else Attempt()
    return await _seen(puzzle, attempt, services)


@router.post("/puzzles/{id}")
async def try_puzzle(id: str, body: Try, player: Caller, services: ServicesDep) -> dict[str, Any]:
    puzzle = await find_puzzle(id, services)
    attempt = await services.store.run(progress.try_puzzle, player, puzzle, body.move)
    return await _seen(puzzle, attempt, services)


@router.get("/strategy")
async def get_strategy(board: str, strategy: str, services: ServicesDep) -> dict[str, Any]:
    course().board(board, strategy)
    key = ("strategy", board, strategy)
    solved: dict[str, Any] = await services.pool.once(key, 0, explorer.solved, board, strategy)
    return solved


@router.post("/fork")
async def get_fork(body: Fork, services: ServicesDep) -> dict[str, Any]:
    position = read_position(body.game, body.options, body.moves)
    return await services.pool.run(explorer.fork, position, body.move)


@router.post("/gradings")
async def grade_some(player: Caller, services: ServicesDep) -> dict[str, int]:
    """Grades the player's finished tables for a moment, and says how many still wait."""
    waiting, started = await services.store.read(progress.ungraded, player), time.monotonic()
    while waiting and time.monotonic() < started + GRADING_SECONDS:
        table = await services.table_manager.get(waiting.pop(0))
        graded = await services.pool.run(grading.graded, grading.played_by(table, player))
        await services.store.run(progress.add_grading, player, table.id, graded)
    return {"waiting": len(waiting)}
