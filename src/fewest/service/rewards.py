"""Points, the goodies that they buy, and the leaderboard."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple, Protocol

from fewest import games
from fewest.play.goodies import GOODIES, Goodie, goodie
from fewest.play.players import Player, shown_name
from fewest.service.replies import Doc, copied

LEADERS_SHOWN = 50


@dataclass
class GoodieSeen:
    id: str
    kind: Annotated[str, Doc("pegs, board, backs or tiles. One of each kind can be worn.")]
    price: int
    title: str
    description: str
    owned: bool
    worn: bool


@dataclass
class Shop:
    balance: int
    goodies: list[GoodieSeen]


@dataclass
class Rated:
    rank: Annotated[int, Doc("Equal ratings share a rank.")]
    rating: int
    matches: int


@dataclass
class RatedPlayer(Rated):
    id: str
    name: str

    def __post_init__(self) -> None:
        self.name = shown_name(self.name)


@dataclass
class RatedGame(Rated):
    game: str
    title: str


@dataclass
class Leaders:
    game: str
    players: Annotated[int, Doc("How many have a rating, shown or not.")]
    lines: Annotated[list[RatedPlayer], Doc(f"The best {LEADERS_SHOWN}.")]
    own: RatedPlayer | None


@dataclass
class Rewards:
    balance: int
    earned: Annotated[int, Doc("All points so far, spent or not.")]
    ratings: list[RatedGame]


class Purse(NamedTuple):
    balance: int = 0
    earned: int = 0


class RewardStorage(Protocol):
    async def purse_of(self, player_id: str, /) -> Purse: ...
    async def owned_goodies(self, player_id: str, /) -> dict[str, bool]:
        """Whether the player wears each goodie that they own, keyed by the goodie's id."""

    async def buy(self, player_id: str, goodie: Goodie, /) -> None: ...
    async def wear(self, player_id: str, goodie: Goodie, /) -> None: ...
    async def take_off(self, player_id: str, goodie: Goodie, /) -> None: ...
    async def leaderboard(self, game: str, player_id: str | None, /) -> Leaders: ...
    async def rankings_of(self, player_id: str, /) -> dict[str, RatedPlayer]: ...


class RewardService:
    def __init__(self, storage: RewardStorage) -> None:
        self._storage = storage

    async def of_player(self, player: Player) -> Rewards:
        rankings = await self._storage.rankings_of(player.id)
        rated = [
            copied(RatedGame, rankings[game], game=game, title=manifest.rules.title)
            for game, manifest in games.manifests().items()
            if game in rankings
        ]
        return copied(Rewards, await self._storage.purse_of(player.id), ratings=rated)

    async def shop(self, player: Player | None) -> Shop:
        owned = await self._storage.owned_goodies(player.id) if player else {}
        return Shop(
            balance=(await self._storage.purse_of(player.id)).balance if player else 0,
            goodies=[
                copied(GoodieSeen, one, owned=one.id in owned, worn=owned.get(one.id, False))
                for one in GOODIES.values()
            ],
        )

    async def worn(self, player: Player | None) -> list[str]:
        owned = await self._storage.owned_goodies(player.id) if player else {}
        return [name for name, is_worn in owned.items() if is_worn]

    async def buy(self, player: Player, name: str) -> Shop:
        await self._storage.buy(player.id, goodie(name))
        return await self.shop(player)

    async def wear(self, player: Player, name: str) -> Shop:
        await self._storage.wear(player.id, goodie(name))
        return await self.shop(player)

    async def take_off(self, player: Player, name: str) -> Shop:
        await self._storage.take_off(player.id, goodie(name))
        return await self.shop(player)

    async def leaderboard(self, game: str, player: Player | None) -> Leaders:
        return await self._storage.leaderboard(games.game(game).id, player.id if player else None)
