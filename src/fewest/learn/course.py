"""The course: each game's module lists its `LESSONS`, easiest first. Their ids are in links."""

from functools import cache

from fewest.games import manifests
from fewest.learn.scene import Lesson, Scene


@cache
def course() -> dict[str, Lesson]:
    return {one.id: one for game in manifests().values() for one in game.lessons}


def scene_of(lesson_id: str, step: int, deal: int, moves: list[str]) -> Scene:
    return course()[lesson_id].scene(step, deal, moves)
