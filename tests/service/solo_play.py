"""Plays through the service as a browser would: one thread, no database and no other package.

`test_solo_play.py` runs it as a program. It prints what happened, as JSON.
"""

import asyncio
import json
import pkgutil
import threading
from dataclasses import asdict
from importlib import import_module
from importlib.util import find_spec
from random import Random

from fewest import games, service
from fewest.play.players import Player
from fewest.service.coach import CoachService
from fewest.service.reviews import ReviewService
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_service import TableService, new_table

ANA = Player("ana", "Ana")


class MemoryStorage:
    """As much of the storage as one player's match needs."""

    def __init__(self):
        self.tables, self.reviews = {}, {}

    async def add_table(self, table):
        self.tables[table.id] = table

    async def load_table(self, table_id, known=None):
        return self.tables.get(table_id)

    async def save_table(self, before, after):
        if self.tables[after.id].revision != before.revision:
            return False
        self.tables[after.id] = after
        return True

    async def revision(self, table_id):
        return self.tables[table_id].revision

    async def find_review(self, key):
        return self.reviews.get(key)

    async def keep_review(self, key, review):
        self.reviews[key] = review


class InlineWorkers:
    async def run(self, job):
        return job.do()


async def play_to_the_end(manager, table):
    tables, bot, random = TableService(manager), games.bot(table.game, "easy"), Random(1)
    async with manager.watch(table.id) as updates:
        while table.status == "playing":
            if table.seat in table.to_move:
                table = await tables.move(table.id, ANA, bot(table.view, random), table.version)
            else:
                await updates.get()
                table = await tables.view(table.id, ANA)
    return table


async def main():
    for module in pkgutil.walk_packages(service.__path__, "fewest.service."):
        import_module(module.name)
    storage, finished = MemoryStorage(), {}
    manager = TableManager(storage)
    tables, workers = TableService(manager), InlineWorkers()
    coach = CoachService(manager, ReviewService(storage, workers), workers)
    for game, options in {"mastermind": {}, "perry": {}, "casino": {"window": 0}}.items():
        table = await tables.add(new_table(ANA, game, options, ["easy", "me"], 1))
        finished[game] = asdict(await play_to_the_end(manager, table))

    table = await tables.add(new_table(ANA, "sorting", {}, ["easy", "me"], 1))
    hint = await coach.hint(table.id, ANA, table.version, 1)
    finished["sorting"] = asdict(await play_to_the_end(manager, table))
    review = await coach.review_table(table.id, ANA)
    await manager.close()

    reloaded = await TableService(TableManager(storage)).view(table.id, ANA)
    return {
        "installed": [name for name in ("numpy", "pydantic", "sqlalchemy") if find_spec(name)],
        "threads": threading.active_count(),
        "finished": finished,
        "hint": hint,
        "review": review,
        "reloaded": asdict(reloaded),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(main())))
