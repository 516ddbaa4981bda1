"""Puzzles, and what each player has learnt: steps passed, puzzles tried and games graded."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

from sqlalchemy import Connection, select, update

from fewest.games.course import course
from fewest.learn.progress import FinishedPuzzle, GradedGame, Progress
from fewest.learn.puzzles import Attempt, Puzzle, tried
from fewest.play.players import Player
from fewest.play.progress import TABLES_GRADED, progress_from
from fewest.store.document_formats import GRADED_GAME
from fewest.store.schema import gradings, lesson_steps, puzzle_attempts, puzzles, tables
from fewest.store.tables import ids_of, of_installed_games
from fewest.store.upserts import add_once


def pass_step(connection: Connection, player: Player, lesson: str, step: int) -> None:
    add_once(connection, lesson_steps, player_id=player.id, lesson=lesson, step=step)


def find_puzzle(connection: Connection, puzzle_id: str) -> Puzzle | None:
    row = connection.execute(select(puzzles).where(puzzles.c.id == puzzle_id)).first()
    return Puzzle(**row._asdict()) if row else None


def add_puzzle(connection: Connection, puzzle: Puzzle) -> None:
    add_once(connection, puzzles, **asdict(puzzle))


def attempt_at(connection: Connection, player: Player, puzzle_id: str) -> Attempt:
    own = select(puzzle_attempts).filter_by(player_id=player.id, puzzle_id=puzzle_id)
    row = connection.execute(own).first()
    return Attempt(tuple(row.tries), row.outcome) if row else Attempt()


def try_puzzle(connection: Connection, player: Player, puzzle: Puzzle, text: str | None) -> Attempt:
    """Records a try. The row is locked, so that tries sent at once are counted one by one."""
    key = {"player_id": player.id, "puzzle_id": puzzle.id}
    add_once(connection, puzzle_attempts, **key, **asdict(Attempt()))
    connection.execute(select(puzzle_attempts).filter_by(**key).with_for_update())
    attempt = tried(
        course().kind(puzzle.kind), puzzle, attempt_at(connection, player, puzzle.id), text
    )
    connection.execute(update(puzzle_attempts).filter_by(**key).values(asdict(attempt)))
    return attempt


def _latest_gradings(connection: Connection, player: Player) -> Sequence[Any]:
    """Lists each finished table's id, the latest first, with its results if it is graded."""
    own = (gradings.c.table_id == tables.c.id) & (gradings.c.player_id == player.id)
    query = select(tables.c.id, gradings.c.results).select_from(tables.outerjoin(gradings, own))
    query = query.where(tables.c.id.in_(ids_of(player.id)), tables.c.status == "over")
    query = query.where(of_installed_games())
    return connection.execute(query.order_by(tables.c.changed.desc()).limit(TABLES_GRADED)).all()


def ungraded(connection: Connection, player: Player) -> list[str]:
    return [row.id for row in _latest_gradings(connection, player) if row.results is None]


def add_grading(
    connection: Connection, player: Player, table: str, results: list[GradedGame]
) -> None:
    stored = [GRADED_GAME.dump(result) for result in results]
    add_once(connection, gradings, table_id=table, player_id=player.id, results=stored)


def load(connection: Connection, player: Player, today: date) -> Progress:
    steps: dict[str, frozenset[int]] = defaultdict(frozenset)
    for row in connection.execute(select(lesson_steps).filter_by(player_id=player.id)):
        steps[row.lesson] |= {row.step}
    outcome = puzzle_attempts.c.outcome
    finished = select(puzzles.c.id, puzzles.c.kind, puzzles.c.grade, outcome == "solved")
    finished = finished.join(puzzle_attempts).where(
        puzzle_attempts.c.player_id == player.id, outcome != "open"
    )
    graded = [row.results for row in _latest_gradings(connection, player)]
    return progress_from(
        today,
        dict(steps),
        [FinishedPuzzle(*row) for row in connection.execute(finished)],
        [list(map(GRADED_GAME.load, results)) for results in graded if results is not None],
    )
