"""What the coach's pages ask for. These routes serve our own pages, and may change."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from fewest.coach.protocol import HINT_STEPS
from fewest.server.http.auth import Caller, Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import Body, Count, Move, Undo
from fewest.service.coach import read_moves

router = APIRouter(prefix="/api/coach", include_in_schema=False)


class MoveList(Body):
    """A game given by its moves, and not by a table."""

    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    moves: list[str] = Field(default_factory=list)


class Variation(MoveList):
    secret: str


class HintWanted(Undo):
    step: int = Field(ge=1, le=HINT_STEPS)
    seat: Count | None = None


@router.get("/tables/{id}/review")
async def review_table(
    id: str,
    player: Visitor,
    services: ServicesDep,
    game: int | None = None,
    seat: int | None = None,
) -> dict[str, Any]:
    return await services.coach.review_table(id, player, game, seat)


@router.post("/review")
async def review_variation(body: Variation, services: ServicesDep) -> dict[str, Any]:
    return await services.coach.review_moves(body.game, body.options, body.secret, body.moves)


@router.post("/help")
async def help_at_a_board(body: MoveList, services: ServicesDep) -> dict[str, Any]:
    return await services.coach.help_at_a_board(body.game, body.options, body.moves)


@router.post("/read")
async def read_move(body: MoveList) -> list[str]:
    return read_moves(body.game, body.options, body.moves)


@router.post("/tables/{id}/hints")
async def hint(id: str, body: HintWanted, player: Caller, services: ServicesDep) -> list[str]:
    return await services.coach.hint(id, player, body.version, body.step, body.seat)


@router.post("/tables/{id}/warnings")
async def warn(id: str, body: Move, player: Caller, services: ServicesDep) -> str | None:
    return await services.coach.warn(id, player, body.move, body.version, body.seat)


@router.post("/warm/{name}")
async def warm(name: str, services: ServicesDep) -> None:
    services.coach.warm_up(name)
