"""Serves the pages and API routes that the games define themselves."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Request, Response

from fewest.games.manifest import Manifest, Route
from fewest.server.http.language import translating
from fewest.web.pages import game_page, game_routes
from fewest.web.routes.responses import respond, speak_as_in_room


def add_game_routes(app: FastAPI) -> None:
    for route, owner in game_routes().items():
        endpoint = _page(owner, route) if route.template else translating(route.function)
        # The routes under /api/learn/ serve only our own pages.
        is_public = route.path.startswith("/api/") and not route.path.startswith("/api/learn/")
        app.get(route.path, include_in_schema=is_public)(endpoint)


def _page(owner: Manifest, route: Route) -> Callable[..., Any]:
    async def page(request: Request, shown: Annotated[Any, Depends(route.function)]) -> Response:
        found = game_page(owner, route, shown)
        await speak_as_in_room(request, found)
        return respond(request, found)

    return page
