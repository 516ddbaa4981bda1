"""The shop, the leaderboard, and the script through which every page wears a player's goodies."""

import json

from fastapi import APIRouter, Request, Response

from fewest import games
from fewest.play.ratings import Rating
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.players import reward_routes
from fewest.store import goodies
from fewest.web import catalogue
from fewest.web.templating import render

router = APIRouter(include_in_schema=False)


@router.get("/goodies")
async def shop(request: Request, player: Visitor, services: ServicesDep) -> Response:
    return render(request, "rewards/shop.html", shop=await reward_routes.shop(player, services))


@router.get("/goodies/worn.js")
async def worn(player: Visitor, services: ServicesDep) -> Response:
    """A page waits for this before it draws anything, so the usual look never flashes."""
    owned = await services.store.read(goodies.owned, player.id) if player else {}
    names = " ".join(name for name, is_worn in owned.items() if is_worn)
    script = f"document.documentElement.dataset.worn = {json.dumps(names)};\n"
    return Response(script, media_type="text/javascript")


@router.get("/leaderboard")
async def leaderboard(
    request: Request, player: Visitor, services: ServicesDep, game: str | None = None
) -> Response:
    game = next(iter(catalogue.offered())) if game is None else game
    return render(
        request,
        "rewards/leaderboard.html",
        leaders=await reward_routes.leaderboard(game, player, services),
        game=games.game(game),
        first_rating=Rating().shown,
    )
