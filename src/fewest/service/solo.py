"""The services that play on one device needs, put together on any storage and workers."""

from typing import Protocol

from fewest.service.challenges import ChallengeService
from fewest.service.coach import CoachService
from fewest.service.daily import DailyService
from fewest.service.grading import GradingService
from fewest.service.learning import LearningService
from fewest.service.reviews import ReviewService
from fewest.service.rewards import RewardService, RewardStorage
from fewest.service.runs import RunService
from fewest.service.storage import GradingStorage, LearningStorage, ReviewStorage, TableStorage
from fewest.service.tables.bot_runner import BotRunner
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_service import TableService
from fewest.service.workers import Workers


class SoloStorage(
    TableStorage, LearningStorage, ReviewStorage, GradingStorage, RewardStorage, Protocol
):
    """All that these services store."""


class SoloServices:
    """It must be made while the event loop runs."""

    def __init__(
        self,
        storage: SoloStorage,
        workers: Workers,
        bots: BotRunner | None = None,
        learning: type[LearningService] = LearningService,
    ) -> None:
        self.table_manager = tables = TableManager(storage, bots)
        self.tables = TableService(tables)
        reviews = ReviewService(storage, workers)
        self.grading = GradingService(storage, tables, reviews)
        self.coach = CoachService(tables, reviews, workers)
        self.learning = learning(storage, self.grading, workers)
        self.rewards = RewardService(storage)
        runs = RunService(storage, tables, reviews, workers)
        self.daily = DailyService(storage, runs)
        self.challenges = ChallengeService(storage, tables, runs)
