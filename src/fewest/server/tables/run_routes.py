"""The API of the daily game, and of challenges to friends."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.disconnects import while_connected
from fewest.server.http.language import TranslatingRoute
from fewest.server.http.links import link_to
from fewest.server.http.schemas import Body, Count
from fewest.service.tables.table_view import TableSeen

router = APIRouter(prefix="/api", route_class=TranslatingRoute)


class Looks(Body):
    options: dict[str, Any] = Field({}, description="Only those that change the pieces' looks.")


class FinishedGame(Body):
    game: Count | None = Field(None, description="Its number in the match; by default the latest.")


class OwnSecret(Body):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    secret: str


class SentChallenge(BaseModel):
    id: str
    link: str
    local: bool = Field(description="Whether only the server's own machine can open the link.")
    text: str = Field(description="A sentence to send with the link.")


async def _sent(challenge_id: str, services: ServicesDep, request: Request) -> dict[str, Any]:
    link = link_to(request, f"/challenges/{challenge_id}")
    text = (await services.challenges.find(challenge_id)).text
    return {"id": challenge_id, "link": link.link, "local": link.local, "text": text}


@router.post("/daily/{game}")
async def play_daily(
    game: str, player: Caller, services: ServicesDep, request: Request, body: Looks | None = None
) -> TableSeen:
    """The caller's table for today's secret. Asking again gives the same table."""
    services.limiter.spend(limits.NEW_TABLES, address_of(request))
    return await services.daily.start(player, game, body.options if body else {})


@router.post("/tables/{id}/challenge", response_model=SentChallenge)
async def send_game(
    id: str,
    player: Caller,
    services: ServicesDep,
    request: Request,
    body: FinishedGame | None = None,
) -> dict[str, Any]:
    """Challenges a friend to a finished game's secret. Asking again gives the same link."""
    services.limiter.spend(limits.NEW_CHALLENGES, address_of(request))
    sent = await services.challenges.send_game(id, player, body.game if body else None)
    return await _sent(sent, services, request)


@router.post("/challenges", response_model=SentChallenge)
async def send_secret(
    body: OwnSecret, player: Caller, services: ServicesDep, request: Request
) -> dict[str, Any]:
    """Challenges a friend to a secret of the caller's own."""
    services.limiter.spend(limits.NEW_CHALLENGES, address_of(request))
    sent = await services.challenges.send_secret(player, body.game, body.options, body.secret)
    return await _sent(sent, services, request)


@router.get("/challenges/{id}", response_model=SentChallenge)
async def get_challenge(
    id: str, _: Visitor, services: ServicesDep, request: Request
) -> dict[str, Any]:
    return await _sent(id, services, request)


@router.post("/challenges/{id}")
async def take_challenge(
    id: str, player: Caller, services: ServicesDep, request: Request
) -> TableSeen:
    """The caller's table for the challenge's secret. Asking again gives the same table."""
    services.limiter.spend(limits.NEW_TABLES, address_of(request))
    return await services.challenges.take(id, player)


@router.get("/coach/daily/{game}/{day}", include_in_schema=False)
async def daily_result(
    game: str, day: str, player: Visitor, services: ServicesDep, request: Request
) -> dict[str, Any]:
    return await while_connected(request, services.daily.result(player, game, day))


@router.get("/coach/challenges/{id}", include_in_schema=False)
async def comparison(
    id: str, player: Visitor, services: ServicesDep, request: Request, table: str = ""
) -> dict[str, Any]:
    return await while_connected(request, services.challenges.comparison(id, player, table))
