"""Puts the API together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import metadata

from fastapi import FastAPI
from sqlalchemy import Engine

from fewest.server import referee, routes
from fewest.server.errors import ErrorPage, explain_errors
from fewest.server.guards import Guards
from fewest.server.hall import Hall
from fewest.store.access import Store


def create_app(engine: Engine, error_page: ErrorPage) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.hall = hall = Hall(Store(engine))
        yield
        await hall.close()

    # FastAPI's own documentation pages load their code from the internet.
    app = FastAPI(
        title="Fewest",
        version=metadata.version("fewest"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.include_router(routes.router)
    app.include_router(referee.router)
    app.add_middleware(Guards)
    explain_errors(app, error_page)
    return app
