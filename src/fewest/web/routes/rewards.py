"""The leaderboard, and the script that applies a player's goodies to every page."""

import json

from fastapi import APIRouter, Request, Response

from fewest import games
from fewest.play.ratings import Rating
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.web import catalogue
from fewest.web.routes.responses import render

router = APIRouter(include_in_schema=False)


@router.get("/goodies/worn.js")
async def worn(player: Visitor, services: ServicesDep) -> Response:
    """Pages load this before they draw anything, so the default look never flashes first."""
    names = " ".join(await services.rewards.worn(player))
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
        leaders=await services.rewards.leaderboard(game, player),
        game=games.game(game),
        first_rating=Rating().shown,
    )
