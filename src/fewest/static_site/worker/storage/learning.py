"""What the player has learnt, in the browser's store: steps passed, puzzles and graded games."""

from dataclasses import asdict
from datetime import date

from fewest.core.messages import tr
from fewest.games.course import course
from fewest.learn.progress import FinishedPuzzle, GradedGame, Progress
from fewest.learn.puzzles import Attempt, Puzzle, tried
from fewest.play.players import Player
from fewest.play.progress import TABLES_GRADED, progress_from
from fewest.play.requests import Stale
from fewest.rooms.report import ReviewedGame
from fewest.static_site.worker.storage.entries import Transaction, transact
from fewest.static_site.worker.storage.formats import GRADING, LESSON, PUZZLE
from fewest.static_site.worker.storage.table_records import Record
from fewest.static_site.worker.storage.tables import BrowserTables, NeedsServer


def puzzle_in(puzzle_id: str, record: Record) -> Puzzle:
    return Puzzle(puzzle_id, record["kind"], record["grade"], record["position"], record["answer"])


def attempt_in(record: Record) -> Attempt:
    return Attempt(tuple(record["tries"]), record["outcome"])


def _put_puzzle(transaction: Transaction, puzzle: Puzzle, attempt: Attempt) -> None:
    record = asdict(puzzle) | asdict(attempt)
    transaction.put(PUZZLE, record.pop("id"), record)


class BrowserLearning(BrowserTables):
    async def pass_step(self, player: Player, lesson: str, step: int, /) -> None:
        async def add(transaction: Transaction) -> None:
            if step not in (passed := await transaction.get(LESSON, lesson) or []):
                transaction.put(LESSON, lesson, sorted([*passed, step]))

        await transact(self._store, add)

    async def add_puzzle(self, puzzle: Puzzle, /) -> None:
        async def add(transaction: Transaction) -> None:
            if await transaction.get(PUZZLE, puzzle.id) is None:
                _put_puzzle(transaction, puzzle, Attempt())

        await transact(self._store, add)

    async def find_puzzle(self, puzzle_id: str, /) -> Puzzle | None:
        record = await PUZZLE.get(self._store, puzzle_id)
        return puzzle_in(puzzle_id, record) if record else None

    async def attempt_at(self, player: Player, puzzle_id: str, /) -> Attempt:
        record = await PUZZLE.get(self._store, puzzle_id)
        return attempt_in(record) if record else Attempt()

    async def try_puzzle(self, player: Player, puzzle: Puzzle, move: str | None, /) -> Attempt:
        async def try_once(transaction: Transaction) -> Attempt:
            record = await transaction.get(PUZZLE, puzzle.id)
            if record is None or puzzle_in(puzzle.id, record) != puzzle:
                raise Stale(
                    tr("This puzzle was erased or replaced in another tab. Reload the page.")
                )
            attempt = tried(course().kind(puzzle.kind), puzzle, attempt_in(record), move)
            _put_puzzle(transaction, puzzle, attempt)
            return attempt

        return await transact(self._store, try_once)

    async def ungraded_tables(self, player: Player, /) -> list[str]:
        return [table for table, results in (await self._gradings()).items() if results is None]

    async def add_grading(self, player: Player, table: str, graded: list[GradedGame], /) -> None:
        async def add(transaction: Transaction) -> None:
            await self._require_table(transaction, table)
            if await transaction.get(GRADING, table) is None:
                transaction.put(GRADING, table, [asdict(result) for result in graded])

        await transact(self._store, add)

    async def add_reviewed_games(self, table_id: str, games: list[ReviewedGame], /) -> None:
        raise NeedsServer(tr("A room’s report"))

    async def load_progress(self, player: Player, today: date, /) -> Progress:
        steps = await LESSON.get_all(self._store)
        finished = [
            FinishedPuzzle(puzzle_id, one["kind"], one["grade"], one["outcome"] == "solved")
            for puzzle_id, one in (await PUZZLE.get_all(self._store)).items()
            if one["outcome"] != "open"
        ]
        gradings = [
            [GradedGame(**result) for result in results]
            for results in (await self._gradings()).values()
            if results is not None
        ]
        passed = {lesson: frozenset(numbers) for lesson, numbers in steps.items()}
        return progress_from(today, passed, finished, gradings)

    async def _gradings(self) -> dict[str, list[Record] | None]:
        """Each table that progress covers, the latest first, with its results if it is graded."""
        covered = (await self._latest(is_over=True))[:TABLES_GRADED]
        gradings = await GRADING.get_some(self._store, covered)
        return {table_id: gradings.get(table_id) for table_id in covered}
