"""The whole site: the API, the pages and their files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine

from fewest.server.app import create_app
from fewest.web import coach, learning, pages, paper, people, rewards, rooms
from fewest.web.game_files import serve_games
from fewest.web.templating import error_page


def create_site(engine: Engine) -> FastAPI:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = create_app(engine, error_page)
    for part in (pages, people, coach, learning, paper, rewards, rooms):
        app.include_router(part.router)
    serve_games(app)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    return app
