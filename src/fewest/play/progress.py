"""Puts a player's progress together from what a storage holds."""

from collections.abc import Mapping, Sequence
from datetime import date

from fewest.games.course import course
from fewest.learn.progress import FinishedPuzzle, GradedGame, Progress

TABLES_GRADED = 200
"""A progress page covers this many of the player's latest finished tables."""


def progress_from(
    today: date,
    steps: Mapping[str, frozenset[int]],
    puzzles: Sequence[FinishedPuzzle],
    gradings: Sequence[Sequence[GradedGame]],
) -> Progress:
    """`gradings` has the results at each of the covered tables that is graded, the latest first."""
    results = [result for grading in reversed(gradings) for result in grading]
    return Progress(course(), today, steps, puzzles, results, sum(not one for one in gradings))
