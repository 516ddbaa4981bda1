"""Serves what is in the games' own folders: their routes, their static files and their colours."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles

from fewest import games
from fewest.games.manifest import Manifest, Route
from fewest.web import catalogue
from fewest.web.templating import render


def serve_games(app: FastAPI) -> None:
    stylesheet = _stylesheet()

    @app.get("/static/games.css", include_in_schema=False)
    async def styles() -> Response:
        return Response(stylesheet, media_type="text/css")

    manifests = games.manifests().values()
    # Variants share their routes, and the first of them is the one that a page shows.
    owners = {route: one for one in reversed(list(manifests)) for route in one.routes}
    for route, owner in owners.items():
        endpoint = _page(owner, route) if route.template else route.function
        app.get(route.path, include_in_schema=route.path.startswith("/api/"))(endpoint)
    for name in catalogue.offered():
        folder = games.find(name).web_folder / "static"
        app.mount(f"/static/games/{name}", StaticFiles(directory=folder))


def _page(owner: Manifest, route: Route) -> Callable[..., Any]:
    async def page(request: Request, shown: Annotated[Any, Depends(route.function)]) -> Response:
        template = f"games/{owner.id}/{route.template}"
        return render(request, template, **{"game": owner.rules, **shown})

    return page


def _stylesheet() -> str:
    """Every game's colours and `pieces.css` as one file, since any page may show any game."""
    manifests = list(games.manifests().values())
    scopes = [(":root", manifests[0]), *((f'[data-game="{one.id}"]', one) for one in manifests)]
    colours = [
        f"{scope} {{ --deep: {one.colours.accent}; --bright: {one.colours.accent_on_dark}; "
        f"--own-material: {one.colours.board}; }}"
        for scope, one in scopes
    ]
    files = dict.fromkeys(catalogue.static_file(one.rules, "pieces.css") for one in manifests)
    return "\n".join([*colours, *(path.read_text(encoding="utf-8") for path in files if path)])
