"""The API for points, the goodies that they buy, and the leaderboard."""

from collections.abc import Callable

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from fewest import games
from fewest.play.goodies import GOODIES, Goodie, goodie
from fewest.play.players import Player
from fewest.server.http.auth import Caller, Owner, Visitor
from fewest.server.http.dependencies import Services, ServicesDep
from fewest.store import goodies, points, ratings

router = APIRouter(prefix="/api")


class GoodieSeen(BaseModel):
    id: str
    kind: str = Field(description="pegs, board, backs or tiles. One of each kind can be worn.")
    price: int
    title: str
    description: str
    owned: bool
    worn: bool


class Shop(BaseModel):
    balance: int
    goodies: list[GoodieSeen]


class Rated(BaseModel):
    rank: int = Field(description="Equal ratings share a rank.")
    rating: int
    matches: int


class RatedPlayer(Rated):
    id: str
    name: str


class RatedGame(Rated):
    game: str
    title: str


class Leaders(BaseModel):
    game: str
    players: int = Field(description="How many have a rating, shown or not.")
    lines: list[RatedPlayer] = Field(description=f"The best {ratings.LINES_SHOWN}.")
    own: RatedPlayer | None


class Rewards(BaseModel):
    balance: int
    earned: int = Field(description="All points so far, spent or not.")
    ratings: list[RatedGame]


def shop_for(connection: Connection, player: Player | None) -> Shop:
    owned = goodies.owned(connection, player.id) if player else {}
    return Shop(
        balance=points.purse_of(connection, player.id).balance if player else 0,
        goodies=[
            GoodieSeen(**one._asdict(), owned=one.id in owned, worn=owned.get(one.id, False))
            for one in GOODIES.values()
        ],
    )


def _rewards_of(connection: Connection, player: Player) -> Rewards:
    lines = ratings.lines_of(connection, player.id)
    rated = [
        RatedGame(game=game, title=games.game(game).title, **lines[game]._asdict())
        for game in games.FOLDERS
        if game in lines
    ]
    return Rewards(**points.purse_of(connection, player.id)._asdict(), ratings=rated)


async def _after(
    deed: Callable[[Connection, str, Goodie], None], name: str, player: Player, services: Services
) -> Shop:
    await services.store.run(deed, player.id, goodie(name))
    return await services.store.read(shop_for, player)


@router.get("/me/rewards")
async def own_rewards(player: Owner, services: ServicesDep) -> Rewards:
    return await services.store.read(_rewards_of, player)


@router.get("/goodies")
async def shop(player: Visitor, services: ServicesDep) -> Shop:
    return await services.store.read(shop_for, player)


@router.post("/goodies/{name}/buy")
async def buy(name: str, player: Caller, services: ServicesDep) -> Shop:
    """Pays for the goodie and wears it. Buying it again costs nothing, and changes nothing."""
    return await _after(goodies.buy, name, player, services)


@router.post("/goodies/{name}/wear")
async def wear(name: str, player: Caller, services: ServicesDep) -> Shop:
    """It takes the place of any other of its kind."""
    return await _after(goodies.wear, name, player, services)


@router.post("/goodies/{name}/take-off")
async def take_off(name: str, player: Caller, services: ServicesDep) -> Shop:
    return await _after(goodies.take_off, name, player, services)


@router.get("/leaderboard/{game}")
async def leaderboard(game: str, player: Visitor, services: ServicesDep) -> Leaders:
    game, asker = games.game(game).id, player.id if player else None
    lines, own, players = await services.store.read(ratings.leaderboard, game, asker)
    return Leaders(
        game=game,
        players=players,
        lines=[RatedPlayer(**line._asdict()) for line in lines],
        own=own and RatedPlayer(**own._asdict()),
    )
