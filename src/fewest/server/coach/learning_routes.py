"""What the lessons, puzzles, explorer and progress page ask for. These routes may change."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from fewest.games.course import course
from fewest.server.coach.routes import MoveList
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of, limiter_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import Body

STEP_MOVES = 30

router = APIRouter(prefix="/api/learn", include_in_schema=False)


class StepSoFar(Body):
    step: int
    deal: int = Field(ge=0, lt=2**32)
    moves: list[str] = Field(max_length=STEP_MOVES)


class PuzzleWanted(Body):
    kind: str
    grade: str


class PuzzleTry(Body):
    move: str | None = Field(description="Null gives up.")


class Fork(MoveList):
    move: str


@router.post("/lessons/{id}")
async def play_step(
    id: str, body: StepSoFar, player: Caller, services: ServicesDep
) -> dict[str, Any]:
    return await services.learning.play_step(player, id, body.step, body.deal, body.moves)


@router.post("/puzzles")
async def new_puzzle(
    body: PuzzleWanted, request: Request, player: Caller, services: ServicesDep
) -> dict[str, str]:
    course().kind(body.kind, body.grade)
    limiter_of(request).spend(limits.NEW_PUZZLES, address_of(request))
    return {"id": (await services.learning.new_puzzle(body.kind, body.grade)).id}


@router.get("/puzzles/{id}")
async def get_puzzle(id: str, player: Visitor, services: ServicesDep) -> dict[str, Any]:
    return await services.learning.view_puzzle(id, player)


@router.post("/puzzles/{id}")
async def try_puzzle(
    id: str, body: PuzzleTry, player: Caller, services: ServicesDep
) -> dict[str, Any]:
    return await services.learning.try_puzzle(id, player, body.move)


@router.get("/strategy")
async def get_strategy(board: str, strategy: str, services: ServicesDep) -> dict[str, Any]:
    return await services.learning.strategy(board, strategy)


@router.post("/fork")
async def get_fork(body: Fork, services: ServicesDep) -> dict[str, Any]:
    return await services.learning.fork(body.game, body.options, body.moves, body.move)


@router.post("/gradings")
async def grade_some(player: Caller, services: ServicesDep) -> dict[str, int]:
    return {"waiting": await services.learning.grade_some(player)}
