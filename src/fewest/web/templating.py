"""Renders the pages, from the shared templates and from those in each game's folder."""

from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, FunctionLoader, Template

from fewest import games
from fewest.core import languages, limits, messages
from fewest.core.game import Game
from fewest.play import chat, leaving
from fewest.web import catalogue, filters
from fewest.web.modules import ModuleGraph
from fewest.web.page import Page


def game_file(game_id: str, name: str) -> Path | None:
    """A variant's own template comes before the one that its package shares."""
    folder = games.find(game_id).web_folder / "templates"
    return next((one for one in (folder / game_id / name, folder / name) if one.is_file()), None)


def _game_source(template: str) -> str | None:
    """The text of the template called `games/ID/FILE`."""
    match template.split("/", 2):
        case ["games", game_id, name] if path := game_file(game_id, name):
            return path.read_text(encoding="utf-8")
    return None


def _from_each_game(name: str) -> dict[str, Template]:
    """The games' templates of this name, by game id. One that variants share is listed once."""
    owners: dict[Path | None, str] = {}
    for game_id in catalogue.offered():
        owners.setdefault(game_file(game_id, name), game_id)
    return {
        one: environment.get_template(f"games/{one}/{name}") for path, one in owners.items() if path
    }


def parts_of(game: Game[Any]) -> dict[str, Any]:
    """The macros and variables of the game's `parts.html`, with defaults for those it omits."""
    defaults = environment.get_template("default-parts.html")
    own = environment.select_template([f"games/{game.id}/parts.html", defaults])
    return vars(defaults.module) | vars(own.module)


def _class_game() -> str:
    """The id of the game that a room suggests first."""
    offered = catalogue.offered().values()
    return max(offered, key=lambda game: parts_of(game)["suits_classes"]).id


_loaders = [FileSystemLoader(Path(__file__).with_name("templates")), FunctionLoader(_game_source)]
environment = Environment(
    loader=ChoiceLoader(_loaders), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
environment.globals.update(limits=limits, leaving=leaving, chat=chat, catalogue=catalogue)
environment.globals.update(parts=parts_of, from_each_game=_from_each_game, class_game=_class_game)
environment.globals.update(tr=messages.tr, trn=messages.trn, trc=messages.trc, languages=languages)
environment.filters.update(tags=filters.tags, number=filters.number, translated=messages.translated)
environment.filters.update(
    {name: getattr(messages, name) for name in ("decimal", "percentage", "date", "capitalized")},
    all_of=messages.all_of,
    any_of=messages.any_of,
    joined=messages.joined,
)
environment.policies["json.dumps_function"] = filters.translated_json
# `server` goes before the address of whatever needs a server. It is None if there is no server.
environment.globals.update(static_site=False, server="")


def render_html(page: Page, modules: ModuleGraph, **site: object) -> str:
    """`site` tells the templates where the page is shown, as in `static_site=True`."""
    return environment.get_template(page.template).render(page.context, modules=modules, **site)
