"""The API for a player: their identity, their own data and their rewards."""

import json
from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from fewest.core.languages import ENGLISH, speaking
from fewest.core.text import read_name
from fewest.play.players import Player
from fewest.server.http import auth, limits
from fewest.server.http.auth import Caller, Owner, Visitor, address_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.language import TranslatingRoute
from fewest.server.http.links import link_to
from fewest.server.http.schemas import Done, Identity, Link, LinkKey, Named, NewPlayer, to_json
from fewest.service.hashing import hashed
from fewest.service.rewards import Leaders, Rewards, Shop
from fewest.store import players

router = APIRouter(prefix="/api", route_class=TranslatingRoute)


class Devices(BaseModel):
    count: int = Field(description="How many tokens the player has, this one included.")


def _signed_in(request: Request, reply: Response, player: Player, token: str) -> Identity:
    if auth.is_from_our_page(request):
        auth.set_cookie(request, reply, token)
    return Identity(id=player.id, name=player.name, token=token)


@router.post("/players")
async def add_player(
    body: NewPlayer, request: Request, reply: Response, services: ServicesDep
) -> Identity:
    name, address = read_name(body.name), auth.address_to_ban(request)
    services.limiter.spend(limits.NEW_PLAYERS, address_of(request))
    address_hash = address and hashed(services.store.salt + address)
    return _signed_in(request, reply, *await services.store.run(players.add, name, address_hash))


@router.get("/me")
async def me(player: Owner) -> Named:
    return Named(id=player.id, name=player.name)


@router.patch("/me")
async def rename(body: NewPlayer, player: Caller, services: ServicesDep) -> Named:
    if (name := read_name(body.name)) != player.name:
        services.limiter.spend(limits.CHORES, player.id)
        await services.players.rename(player, name)
    return Named(id=player.id, name=name)


@router.delete("/me")
async def erase(player: Owner, services: ServicesDep, request: Request, reply: Response) -> Done:
    """Resigns every unfinished match, and deletes the player and the rooms that only they host."""
    await services.players.erase(player)
    reply.delete_cookie(auth.cookie_name(request))
    return Done()


@router.get("/me/export", responses={200: {"content": {"application/json": {}}}})
async def export(player: Owner, services: ServicesDep) -> Response:
    """The player's records, and each of their tables as they may see it."""
    services.limiter.spend(limits.CHORES, player.id)
    records, tables = await services.players.export(player)

    async def one_table_at_a_time() -> AsyncIterator[str]:
        yield json.dumps(records).removesuffix("}") + ', "tables": ['
        comma = ""
        async for table in tables:
            with speaking(ENGLISH):  # An export is for programs.
                written = to_json(table)
            yield f"{comma}\n{written}"
            comma = ","
        yield "]}\n"

    saved_as = {"content-disposition": 'attachment; filename="fewest-export.json"'}
    return StreamingResponse(one_table_at_a_time(), headers=saved_as, media_type="application/json")


@router.post("/me/link")
async def private_link(player: Caller, services: ServicesDep, request: Request) -> Link:
    """The key follows a #, so it reaches no server's log."""
    return link_to(request, f"/me#{await services.store.run(players.new_link_key, player)}")


@router.post("/devices")
async def add_device(
    body: LinkKey, request: Request, reply: Response, services: ServicesDep
) -> Identity:
    """Exchanges the key of a private link for a token of the same player."""
    return _signed_in(
        request, reply, *await services.store.run(players.exchange_link_key, body.key)
    )


@router.get("/devices")
async def count_devices(player: Owner, services: ServicesDep) -> Devices:
    return Devices(count=await services.store.read(players.count_tokens, player))


@router.delete("/devices/current")
async def sign_out(_: Owner, services: ServicesDep, request: Request, reply: Response) -> Done:
    """Ends the token that this request carries. The player and their other tokens stay."""
    token, cookie = auth.token_of(request), auth.cookie_name(request)
    await services.store.run(players.revoke_token, token)
    services.table_manager.notify(None)
    if request.cookies.get(cookie) == token:
        reply.delete_cookie(cookie)
    return Done()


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
