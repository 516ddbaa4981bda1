"""Hints at a table, reviews of finished games, and help at a real board."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from fewest import api, games
from fewest.coach.board_helper import help_at_a_board
from fewest.coach.protocol import coach_effort, seat_to_review
from fewest.core.guessing import board_options
from fewest.core.options import Given
from fewest.core.refusals import Unreadable
from fewest.play import grading, hints, requests, runs
from fewest.play.players import Player
from fewest.play.table import Table
from fewest.service import days
from fewest.service.reviews import ReviewService
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_view import view_table
from fewest.service.warming import warm_up
from fewest.service.workers import Job, Workers

HINT_SECONDS = 3.0


def read_moves(game: str, options: Given, moves: Sequence[str]) -> list[str]:
    """The moves in standard notation. A page checks a move before it asks for its answer."""
    rules = games.guessing_game(game)
    return list(map(rules.board(rules.settle(options)).read_move, moves))


class CoachService:
    def __init__(self, tables: TableManager, reviews: ReviewService, workers: Workers) -> None:
        self._tables, self._reviews, self._workers = tables, reviews, workers

    async def review_table(
        self, table_id: str, player: Player | None, game: int | None = None, seat: int | None = None
    ) -> dict[str, Any]:
        """Reviews one seat's play in a finished game of the match, with all that its page shows."""
        table = await self._tables.get_for(table_id, player)
        rules = table.match.game
        coach = api.coach(rules.id)
        if reason := games.find(rules.id).why_uncoached(table.match.options):
            raise Unreadable(reason)
        number, state = table.match.finished_game(game)
        chosen = seat_to_review(coach, state, seat, [*table.seats_of(player), *table.people])
        review = await self._reviews.of_game(grading.game_at(table, number, chosen), "review")
        seen = view_table(table, player)
        return {
            "review": review.fields,
            **coach.review_page(state, chosen),
            "secret": rules.view(state, None).get("secret"),
            "table": {"options": seen.options, "seats": list(map(asdict, seen.seats))},
            "options": board_options(rules, state.options),
            "finished": len(table.match.finished),
            "number": number,
            "seat": chosen,
            "seats": list(coach.graded_seats(state)),
            "hints": table.hints.count((number, chosen)),
            "is_closed": table.occasion is not None,
            "is_still_secret": runs.is_still_secret(table, days.today()),
        }

    async def review_moves(
        self, game: str, options: Given, secret: str, moves: Sequence[str]
    ) -> dict[str, Any]:
        """Reviews a game that is given by its secret and its moves."""
        coach = api.guessing_coach(game)
        position = api.play_moves(game, options, secret, moves)
        rules, settled = coach.rules, position.options
        secret = rules.board(settled).read_secret(secret)
        review = await self._reviews.of_line(position)
        return {
            "review": review.fields,
            **coach.position_page(position, secret),
            "secret": secret,
            "options": board_options(rules, settled),
        }

    async def help_at_a_board(
        self, game: str, options: Given, turns: Sequence[str]
    ) -> dict[str, Any]:
        coach, position = api.guessing_coach(game), api.read_position(game, options, turns)
        work, effort = (
            partial(help_at_a_board, coach, position),
            coach_effort(coach, position.options),
        )
        key = ("help", position.game, *position.options.items(), position.turns)
        return asdict(await self._workers.run(Job(work, "hint", effort, key, HINT_SECONDS)))

    async def hint(
        self, table_id: str, player: Player, version: int, step: int, seat: int | None = None
    ) -> list[str]:
        """The hint's sentences up to this step. The table records that they were given."""
        table = await self._tables.get(table_id)
        coach = api.coach(table.match.game.id)
        asking = hints.asking_seat(table, player, version, seat)
        view, effort = table.match.view(asking), coach_effort(coach, table.match.options)
        work, key = partial(coach.hint_steps, view, step), ("hint", json.dumps(view), step)
        steps: list[str] = await self._workers.run(Job(work, "hint", effort, key, HINT_SECONDS))

        def record(latest: Table) -> Table:
            hints.asking_seat(latest, player, version, asking)
            return hints.record(latest, asking, str(step), time.time())

        await self._tables.change(table_id, record)
        return steps

    async def warn(
        self, table_id: str, player: Player, move: str, version: int, seat: int | None = None
    ) -> str | None:
        """What the coach has against a move, before it is played. A warning counts as a hint."""
        table = await self._tables.get(table_id)
        match, coach = table.match, api.coach(table.match.game.id)
        asking = hints.asking_seat(table, player, version, seat)
        requests.move(table, player, move, version, time.time(), asking)  # It must be playable.
        move = match.game.read(match.state, asking, move)
        view, effort = match.view(asking), coach_effort(coach, match.options)
        work, key = partial(coach.warning, view, move), ("warning", json.dumps(view), move)
        if warning := await self._workers.run(Job(work, "hint", effort, key)):
            await self._tables.change(
                table_id, lambda latest: hints.record(latest, asking, hints.WARNING, time.time())
            )
        return warning

    def warm_up(self, game: str, options: Given) -> None:
        warm_up(self._workers, game, options)
