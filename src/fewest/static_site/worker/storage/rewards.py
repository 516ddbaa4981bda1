"""Points and goodies in the browser's store.

No balance is stored. It is what the tables have earned less what the goodies cost, so an import
cannot count a point twice.
"""

from fewest.play.goodies import Goodie, wearing
from fewest.play.points import TooFewPoints
from fewest.service.rewards import Leaders, Purse, RatedPlayer
from fewest.static_site.worker.storage.entries import Transaction, transact
from fewest.static_site.worker.storage.formats import OWNED
from fewest.static_site.worker.storage.table_records import Record
from fewest.static_site.worker.storage.tables import BrowserTables


def _worn(owned: Record) -> dict[str, bool]:
    return {name: owned[name]["worn"] for name in sorted(owned)}


def with_worn(owned: Record, goodie: Goodie) -> Record:
    worn = wearing(_worn(owned), goodie)
    return {name: owned[name] | {"worn": is_worn} for name, is_worn in worn.items()}


class BrowserRewards(BrowserTables):
    async def purse_of(self, player_id: str, /) -> Purse:
        return await self._purse(await OWNED.get(self._store) or {})

    async def _purse(self, owned: Record) -> Purse:
        earned = sum(summary["points"] for summary in (await self._summaries()).values())
        # The same points can have been spent in two browsers before their data was merged.
        return Purse(max(0, earned - sum(one["paid"] for one in owned.values())), earned)

    async def owned_goodies(self, player_id: str, /) -> dict[str, bool]:
        return _worn(await OWNED.get(self._store) or {})

    async def buy(self, player_id: str, goodie: Goodie, /) -> None:
        # All goodies share one entry, so of two tabs that buy at once, one starts again.
        async def pay(transaction: Transaction) -> None:
            if goodie.id in (owned := await transaction.get(OWNED) or {}):
                return
            if (balance := (await self._purse(owned)).balance) < goodie.price:
                raise TooFewPoints(goodie.price, balance)
            owned[goodie.id] = {"paid": goodie.price, "worn": False}
            transaction.put(OWNED, "", with_worn(owned, goodie))

        await transact(self._store, pay)

    async def wear(self, player_id: str, goodie: Goodie, /) -> None:
        async def put_on(transaction: Transaction) -> None:
            transaction.put(OWNED, "", with_worn(await transaction.get(OWNED) or {}, goodie))

        await transact(self._store, put_on)

    async def take_off(self, player_id: str, goodie: Goodie, /) -> None:
        async def put_away(transaction: Transaction) -> None:
            if goodie.id in (owned := await transaction.get(OWNED) or {}):
                owned[goodie.id]["worn"] = False
                transaction.put(OWNED, "", owned)

        await transact(self._store, put_away)

    # Only matches between people are rated, so nobody here has a rating.

    async def leaderboard(self, game: str, player_id: str | None, /) -> Leaders:
        return Leaders(game, players=0, lines=[], own=None)

    async def rankings_of(self, player_id: str, /) -> dict[str, RatedPlayer]:
        return {}
