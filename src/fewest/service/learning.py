"""Lessons, puzzles, the strategy explorer, and a player's progress."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from fewest import api
from fewest.coach.protocol import coach_effort
from fewest.core.game import Effort
from fewest.core.options import Given
from fewest.games.course import course, lesson_scene
from fewest.learn import puzzles
from fewest.learn.progress import LatestProgress, Progress
from fewest.learn.puzzles import Attempt, Puzzle
from fewest.learn.scene import Lesson
from fewest.play.players import Player
from fewest.play.requests import NothingHere
from fewest.service import days, explorer
from fewest.service.grading import GradingService
from fewest.service.storage import LearningStorage
from fewest.service.workers import Job, RecentResults, Workers


def find_lesson(lesson_id: str) -> Lesson:
    if lesson_id not in course().lessons:
        raise NothingHere
    return course().lessons[lesson_id]


class LearningService:
    def __init__(self, storage: LearningStorage, grading: GradingService, workers: Workers) -> None:
        self._storage, self._grading, self._workers = storage, grading, workers
        self._strategies: RecentResults[dict[str, Any]] = RecentResults()

    async def play_step(
        self, player: Player, lesson: str, step: int, deal: int, moves: list[str]
    ) -> dict[str, Any]:
        effort: Effort = "short" if find_lesson(lesson).searches else "light"
        work, key = partial(lesson_scene, lesson, step, deal, moves), (lesson, step, deal, *moves)
        scene = await self._workers.run(Job(work, "hint", effort, ("lesson", *key)))
        if scene.state == "passed":
            await self._storage.pass_step(player, lesson, step)
        return asdict(scene)

    async def draw_puzzle(self, kind: str, grade: str, puzzle_id: str = "") -> Puzzle:
        """Makes a puzzle without storing it, so that no address leads to it."""
        puzzle_id, found = puzzle_id or secrets.token_hex(6), course().kind(kind, grade)
        work = partial(puzzles.make, puzzle_id, found, grade)
        return await self._workers.run(Job(work, "search", "short", ("puzzle", puzzle_id)))

    async def new_puzzle(self, kind: str, grade: str, puzzle_id: str = "") -> Puzzle:
        await self._storage.add_puzzle(puzzle := await self.draw_puzzle(kind, grade, puzzle_id))
        return puzzle

    async def find_puzzle(self, puzzle_id: str) -> Puzzle:
        """A daily puzzle is drawn when it is first asked for on its day, and not before."""
        if not re.fullmatch("[0-9a-f-]{1,16}", puzzle_id):
            raise NothingHere
        if found := await self._storage.find_puzzle(puzzle_id):
            return found
        if (day := puzzles.day_of(puzzle_id)) is None or day != days.today():
            raise NothingHere
        await self.new_puzzle(*course().daily_terms(day), puzzle_id)
        return await self.find_puzzle(puzzle_id)  # Another request may have drawn it first.

    async def view_puzzle(self, puzzle_id: str, player: Player | None) -> dict[str, Any]:
        puzzle = await self.find_puzzle(puzzle_id)
        attempt = await self._storage.attempt_at(player, puzzle_id) if player else Attempt()
        return await self.view_attempt(puzzle, attempt)

    async def try_puzzle(self, puzzle_id: str, player: Player, move: str | None) -> dict[str, Any]:
        """With no move, the player gives up."""
        puzzle = await self.find_puzzle(puzzle_id)
        return await self.view_attempt(puzzle, await self._storage.try_puzzle(player, puzzle, move))

    async def view_attempt(self, puzzle: Puzzle, attempt: Attempt) -> dict[str, Any]:
        kind, is_open = course().kind(puzzle.kind), attempt.outcome == "open"
        work, key = partial(puzzles.scene_of, kind, puzzle, attempt), ("scene", puzzle.id, attempt)
        scene, walkthrough = await self._workers.run(Job(work, "hint", "light", key))
        return asdict(scene) | {
            "tries": len(attempt.tries),
            "walkthrough": walkthrough,
            "boast": None if is_open else puzzles.share_text(kind, puzzle, attempt),
        }

    async def strategy(self, board: str, strategy: str) -> dict[str, Any]:
        course().board(board, strategy)
        work, key = partial(explorer.solved, board, strategy), ("strategy", board, strategy)
        if (found := self._strategies.get(key)) is not None:
            return found
        solved = await self._workers.run(Job(work, "search", "long", key))
        self._strategies.keep(key, solved)
        return solved

    async def fork(
        self, game: str, options: Given, turns: Sequence[str], move: str
    ) -> dict[str, Any]:
        position = api.read_position(game, options, turns)
        effort = coach_effort(api.coach(game), position.options)
        key = ("fork", position.game, *position.options.items(), position.turns, move)
        return await self._workers.run(
            Job(partial(explorer.fork, position, move), "hint", effort, key)
        )

    async def progress(self, player: Player | None) -> Progress:
        if player is None:
            return Progress(course(), days.today())
        return await self._storage.load_progress(player, days.today())

    async def latest_progress(self, player: Player | None) -> LatestProgress:
        if player is None:
            return LatestProgress(course(), days.today())
        # A table that is graded between these two reads is in both, and so is never missed.
        ungraded = await self._storage.ungraded_tables(player)
        stored = await self.progress(player)
        fresh, waiting = await self._grading.so_far(self._grading.player(player), ungraded)
        results = {(one.table, one.number): one for one in (*fresh, *stored.results)}
        estimates = await self._grading.estimated({table for table, _ in results})
        in_order = sorted(results.values(), key=lambda one: (one.at, one.number))
        return LatestProgress(
            **vars(replace(stored, results=in_order)),
            waiting=waiting,
            estimated=frozenset((key.table, key.number) for key in estimates),
        )

    async def grade_some(self, player: Player) -> int:
        """Grades the player's finished tables for a moment, and says how many still wait."""
        ungraded = await self._storage.ungraded_tables(player)
        _, waiting = await self._grading.grade_some(self._grading.player(player), ungraded)
        return waiting
