"""The daily game: one secret for everyone, and one try at it."""

from collections import Counter
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any

from fewest import games
from fewest.core.messages import tr
from fewest.core.options import Given
from fewest.core.refusals import Illegal
from fewest.play import daily, runs
from fewest.play.daily import DailyRecord, Distribution
from fewest.play.occasions import daily_on
from fewest.play.players import Player
from fewest.play.runs import Run
from fewest.service import days
from fewest.service.runs import RunService, setting_of
from fewest.service.storage import RunStorage
from fewest.service.tables.table_view import TableSeen


@dataclass(frozen=True)
class DailyStanding:
    """How a player stands in one game's daily games."""

    today: date
    runs: dict[date | None, Run]
    record: DailyRecord


class DailyService:
    def __init__(self, storage: RunStorage, run_service: RunService) -> None:
        self._storage, self._runs = storage, run_service

    async def start(self, player: Player, name: str, looks: Given) -> TableSeen:
        """The player's table for today's secret."""
        game, today = games.guessing_game(name), days.today()
        options = daily.daily_options(game, looks)
        secret = await self._storage.daily_secret(game.id, today, game.board(options).random_secret)
        return await self._runs.table_for(player, daily_on(today), game.id, options, secret)

    async def standing(self, player: Player | None, game: str) -> DailyStanding:
        today, own = days.today(), await self._storage.daily_runs(player, game) if player else []
        record = daily.record_of(own, today, games.find(game).sharing.needs_luck)
        return DailyStanding(today, {run.occasion.day: run for run in own}, record)

    async def result(self, player: Player | None, name: str, day: str) -> dict[str, Any]:
        """All that the result of a finished daily game shows."""
        game = games.guessing_game(name)
        standing = await self.standing(player, game.id)
        run = next((run for run in standing.runs.values() if run.occasion.id == day), None)
        if run is None or not run.is_over:
            raise Illegal(tr("You have not finished that day’s game."))
        others = await self._others(game.id, run)
        state, own = await self._runs.result_of(run)
        return {
            **setting_of(game.id, state),
            "title": game.title,
            "own": own,
            "best": await self._runs.best_play(game.id, state),
            "grid": games.find(game.id).sharing.grid(state.board, state.histories[runs.SEEKER]),
            "record": asdict(standing.record),
            "others": others and asdict(others),
        }

    async def _others(self, game: str, own: Run) -> Distribution | None:
        if (counted := await self._storage.count_runs(game, own.occasion)) is None:
            return None
        others = Counter(counted) - Counter([(own.outcome, own.moves)])
        return Distribution.of((*result, count) for result, count in others.items())
