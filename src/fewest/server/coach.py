"""Hints, reviews, lessons and puzzles. These routes serve our own pages, and may change."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from fewest.coach.protocol import HINT_STEPS
from fewest.games.course import course
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.disconnects import while_connected
from fewest.server.http.language import TranslatingRoute
from fewest.server.http.schemas import Body, Count, Move, Undo
from fewest.service.coach import read_moves

STEP_MOVES = 30

router = APIRouter(prefix="/api", include_in_schema=False, route_class=TranslatingRoute)


class MoveList(Body):
    """A game given by its moves, and not by a table."""

    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    moves: list[str] = Field(default_factory=list)


class BoardWanted(Body):
    options: dict[str, Any] = Field(default_factory=dict)


class Variation(MoveList):
    secret: str


class HintWanted(Undo):
    step: int = Field(ge=1, le=HINT_STEPS)
    seat: Count | None = None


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


@router.get("/coach/tables/{id}/review")
async def review_table(
    id: str,
    player: Visitor,
    request: Request,
    services: ServicesDep,
    game: int | None = None,
    seat: int | None = None,
) -> dict[str, Any]:
    work = services.coach.review_table(id, player, game, seat)
    return await while_connected(request, work)


@router.post("/coach/review")
async def review_variation(
    body: Variation, request: Request, services: ServicesDep
) -> dict[str, Any]:
    work = services.coach.review_moves(body.game, body.options, body.secret, body.moves)
    return await while_connected(request, work)


@router.post("/coach/help")
async def help_at_a_board(
    body: MoveList, request: Request, services: ServicesDep
) -> dict[str, Any]:
    work = services.coach.help_at_a_board(body.game, body.options, body.moves)
    return await while_connected(request, work)


@router.post("/coach/read")
async def read_move(body: MoveList) -> list[str]:
    return read_moves(body.game, body.options, body.moves)


@router.post("/coach/tables/{id}/hints")
async def hint(
    id: str, body: HintWanted, player: Caller, request: Request, services: ServicesDep
) -> list[str]:
    work = services.coach.hint(id, player, body.version, body.step, body.seat)
    return await while_connected(request, work)


@router.post("/coach/tables/{id}/warnings")
async def warn(
    id: str, body: Move, player: Caller, request: Request, services: ServicesDep
) -> str | None:
    work = services.coach.warn(id, player, body.move, body.version, body.seat)
    return await while_connected(request, work)


@router.post("/coach/warm/{name}")
async def warm(name: str, services: ServicesDep, body: BoardWanted | None = None) -> None:
    services.coach.warm_up(name, body.options if body else {})


@router.post("/learn/lessons/{id}")
async def play_step(
    id: str, body: StepSoFar, player: Caller, request: Request, services: ServicesDep
) -> dict[str, Any]:
    learner = await services.pupils.learner(player, id)
    work = services.learning.play_step(learner, id, body.step, body.deal, body.moves)
    scene = await while_connected(request, work)
    if scene["state"] == "passed":
        await services.homework.credit_step(player, id, body.step)
    return scene


@router.post("/learn/puzzles")
async def new_puzzle(
    body: PuzzleWanted, request: Request, player: Caller, services: ServicesDep
) -> dict[str, str]:
    course().kind(body.kind, body.grade)
    services.limiter.spend(limits.NEW_PUZZLES, address_of(request))
    return {"id": (await services.learning.new_puzzle(body.kind, body.grade)).id}


@router.get("/learn/puzzles/{id}")
async def get_puzzle(id: str, player: Visitor, services: ServicesDep) -> dict[str, Any]:
    learner = player and await services.pupils.learner(player, id)
    return await services.learning.view_puzzle(id, learner)


@router.post("/learn/puzzles/{id}")
async def try_puzzle(
    id: str, body: PuzzleTry, player: Caller, services: ServicesDep
) -> dict[str, Any]:
    learner = await services.pupils.learner(player, id)
    return await services.learning.try_puzzle(id, learner, body.move)


@router.get("/learn/strategy")
async def get_strategy(
    board: str, strategy: str, request: Request, services: ServicesDep
) -> dict[str, Any]:
    work = services.learning.strategy(board, strategy)
    return await while_connected(request, work)


@router.post("/learn/fork")
async def get_fork(body: Fork, request: Request, services: ServicesDep) -> dict[str, Any]:
    work = services.learning.fork(body.game, body.options, body.moves, body.move)
    return await while_connected(request, work)


@router.post("/learn/gradings")
async def grade_some(player: Caller, services: ServicesDep) -> dict[str, int]:
    return {"waiting": await services.learning.grade_some(player)}
