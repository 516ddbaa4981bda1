"""Grades each game when it ends, and any that was missed when a page asks for it.

A grade comes from the game's review. A player's grades at a table, and a room's findings there,
are stored once all of them are final.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from fewest.core.game import Effort
from fewest.core.refusals import Refusal
from fewest.learn.progress import GradedGame
from fewest.play import grading
from fewest.play.grading import GameKey, Grade, PlayedGame
from fewest.play.players import Player
from fewest.play.requests import NotFound, Stale
from fewest.play.table import Table
from fewest.rooms import report
from fewest.service.reviews import ReviewService
from fewest.service.storage import GradingStorage
from fewest.service.tables.table_manager import TableManager

Found = TypeVar("Found")

GRADING_SECONDS = 2.0
"""A request waits this long for grades, and then says how many tables still wait."""
TABLES_AT_ONCE = 3
"""How many tables one request has graded at a time. These go on after it, and no others do."""
DELAY_SECONDS = 2.0
"""Grading starts this long after a game, once its last move has been shown to everyone."""
BACKLOG = 2_000
"""With this many tables to grade in the background, further ones are left until they are wanted."""


class Reader(NamedTuple, Generic[Found]):
    """Someone who wants grades: a player for their progress, or a room for its report."""

    name: Hashable
    games_at: Callable[[Table], list[PlayedGame]]
    sum_up: Callable[[Table, Mapping[GameKey, Grade]], list[Found]]
    keep: Callable[[str, list[Found]], Awaitable[None]]


class GradingService:
    def __init__(
        self, storage: GradingStorage, tables: TableManager, reviews: ReviewService
    ) -> None:
        self._storage, self._tables, self._reviews = storage, tables, reviews
        self._asked: dict[Hashable, asyncio.Task[Any]] = {}
        self._backlog: dict[str, bool] = {}
        """For each table in the background, whether it must be looked at (again)."""
        self._turns: dict[Effort, asyncio.Lock] = defaultdict(asyncio.Lock)
        tables.on_game_end.append(self._game_ended)

    def player(self, player: Player) -> Reader[GradedGame]:
        games_at = partial(grading.played_by, player=player)
        return Reader(
            player.id,
            games_at,
            lambda table, grades: grading.graded(games_at(table), grades),
            partial(self._storage.add_grading, player),
        )

    def room(self) -> Reader[report.ReviewedGame]:
        return Reader("room", report.games_at, report.findings, self._storage.add_reviewed_games)

    async def so_far(
        self, reader: Reader[Found], table_ids: Sequence[str]
    ) -> tuple[list[Found], int]:
        """What the stored reviews give for these tables, and how many tables that leaves."""
        grades = await self._storage.grades_at(table_ids)
        results, waiting = list[Found](), len(table_ids)
        for table_id in {key.table for key in grades}:
            with suppress(NotFound):
                table = await self._tables.get(table_id)
                if all(game.key in grades for game in reader.games_at(table)):
                    results += await self._sum_up(reader, table, grades)
                    waiting -= 1
        return results, waiting

    async def grade_some(
        self, reader: Reader[Found], table_ids: Sequence[str]
    ) -> tuple[list[Found], int]:
        """Grades these tables for a moment. Gives the results, and how many tables still wait."""
        results, deadline = list[Found](), time.monotonic() + GRADING_SECONDS
        waiting, under_way = list(table_ids), set[asyncio.Task[list[Found] | Refusal]]()
        while (waiting or under_way) and (left := deadline - time.monotonic()) > 0:
            while waiting and len(under_way) < TABLES_AT_ONCE:
                under_way.add(self._shared_grading(reader, waiting.pop(0)))
            done, under_way = await asyncio.wait(
                under_way, timeout=left, return_when=asyncio.FIRST_COMPLETED
            )
            for task in done:
                if isinstance(outcome := task.result(), Refusal):
                    raise outcome
                results += outcome
        return results, len(waiting) + len(under_way)

    async def estimated(self, table_ids: Collection[str]) -> set[GameKey]:
        """The games at these tables whose grades rest on estimates."""
        grades = await self._storage.grades_at(table_ids)
        return {key for key, grade in grades.items() if grade.is_estimated}

    def grade_later(self, table_id: str) -> None:
        """Has the table's finished games graded in the background, where they are not final."""
        if table_id in self._backlog:
            self._backlog[table_id] = True
        elif len(self._backlog) < BACKLOG:
            self._backlog[table_id] = True
            self._tables.spawn(self._grade_in_background(table_id))

    def _game_ended(self, table: Table) -> None:
        if table.people:
            self.grade_later(table.id)

    def _shared_grading(
        self, reader: Reader[Found], table_id: str
    ) -> asyncio.Task[list[Found] | Refusal]:
        if (key := (reader.name, table_id)) not in self._asked:
            self._asked[key] = self._tables.spawn(self._grade_as_asked(reader, table_id))
            self._asked[key].add_done_callback(lambda _: self._asked.pop(key))
        return self._asked[key]

    async def _grade_as_asked(self, reader: Reader[Found], table_id: str) -> list[Found] | Refusal:
        """Returns a refusal rather than raise it, since whoever asked may have gone by then."""
        try:
            table = await self._tables.get(table_id)
            grades = await self._storage.grades_at([table_id])
            for game in reader.games_at(table):
                if game.key not in grades:
                    grades[game.key] = (await self._reviews.of_game(game, "grading")).grade
            return await self._sum_up(reader, table, grades)
        except NotFound:
            return []
        except Refusal as refusal:
            return refusal

    async def _sum_up(
        self, reader: Reader[Found], table: Table, grades: Mapping[GameKey, Grade]
    ) -> list[Found]:
        if not await self._keep_if_final(reader, table, grades):
            self.grade_later(table.id)
        return reader.sum_up(table, grades)

    async def _keep_if_final(
        self, reader: Reader[Found], table: Table, grades: Mapping[GameKey, Grade]
    ) -> bool:
        is_final = all(grades[game.key].is_final for game in reader.games_at(table))
        if is_final:
            with suppress(Stale):  # The player or the table has been deleted.
                await reader.keep(table.id, reader.sum_up(table, grades))
        return is_final

    async def _grade_in_background(self, table_id: str) -> None:
        try:
            while self._backlog[table_id]:
                await asyncio.sleep(DELAY_SECONDS)
                self._backlog[table_id] = False
                with suppress(Refusal):  # What is left undone is graded when it is wanted.
                    await self._grade_whole(await self._tables.get(table_id))
        finally:
            del self._backlog[table_id]

    async def _grade_whole(self, table: Table) -> None:
        played = [game for seat in table.people for game in grading.whole_games(table, seat)]
        readers: list[Reader[Any]] = []
        if table.status == "over":
            people = {player for seat in table.people for player in table.crew(seat)}
            readers = [*map(self.player, people), *([self.room()] if table.room else [])]
        played += [game for reader in readers for game in reader.games_at(table)]
        grades = await self._storage.grades_at([table.id])
        for game in {game.key: game for game in played}.values():
            if game.key not in grades or not grades[game.key].is_final:
                # Taking turns keeps the queues short, and finds what other processes have stored.
                async with self._turns[game.effort]:
                    grades[game.key] = (await self._reviews.of_game(game, "background")).grade
        for reader in readers:
            await self._keep_if_final(reader, table, grades)
