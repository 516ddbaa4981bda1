"""Puts the API together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import metadata

from fastapi import FastAPI
from sqlalchemy import Engine

from fewest.server import referee
from fewest.server.coach import learning_routes
from fewest.server.coach import routes as coach_routes
from fewest.server.coach.pool import Pool
from fewest.server.http.auth import Register
from fewest.server.http.errors import ErrorPage, explain_errors
from fewest.server.http.housekeeping import Housekeeping
from fewest.server.http.limits import Meter
from fewest.server.http.middleware import Guards
from fewest.server.http.schemas import Problem
from fewest.server.http.supervision import Supervision
from fewest.server.players import reward_routes
from fewest.server.players import routes as player_routes
from fewest.server.rooms import event_routes, prize_routes, result_routes
from fewest.server.rooms import routes as room_routes
from fewest.server.rooms.watchers import Rooms
from fewest.server.tables import chat_routes, routes, seat_routes, sockets
from fewest.server.tables.table_manager import Hall
from fewest.store.transactions import Store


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
    for part in (referee, learning_routes, coach_routes):
        app.include_router(part.router)
    app.add_middleware(Housekeeping)
    app.add_middleware(Supervision)
    app.add_middleware(Guards, app.state.meter)
    explain_errors(app, error_page)
    return app
