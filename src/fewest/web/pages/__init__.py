"""The pages that need no second device. The server and the static site both show these.

A page's function may take `player` and `services`. Its other parameters come from the address:
from the path where that names them, and otherwise from the query.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from fewest import games
from fewest.games.manifest import Manifest, Route
from fewest.web.page import Page, Redirect
from fewest.web.pages import coach, learning, own, runs, tables

PageFunction = Callable[..., Awaitable[Page | Redirect]]

PAGES: dict[str, PageFunction] = {
    "/": tables.home,
    "/rules/{name}": tables.rules,
    "/tables/{table_id}": tables.table,
    "/tables/{table_id}/review": coach.review_of_table,
    "/daily/{name}": runs.daily,
    "/challenges/{challenge_id}": runs.challenge,
    "/hide/{name}": runs.hide,
    "/review/{name}": coach.review_of_moves,
    "/helper/{name}": coach.helper,
    "/learn": learning.learn,
    "/learn/{lesson_id}": learning.lesson,
    "/puzzles/daily": learning.daily,
    "/puzzles/{puzzle_id}": learning.puzzle,
    "/explorer": learning.explore,
    "/guide": learning.guide,
    "/progress": learning.progress,
    "/me": own.my_games,
    "/goodies": own.shop,
}


def game_routes() -> dict[Route, Manifest]:
    """The routes that the games define. Variants share theirs, and the first variant owns them."""
    return {route: one for one in reversed([*games.manifests().values()]) for route in one.routes}


def game_page(owner: Manifest, route: Route, shown: dict[str, Any]) -> Page:
    """The page of a game's own route, given what the route's function returned."""
    return Page(f"games/{owner.id}/{route.template}", **{"game": owner.rules, **shown})
