"""Puts the API together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import metadata

from fastapi import FastAPI
from sqlalchemy import Engine

from fewest.server import coach, players
from fewest.server.http.auth import TokenCache
from fewest.server.http.dependencies import Services
from fewest.server.http.errors import ErrorPage, explain_errors
from fewest.server.http.language import LanguageMiddleware
from fewest.server.http.middleware import HousekeepingMiddleware, SecurityMiddleware
from fewest.server.http.request_logging import LoggingMiddleware
from fewest.server.http.schemas import Problem
from fewest.server.rooms import (
    assignment_routes,
    event_routes,
    gradebook_routes,
    pupil_routes,
    roster_routes,
)
from fewest.server.rooms import routes as room_routes
from fewest.server.rooms import sockets as room_sockets
from fewest.server.tables import routes as table_routes
from fewest.server.tables import run_routes, sockets


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.services = services = Services(app.state.engine)
    app.state.tokens = TokenCache(services)
    yield
    await services.close()


def create_app(engine: Engine, error_page: ErrorPage) -> FastAPI:
    # FastAPI's own documentation pages load their code from the internet.
    app = FastAPI(
        title="Fewest",
        version=metadata.version("fewest"),
        lifespan=_lifespan,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
    )
    app.state.engine = engine
    rooms = room_sockets, room_routes, pupil_routes, event_routes, gradebook_routes, roster_routes
    for part in (table_routes, run_routes, players, sockets, *rooms, assignment_routes, coach):
        app.include_router(part.router)
    app.add_middleware(HousekeepingMiddleware)
    app.add_middleware(LoggingMiddleware)
    app.add_middleware(SecurityMiddleware)
    app.add_middleware(LanguageMiddleware)
    explain_errors(app, error_page)
    return app
