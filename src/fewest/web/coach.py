"""The pages of the coach: reviews, and help at a real board."""

from typing import Any

from fastapi import APIRouter, Request, Response

from fewest import games
from fewest.core.guessing import GuessingGame, board_options
from fewest.server.http.dependencies import ServicesDep
from fewest.web.pages import render

router = APIRouter(include_in_schema=False)


def _page(request: Request, template: str, name: str, **context: Any) -> Response:
    return render(request, template, game=games.game(name), folder=games.FOLDERS[name], **context)


@router.get("/tables/{table_id}/review")
async def review_of_table(request: Request, table_id: str, services: ServicesDep) -> Response:
    return _page(request, "review.html", (await services.table_manager.get(table_id)).match.game.id)


@router.get("/review/{name}")
async def review_of_moves(request: Request, name: str) -> Response:
    return _page(request, "review.html", games.guessing_game(name).id)


@router.get("/helper/{name}")
async def helper(request: Request, name: str) -> Response:
    shelf = [game for game in map(games.game, games.FOLDERS) if isinstance(game, GuessingGame)]
    game = games.guessing_game(name)
    # Advice is the same however many rows the real board has.
    offered = set(board_options(game, game.settle({}))) - {"rows"}
    return _page(request, "helper.html", game.id, shelf=shelf, board_options=offered)
