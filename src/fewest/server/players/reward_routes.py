"""The API for points, the goodies that they buy, and the leaderboard."""

from fastapi import APIRouter

from fewest.server.http.auth import Caller, Owner, Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.service.rewards import Leaders, Rewards, Shop

router = APIRouter(prefix="/api")


@router.get("/me/rewards")
async def own_rewards(player: Owner, services: ServicesDep) -> Rewards:
    return await services.rewards.of_player(player)


@router.get("/goodies")
async def shop(player: Visitor, services: ServicesDep) -> Shop:
    return await services.rewards.shop(player)


@router.post("/goodies/{name}/buy")
async def buy(name: str, player: Caller, services: ServicesDep) -> Shop:
    """Pays for the goodie and wears it. Buying it again costs nothing, and changes nothing."""
    return await services.rewards.buy(player, name)


@router.post("/goodies/{name}/wear")
async def wear(name: str, player: Caller, services: ServicesDep) -> Shop:
    """It takes the place of any other of its kind."""
    return await services.rewards.wear(player, name)


@router.post("/goodies/{name}/take-off")
async def take_off(name: str, player: Caller, services: ServicesDep) -> Shop:
    return await services.rewards.take_off(player, name)


@router.get("/leaderboard/{game}")
async def leaderboard(game: str, player: Visitor, services: ServicesDep) -> Leaders:
    return await services.rewards.leaderboard(game, player)
