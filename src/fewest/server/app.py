"""Puts the API together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import metadata

from fastapi import FastAPI
from sqlalchemy import Engine

from fewest.server import (
    chat_routes,
    coach_routes,
    event_routes,
    learning,
    player_routes,
    prize_routes,
    referee,
    result_routes,
    reward_routes,
    room_routes,
    routes,
    seat_routes,
    sockets,
)
from fewest.server.callers import Register
from fewest.server.errors import ErrorPage, explain_errors
from fewest.server.guards import Guards
from fewest.server.hall import Hall
from fewest.server.housekeeping import Housekeeping
from fewest.server.limits import Meter
from fewest.server.messages import Problem
from fewest.server.pool import Pool
from fewest.server.room_watch import Rooms
from fewest.server.supervision import Supervision
from fewest.store.access import Store


def create_app(engine: Engine, error_page: ErrorPage) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.hall = hall = Hall(Store(engine))
        app.state.register = Register(hall)
        app.state.rooms = Rooms(hall)
        app.state.pool = pool = Pool()
        yield
        pool.close()
        await hall.close()

    # FastAPI's own documentation pages load their code from the internet.
    app = FastAPI(
        title="Fewest",
        version=metadata.version("fewest"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
    )
    app.state.meter = Meter()
    for part in (routes, seat_routes, chat_routes, player_routes, reward_routes, sockets):
        app.include_router(part.router)
    for part in (room_routes, event_routes, prize_routes, result_routes):
        app.include_router(part.router)
    for part in (referee, learning, coach_routes):
        app.include_router(part.router)
    app.add_middleware(Housekeeping)
    app.add_middleware(Supervision)
    app.add_middleware(Guards, app.state.meter)
    explain_errors(app, error_page)
    return app
