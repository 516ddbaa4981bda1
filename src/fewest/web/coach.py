"""The pages of the coach: reviews, and help at a real board."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from fewest import games
from fewest.coach.any_board.fitting import possible_answers
from fewest.core.guessing import GuessingGame, board_options
from fewest.core.refusals import Unreadable
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import Body
from fewest.web import catalogue
from fewest.web.templating import render

router = APIRouter(include_in_schema=False)


class PendingMove(Body):
    game: str
    options: dict[str, Any]
    move: str


def _coached_game(name: str) -> GuessingGame:
    """The page's script reads the options in its link, and shows what is wrong with them."""
    game = games.guessing_game(name)
    catalogue.find(game.id)
    if games.find(game.id).coach is None:
        raise Unreadable(f"{game.title} has no coach, so it has no reviews and no helper.")
    return game


@router.get("/tables/{table_id}/review")
async def review_of_table(request: Request, table_id: str, services: ServicesDep) -> Response:
    match = (await services.table_manager.get(table_id)).match
    game = catalogue.find(match.game.id)
    if reason := games.find(game.id).why_uncoached(match.options):
        raise Unreadable(reason)
    if not catalogue.has_review(game, match.options):
        raise Unreadable(f"{game.title} has no page for its reviews.")
    return render(request, "review.html", game=game)


@router.get("/review/{name}")
async def review_of_moves(request: Request, name: str) -> Response:
    return render(request, "review.html", game=_coached_game(name))


@router.get("/helper/{name}")
async def helper(request: Request, name: str) -> Response:
    game = _coached_game(name)
    return render(request, "helper.html", game=game, asked=board_options(game, game.settle({})))


@router.post("/api/coach/answers")
def answers_to(body: PendingMove) -> list[str]:
    """The answers that the helper offers, in a game whose advice has the default drawings."""
    game = games.guessing_game(body.game)
    if not catalogue.has_default_drawings(game):
        raise Unreadable(f"The answers of {game.title} are entered on its own board.")
    board = game.board(game.settle(body.options))
    return possible_answers(board, board.read_move(body.move))


async def _default_drawings() -> Response:
    return RedirectResponse("../../coach/default-drawings.js")


for _game in filter(catalogue.has_default_drawings, catalogue.offered().values()):
    for _root in ("/static", "/static/{version}"):
        router.get(f"{_root}/games/{_game.id}/coach.js")(_default_drawings)
