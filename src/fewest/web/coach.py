"""The pages of the coach: reviews, and help at a real board."""

from fastapi import APIRouter, Request, Response

from fewest import games
from fewest.core.guessing import board_options
from fewest.core.refusals import Unreadable
from fewest.server.http.dependencies import ServicesDep
from fewest.web import catalogue
from fewest.web.templating import render

router = APIRouter(include_in_schema=False)


def _review_page(request: Request, name: str) -> Response:
    game = catalogue.find(name)
    if not catalogue.has_review(game):
        raise Unreadable(f"{game.title} has no coach, so its games cannot be reviewed.")
    return render(request, "review.html", game=game)


@router.get("/tables/{table_id}/review")
async def review_of_table(request: Request, table_id: str, services: ServicesDep) -> Response:
    return _review_page(request, (await services.table_manager.get(table_id)).match.game.id)


@router.get("/review/{name}")
async def review_of_moves(request: Request, name: str) -> Response:
    return _review_page(request, games.guessing_game(name).id)


@router.get("/helper/{name}")
async def helper(request: Request, name: str) -> Response:
    game = games.guessing_game(name)
    if not catalogue.has_helper(catalogue.find(game.id)):
        raise Unreadable(f"{game.title} has no coach, so there is no helper for it.")
    return render(request, "helper.html", game=game, asked=board_options(game, game.settle({})))
