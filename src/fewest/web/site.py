"""The whole site: the API, the pages and their files."""

import mimetypes

from fastapi import FastAPI
from sqlalchemy import Engine

from fewest.server.app import create_app
from fewest.web import coach, learning, pages, paper, people, rewards, rooms, static_routes
from fewest.web.game_routes import add_game_routes
from fewest.web.templating import error_page


def create_site(engine: Engine) -> FastAPI:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = create_app(engine, error_page)
    for part in (pages, people, coach, learning, paper, rewards, rooms, static_routes):
        app.include_router(part.router)
    add_game_routes(app)
    return app
