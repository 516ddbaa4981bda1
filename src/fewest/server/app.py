"""Puts the API together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import metadata

from fastapi import FastAPI
from sqlalchemy import Engine

from fewest.server.coach import learning_routes
from fewest.server.coach import routes as coach_routes
from fewest.server.http.auth import TokenCache
from fewest.server.http.dependencies import Services
from fewest.server.http.errors import ErrorPage, explain_errors
from fewest.server.http.housekeeping import HousekeepingMiddleware
from fewest.server.http.limits import RateLimiter
from fewest.server.http.middleware import SecurityMiddleware
from fewest.server.http.request_logging import LoggingMiddleware
from fewest.server.http.schemas import Problem
from fewest.server.players import reward_routes
from fewest.server.players import routes as player_routes
from fewest.server.rooms import event_routes, prize_routes, result_routes, roster_routes
from fewest.server.rooms import routes as room_routes
from fewest.server.tables import chat_routes, routes, seat_routes, sockets


def create_app(engine: Engine, error_page: ErrorPage) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.services = services = Services(engine)
        app.state.tokens = TokenCache(services)
        yield
        await services.close()

    # FastAPI's own documentation pages load their code from the internet.
    app = FastAPI(
        title="Fewest",
        version=metadata.version("fewest"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
    )
    app.state.limiter = RateLimiter()
    for part in (routes, seat_routes, chat_routes, player_routes, reward_routes, sockets):
        app.include_router(part.router)
    for part in (room_routes, event_routes, prize_routes, result_routes, roster_routes):
        app.include_router(part.router)
    for part in (learning_routes, coach_routes):
        app.include_router(part.router)
    app.add_middleware(HousekeepingMiddleware)
    app.add_middleware(LoggingMiddleware)
    app.add_middleware(SecurityMiddleware, app.state.limiter)
    explain_errors(app, error_page)
    return app
