"""Gathers the lessons, puzzles and explorer's boards of every installed game."""

from functools import cache

from fewest.games import manifests
from fewest.learn.course import Course
from fewest.learn.puzzle_kind import PuzzleKind
from fewest.learn.scene import Scene


@cache
def course() -> Course:
    every = manifests().values()
    return Course(
        {lesson.id: lesson for game in every for lesson in game.lessons},
        {kind.id: kind for game in every for kind in game.puzzles},
        {board.id: board for game in every for board in game.explorer},
        {game.id: game.package for game in every},
    )


def paper_kinds() -> dict[str, PuzzleKind]:
    """The kinds of puzzle that a worksheet can have, by id."""
    kinds = course().kinds.values()
    return {kind.id: kind for kind in kinds if manifests()[kind.game].has("worksheet")}


def lesson_scene(lesson_id: str, step: int, deal: int, moves: list[str]) -> Scene:
    """`Lesson.scene` by the lesson's id, since a lesson cannot be sent to another process."""
    return course().lessons[lesson_id].scene(step, deal, moves)
