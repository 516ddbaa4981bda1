"""Lessons, puzzles, the strategy explorer, and a player's progress."""

import re
import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, date, datetime
from typing import Any

from fewest import api
from fewest.core.options import Given
from fewest.games.course import course, lesson_scene
from fewest.learn import puzzles
from fewest.learn.progress import Progress
from fewest.learn.puzzles import Attempt, Puzzle
from fewest.learn.scene import Lesson
from fewest.play import grading
from fewest.play.players import Player
from fewest.play.requests import NotFound
from fewest.service import explorer
from fewest.service.storage import LearningStorage
from fewest.service.tables.table_manager import TableManager
from fewest.service.workers import ResultCache, Workers

GRADING_SECONDS = 2.0
"""After this long, a request grades no further table, and says how many still wait."""


class NothingHere(NotFound):
    def __init__(self) -> None:
        super().__init__("There is nothing at this address.")


def today() -> date:
    return datetime.now(UTC).date()


def find_lesson(lesson_id: str) -> Lesson:
    if lesson_id not in course().lessons:
        raise NothingHere
    return course().lessons[lesson_id]


class LearningService:
    def __init__(self, storage: LearningStorage, tables: TableManager, workers: Workers) -> None:
        self._storage, self._tables, self._workers = storage, tables, workers
        self._strategies = ResultCache()

    async def play_step(
        self, player: Player, lesson: str, step: int, deal: int, moves: list[str]
    ) -> dict[str, Any]:
        scene = await self._workers.run(lesson_scene, find_lesson(lesson).id, step, deal, moves)
        if scene.state == "passed":
            await self._storage.pass_step(player, lesson, step)
        return asdict(scene)

    async def new_puzzle(self, kind: str, grade: str, puzzle_id: str = "") -> Puzzle:
        puzzle_id, found = puzzle_id or secrets.token_hex(6), course().kind(kind, grade)
        puzzle = await self._workers.run(puzzles.make, puzzle_id, found, grade)
        await self._storage.add_puzzle(puzzle)
        return puzzle

    async def find_puzzle(self, puzzle_id: str) -> Puzzle:
        """A daily puzzle is drawn when it is first asked for on its day, and not before."""
        if not re.fullmatch("[0-9a-f-]{1,16}", puzzle_id):
            raise NothingHere
        if found := await self._storage.find_puzzle(puzzle_id):
            return found
        if (day := puzzles.day_of(puzzle_id)) is None or day != today():
            raise NothingHere
        await self.new_puzzle(*course().daily_terms(day), puzzle_id)
        return await self.find_puzzle(puzzle_id)  # Another request may have drawn it first.

    async def view_puzzle(self, puzzle_id: str, player: Player | None) -> dict[str, Any]:
        puzzle = await self.find_puzzle(puzzle_id)
        attempt = await self._storage.attempt_at(player, puzzle_id) if player else Attempt()
        return await self._view(puzzle, attempt)

    async def try_puzzle(self, puzzle_id: str, player: Player, move: str | None) -> dict[str, Any]:
        """With no move, the player gives up."""
        puzzle = await self.find_puzzle(puzzle_id)
        return await self._view(puzzle, await self._storage.try_puzzle(player, puzzle, move))

    async def _view(self, puzzle: Puzzle, attempt: Attempt) -> dict[str, Any]:
        kind, is_open = course().kind(puzzle.kind), attempt.outcome == "open"
        scene, walkthrough = await self._workers.run(puzzles.scene_of, kind, puzzle, attempt)
        return asdict(scene) | {
            "tries": len(attempt.tries),
            "walkthrough": walkthrough,
            "boast": None if is_open else puzzles.share_text(kind, puzzle, attempt),
        }

    async def strategy(self, board: str, strategy: str) -> dict[str, Any]:
        course().board(board, strategy)
        return await self._strategies.get(
            (board, strategy), lambda: self._workers.run(explorer.solved, board, strategy)
        )

    async def fork(
        self, game: str, options: Given, turns: Sequence[str], move: str
    ) -> dict[str, Any]:
        return await self._workers.run(explorer.fork, api.read_position(game, options, turns), move)

    async def progress(self, player: Player | None) -> Progress:
        if player is None:
            return Progress(course(), today())
        return await self._storage.load_progress(player, today())

    async def count_ungraded(self, player: Player | None) -> int:
        return len(await self._storage.ungraded_tables(player)) if player else 0

    async def grade_some(self, player: Player) -> int:
        """Grades the player's finished tables for a moment, and says how many still wait."""
        waiting, started = await self._storage.ungraded_tables(player), time.monotonic()
        while waiting and time.monotonic() < started + GRADING_SECONDS:
            table = await self._tables.get(waiting.pop(0))
            graded = await self._workers.run(grading.graded, grading.played_by(table, player))
            await self._storage.add_grading(player, table.id, graded)
        return len(waiting)
