"""Puzzles that follow from their ids, so that a link gives the same one in every browser."""

import re
import secrets
from random import Random
from zlib import crc32

from fewest.games.course import course
from fewest.learn.puzzle_kind import GRADES
from fewest.learn.puzzles import Puzzle, day_of
from fewest.play.requests import NothingHere
from fewest.service import days
from fewest.service.learning import LearningService

_ID = re.compile("[0-9a-f]{12}")


def _prefix(kind: str, grade: str) -> str:
    """The start of an id. It comes from the names, so that adding a kind moves no other."""
    return f"{crc32(f'{kind} {grade}'.encode()):08x}"[:4]


def _terms_of(puzzle_id: str) -> tuple[str, str]:
    if (day := day_of(puzzle_id)) and day <= days.today():
        return course().daily_terms(day)
    for kind in course().kinds if _ID.fullmatch(puzzle_id) else ():
        for grade in GRADES:
            if puzzle_id.startswith(_prefix(kind, grade)):
                return kind, grade
    raise NothingHere


class SeededLearningService(LearningService):
    async def new_puzzle(self, kind: str, grade: str, puzzle_id: str = "") -> Puzzle:
        course().kind(kind, grade)
        return await self.find_puzzle(puzzle_id or _prefix(kind, grade) + secrets.token_hex(4))

    async def find_puzzle(self, puzzle_id: str) -> Puzzle:
        """A puzzle is stored when it is first seen, so that no later version can change it."""
        if found := await self._storage.find_puzzle(puzzle_id):
            return found
        kind, grade = _terms_of(puzzle_id)
        drawn = course().kind(kind).generate(grade, Random(puzzle_id))
        await self._storage.add_puzzle(Puzzle(puzzle_id, kind, grade, *drawn))
        return await self.find_puzzle(puzzle_id)
