"""The whole site: the API, the pages and their files."""

import mimetypes

from fastapi import FastAPI
from sqlalchemy import Engine

from fewest.server.app import create_app
from fewest.web.routes import (
    assignments,
    gradebook,
    paper,
    people,
    rewards,
    rooms,
    solo,
    static,
    worksheets,
)
from fewest.web.routes.games import add_game_routes
from fewest.web.routes.responses import error_page


def create_site(engine: Engine) -> FastAPI:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = create_app(engine, error_page)
    for part in (solo, people, paper, worksheets, rewards, rooms, gradebook, assignments, static):
        app.include_router(part.router)
    add_game_routes(app)
    return app
