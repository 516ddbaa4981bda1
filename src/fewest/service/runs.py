"""Gives each player one table for a shared secret, and has the coach compare games on it."""

import secrets
import time
from contextlib import suppress
from functools import partial
from typing import Any

from fewest import api, games
from fewest.coach.advice import Position
from fewest.coach.protocol import REVIEW_SECONDS, coach_effort
from fewest.core.board import count_moves
from fewest.core.guessing import Guessing
from fewest.core.options import Options
from fewest.play import grading, runs
from fewest.play.occasions import Occasion
from fewest.play.players import Player
from fewest.play.requests import Stale
from fewest.play.runs import Run
from fewest.service.reviews import ReviewService
from fewest.service.storage import RunStorage
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_view import TableSeen, view_table
from fewest.service.workers import Job, RecentResults, Workers

ShownGame = dict[str, Any]
"""A game for a page to draw: its `turns`, `moves` and `solved`, and its `review` if it has one."""


def _best_play(start: Position, secret: str, seconds: float) -> tuple[Position, bool]:
    """The coach's game, and whether each of its moves is proven best."""
    end, steps = api.guessing_coach(start.game).play_out(start, secret, seconds)
    return end, all(step.exact for step in steps)


class RunService:
    def __init__(
        self, storage: RunStorage, tables: TableManager, reviews: ReviewService, workers: Workers
    ) -> None:
        self._storage, self._tables = storage, tables
        self._reviews, self._workers = reviews, workers
        self._best: RecentResults[tuple[Position, bool]] = RecentResults()

    async def table_for(
        self, player: Player, occasion: Occasion, game: str, options: Options, secret: str
    ) -> TableSeen:
        """The player's table for the occasion, which is opened if they have none yet."""
        if (run := await self._storage.find_run(player, game, occasion)) is None:
            table_id = self._storage.run_table_id(game, occasion) or secrets.token_hex(8)
            table = runs.open_run(table_id, player, occasion, game, options, secret, time.time())
            with suppress(Stale):  # Another request has just opened one.
                return view_table(await self._tables.add(table), player)
            run = await self._storage.find_run(player, game, occasion)
        return view_table(await self._tables.get(run.table if run else table_id), player)

    async def result_of(self, run: Run) -> tuple[Guessing, ShownGame]:
        """A finished run's state, and its game with the review that its table's own page has."""
        table = await self._tables.get(run.table)
        match, review = table.match, None
        if grading.coach_at(table):
            played = grading.game_at(table, 1, runs.SEEKER)
            review = (await self._reviews.of_game(played, "review")).fields
        turns = match.state.histories[runs.SEEKER]
        return match.state, _shown(Position(match.game.id, match.options, turns), review)

    async def shown_line(self, end: Position) -> ShownGame:
        if games.find(end.game).why_uncoached(end.options):
            return _shown(end, None)
        return _shown(end, (await self._reviews.of_line(end)).fields)

    async def best_play(self, game: str, state: Guessing) -> ShownGame | None:
        """The game that the coach would have played against this secret."""
        if games.find(game).why_uncoached(state.options):
            return None
        work = partial(_best_play, Position(game, state.options), state.secret or "")
        effort = coach_effort(api.coach(game), state.options)
        key = ("best play", game, *state.options.items(), state.secret)
        job = Job(work, "review", effort, key, REVIEW_SECONDS)
        end, is_exact = found = self._best.get(key) or await self._workers.run(job)
        self._best.keep(key, found)
        return _shown(end, None) | {"exact": is_exact}


def setting_of(game: str, state: Guessing) -> dict[str, Any]:
    """What a page needs to draw games on a secret: the secret, a view, and the coach's units."""
    manifest = games.find(game)
    is_coached = not manifest.why_uncoached(state.options)
    return {
        "secret": state.secret,
        "view": manifest.rules.view(state, runs.SEEKER),
        "figures": api.guessing_coach(game).study.currency.for_pages() if is_coached else None,
    }


def _shown(end: Position, review: dict[str, Any] | None) -> ShownGame:
    board = games.guessing_game(end.game).board(end.options)
    return {
        "turns": [turn._asdict() for turn in end.turns],
        "moves": count_moves(board, end.turns),
        "solved": board.is_solved(end.turns),
        "review": review
        and {
            "accuracy": review["accuracy"],
            "luck": sum(move["luck"] for move in review["moves"]),
            "exact": review["exact"],
        },
    }
