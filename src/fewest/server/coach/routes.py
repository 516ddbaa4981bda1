"""What the coach's pages ask for. These routes serve our own pages, and may change."""

import time
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter
from pydantic import Field

from fewest import api, games
from fewest.api import read_position
from fewest.coach.protocol import HINT_STEPS, REVIEW_SECONDS, seat_to_review
from fewest.core.guessing import board_options
from fewest.play import hints, requests
from fewest.play.table import Table
from fewest.server.http.auth import Caller, Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import Body, Count, Move, Undo
from fewest.service.tables.table_view import view_table

HINT_SECONDS = 3.0

router = APIRouter(prefix="/api/coach", include_in_schema=False)


class Line(Body):
    """A game given by its moves, and not by a table."""

    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    moves: list[str] = Field(default_factory=list)


class Variation(Line):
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
    table = await services.table_manager.get(id)
    number, state = table.match.finished_game(game)
    rules = table.match.game
    coach = api.coach(rules.id)
    seat = seat_to_review(coach, state, seat, [*table.seats_of(player), *table.people])
    key = (id, number, seat)
    review: Any = await services.pool.once(key, REVIEW_SECONDS, coach.review, state, seat)
    return {
        "review": asdict(review),
        **coach.review_page(state, seat),
        "secret": rules.view(state, None).get("secret"),
        "table": view_table(table, player).model_dump(include={"seats", "options"}),
        "options": board_options(rules, state.options),
        "finished": len(table.match.finished),
        "number": number,
        "seat": seat,
        "seats": list(coach.graded_seats(state)),
        "hints": table.hints.count((number, seat)),
    }


@router.post("/review")
async def review_variation(body: Variation, services: ServicesDep) -> dict[str, Any]:
    coach = api.guessing_coach(body.game)
    position = api.play_moves(body.game, body.options, body.secret, body.moves)
    rules, options = coach.rules, position.options
    key = (rules.id, *options.values(), position.turns)
    secret = rules.board(options).read_secret(body.secret)
    return {
        "review": asdict(
            await services.pool.once(key, REVIEW_SECONDS, coach.review_position, position)
        ),
        **coach.position_page(position, secret),
        "secret": secret,
        "options": board_options(rules, options),
    }


@router.post("/help")
async def help_at_a_board(body: Line, services: ServicesDep) -> dict[str, Any]:
    position = read_position(body.game, body.options, body.moves)
    return asdict(
        await services.pool.within(
            HINT_SECONDS, api.guessing_coach(body.game).help_at_a_board, position
        )
    )


@router.post("/read")
async def read_move(body: Line) -> list[str]:
    """Moves in standard notation, so that a bad one is refused before its answer is asked for."""
    rules = games.guessing_game(body.game)
    return list(map(rules.board(rules.settle(body.options)).read_move, body.moves))


@router.post("/tables/{id}/hints")
async def hint(id: str, body: HintWanted, player: Caller, services: ServicesDep) -> list[str]:
    table = await services.table_manager.get(id)
    seat = hints.asking_seat(table, player, body.version, body.seat)
    steps = await services.pool.within(
        HINT_SECONDS, api.coach(table.match.game.id).hint_steps, table.match.view(seat), body.step
    )

    def record(now: Table) -> Table:
        hints.asking_seat(now, player, body.version, seat)
        return hints.record(now, seat, str(body.step), time.time())

    await services.table_manager.change(id, record)
    return steps


@router.post("/tables/{id}/warnings")
async def warn(id: str, body: Move, player: Caller, services: ServicesDep) -> str | None:
    table = await services.table_manager.get(id)
    seat = hints.asking_seat(table, player, body.version, body.seat)
    requests.move(table, player, body.move, body.version, time.time(), seat)
    move = table.match.game.read(table.match.state, seat, body.move)
    if warning := await services.pool.run(
        api.coach(table.match.game.id).warning, table.match.view(seat), move
    ):
        await services.table_manager.change(
            id, lambda now: hints.record(now, seat, hints.WARNING, time.time())
        )
    return warning


@router.post("/warm/{name}")
async def warm(name: str, services: ServicesDep) -> None:
    """A board asks for this as it opens, so that the solver is ready by the end of the game."""
    services.pool.prepare(api.warm_up, games.game(name).id)
