"""A tab of the static site as the storage sees it: the services, and seeded ways to use them."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import wraps
from random import Random

from fewest import games
from fewest.core.game import HOUSE
from fewest.play import automatic
from fewest.play.table import open_table
from fewest.service.grading import GradingService
from fewest.service.learning import LearningService
from fewest.service.reviews import ReviewService
from fewest.service.rewards import RewardService
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_service import TableService
from fewest.static_site.worker.storage import PLAYER

START = 1_800_000_000.0


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **named):
        asyncio.run(test(*arguments, **named))

    return run


class InlineWorkers:
    async def run(self, job):
        return job.do()


class Tab:
    def __init__(self, storage):
        self.storage, self.manager, workers = storage, TableManager(storage), InlineWorkers()
        self.tables, self.rewards = TableService(self.manager), RewardService(storage)
        self.reviews = ReviewService(storage, workers)
        grading = GradingService(storage, self.manager, self.reviews)
        self.learning = LearningService(storage, grading, workers)


@asynccontextmanager
async def open_tab(storage):
    tab = Tab(storage)
    try:
        yield tab
    finally:
        await tab.manager.close()


def new(
    table_id, game="mastermind", seats=("easy", "me"), length=1, at=START, host=PLAYER, **given
):
    untimed = {"window": 0} if game == "casino" else {}
    return open_table(table_id, host, game, untimed | given, seats, length, at)


def next_move(table, random):
    """The table a second later, after a move of the house, a bot, or a person who plays as one."""
    seat, match = table.to_move[0], table.match
    if seat == HOUSE or table.level_of(seat):
        text = automatic.choose(table, seat, random)
    else:
        chosen = games.bot(match.game.id, "easy")(match.view(seat), random)
        text = match.game.read(match.state, seat, chosen)
    return table.with_move(seat, text, table.version, table.changed + 1)


async def save(storage, before, after):
    after = replace(after, revision=before.revision + 1)
    assert await storage.save_table(before, after)
    return after


async def play_on(storage, table, moves=10_000, seed=0):
    random = Random(seed)
    for _ in range(moves):
        if table.status == "over":
            break
        table = await save(storage, table, next_move(table, random))
    return table


async def play(storage, table, moves=10_000, seed=0):
    await storage.add_table(table)
    return await play_on(storage, table, moves, seed)
