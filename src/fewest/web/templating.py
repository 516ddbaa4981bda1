"""Renders the pages, from the shared templates and from those in each game's folder."""

import gzip
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, FunctionLoader, Template

from fewest import games
from fewest.core import limits
from fewest.core.game import Game
from fewest.play import chat, leaving
from fewest.server.http import auth
from fewest.web import catalogue, static_files
from fewest.web.compression import accepts_gzip


def _game_file(game_id: str, name: str) -> Path | None:
    """A variant's own template comes before the one that its package shares."""
    folder = games.find(game_id).web_folder / "templates"
    return next((one for one in (folder / game_id / name, folder / name) if one.is_file()), None)


def _game_source(template: str) -> str | None:
    """The text of the template called `games/ID/FILE`."""
    match template.split("/", 2):
        case ["games", game_id, name] if path := _game_file(game_id, name):
            return path.read_text(encoding="utf-8")
    return None


def _from_each_game(name: str) -> dict[str, Template]:
    """The games' templates of this name, by game id. One that variants share is listed once."""
    owners: dict[Path | None, str] = {}
    for game_id in catalogue.offered():
        owners.setdefault(_game_file(game_id, name), game_id)
    return {one: _jinja.get_template(f"games/{one}/{name}") for path, one in owners.items() if path}


def _parts(game: Game[Any]) -> dict[str, Any]:
    """The macros and variables of the game's `parts.html`, with defaults for those it omits."""
    defaults = _jinja.get_template("default-parts.html")
    own = _jinja.select_template([f"games/{game.id}/parts.html", defaults])
    return vars(defaults.module) | vars(own.module)


def _class_game() -> str:
    """The id of the game that a room suggests first."""
    offered = catalogue.offered().values()
    return max(offered, key=lambda game: _parts(game)["suits_classes"]).id


_loaders = [FileSystemLoader(Path(__file__).with_name("templates")), FunctionLoader(_game_source)]
_jinja = Environment(
    loader=ChoiceLoader(_loaders), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
_jinja.globals.update(limits=limits, leaving=leaving, chat=chat, catalogue=catalogue)
_jinja.globals.update(parts=_parts, from_each_game=_from_each_game, class_game=_class_game)


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    files = static_files.current()
    html = _jinja.get_template(template).render(context, request=request, static_files=files)
    body = static_files.link_page(html, files.root).encode()
    # A player's page can hold their secrets beside other people's words, and then its compressed
    # size would give the secrets away. Any other page holds only what everybody may ask for.
    if auth.token_of(request) or not accepts_gzip(request):
        return HTMLResponse(body, status)
    headers = {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    return HTMLResponse(gzip.compress(body, compresslevel=6), status, headers)


def error_page(request: Request, status: int, message: str) -> Response:
    return render(request, "error.html", status, message=message)
