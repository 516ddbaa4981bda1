"""Serves the pages and API routes that the games define themselves."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Request, Response

from fewest import games
from fewest.games.manifest import Manifest, Route
from fewest.web.templating import render


def add_game_routes(app: FastAPI) -> None:
    manifests = games.manifests().values()
    # Variants share their routes, and the first of them is the one that a page shows.
    owners = {route: one for one in reversed(list(manifests)) for route in one.routes}
    for route, owner in owners.items():
        endpoint = _page(owner, route) if route.template else route.function
        app.get(route.path, include_in_schema=route.path.startswith("/api/"))(endpoint)


def _page(owner: Manifest, route: Route) -> Callable[..., Any]:
    async def page(request: Request, shown: Annotated[Any, Depends(route.function)]) -> Response:
        template = f"games/{owner.id}/{route.template}"
        return render(request, template, **{"game": owner.rules, **shown})

    return page
