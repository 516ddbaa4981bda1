"""The course: each game's module lists its `LESSONS`, easiest first. Their ids are in links."""

from functools import cache
from importlib import import_module

from fewest.games import FOLDERS
from fewest.learn.scene import Lesson, Scene


@cache
def course() -> dict[str, Lesson]:
    modules = (import_module(f"{__name__}.{folder}") for folder in dict.fromkeys(FOLDERS.values()))
    return {lesson.id: lesson for module in modules for lesson in module.LESSONS}


def scene_of(lesson_id: str, step: int, deal: int, moves: list[str]) -> Scene:
    return course()[lesson_id].scene(step, deal, moves)
