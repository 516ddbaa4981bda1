"""Hints at a table, reviews of finished games, and help at a real board."""

import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from fewest import api, games
from fewest.coach.board_helper import help_at_a_board
from fewest.coach.protocol import REVIEW_SECONDS, seat_to_review
from fewest.core.guessing import board_options
from fewest.core.options import Given
from fewest.play import hints, requests
from fewest.play.players import Player
from fewest.play.table import Table
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_view import view_table
from fewest.service.workers import ResultCache, Workers, run_within

HINT_SECONDS = 3.0


def read_moves(game: str, options: Given, moves: Sequence[str]) -> list[str]:
    """The moves in standard notation. A page checks a move before it asks for its answer."""
    rules = games.guessing_game(game)
    return list(map(rules.board(rules.settle(options)).read_move, moves))


class CoachService:
    def __init__(self, tables: TableManager, workers: Workers) -> None:
        self._tables, self._workers, self._reviews = tables, workers, ResultCache()

    async def review_table(
        self, table_id: str, player: Player | None, game: int | None = None, seat: int | None = None
    ) -> dict[str, Any]:
        """Reviews one seat's play in a finished game of the match, with all that its page shows."""
        table = await self._tables.get(table_id)
        rules = table.match.game
        coach = api.coach(rules.id)
        number, state = table.match.finished_game(game)
        chosen = seat_to_review(coach, state, seat, [*table.seats_of(player), *table.people])
        review: Any = await self._reviews.get(
            (table_id, number, chosen),
            lambda: run_within(self._workers, REVIEW_SECONDS, coach.review, state, chosen),
        )
        seen = view_table(table, player)
        return {
            "review": asdict(review),
            **coach.review_page(state, chosen),
            "secret": rules.view(state, None).get("secret"),
            "table": {"options": seen.options, "seats": list(map(asdict, seen.seats))},
            "options": board_options(rules, state.options),
            "finished": len(table.match.finished),
            "number": number,
            "seat": chosen,
            "seats": list(coach.graded_seats(state)),
            "hints": table.hints.count((number, chosen)),
        }

    async def review_moves(
        self, game: str, options: Given, secret: str, moves: Sequence[str]
    ) -> dict[str, Any]:
        """Reviews a game that is given by its secret and its moves."""
        coach = api.guessing_coach(game)
        position = api.play_moves(game, options, secret, moves)
        rules, settled = coach.rules, position.options
        secret = rules.board(settled).read_secret(secret)
        review = await self._reviews.get(
            (rules.id, *settled.values(), position.turns),
            lambda: run_within(self._workers, REVIEW_SECONDS, coach.review_position, position),
        )
        return {
            "review": asdict(review),
            **coach.position_page(position, secret),
            "secret": secret,
            "options": board_options(rules, settled),
        }

    async def help_at_a_board(
        self, game: str, options: Given, turns: Sequence[str]
    ) -> dict[str, Any]:
        coach, position = api.guessing_coach(game), api.read_position(game, options, turns)
        advice = await run_within(self._workers, HINT_SECONDS, help_at_a_board, coach, position)
        return asdict(advice)

    async def hint(
        self, table_id: str, player: Player, version: int, step: int, seat: int | None = None
    ) -> list[str]:
        """The hint's sentences up to this step. The table records that they were given."""
        table = await self._tables.get(table_id)
        coach = api.coach(table.match.game.id)
        asking = hints.asking_seat(table, player, version, seat)
        view = table.match.view(asking)
        steps = await run_within(self._workers, HINT_SECONDS, coach.hint_steps, view, step)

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
        if warning := await self._workers.run(coach.warning, match.view(asking), move):
            await self._tables.change(
                table_id, lambda latest: hints.record(latest, asking, hints.WARNING, time.time())
            )
        return warning

    def warm_up(self, game: str) -> None:
        """Starts loading the game's solver, so that it is ready by the end of the game."""
        self._workers.prepare(api.warm_up, games.game(game).id)
