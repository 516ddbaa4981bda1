"""All that there is to learn from: lessons, kinds of puzzle, and strategies to explore."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from fewest.core.messages import tr
from fewest.core.options import check_choice
from fewest.learn.puzzle_kind import GRADES, PuzzleKind
from fewest.learn.scene import Lesson

OPTIMAL_STRATEGIES = {"optimal": tr("Best on average"), "optimal-worst": tr("Best at worst")}

_GRADE_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


class ExplorerBoard(NamedTuple):
    """A board whose strategies can be clicked through. It is solved while someone waits."""

    id: str
    title: str
    game: str
    options: dict[str, Any]
    strategies: Mapping[str, str]
    """The title of each strategy, keyed by the name that `solve` takes."""


@dataclass(frozen=True)
class Course:
    """Each mapping is keyed by id, in the order in which pages list its values."""

    lessons: Mapping[str, Lesson]
    kinds: Mapping[str, PuzzleKind]
    boards: Mapping[str, ExplorerBoard]
    families: Mapping[str, str]
    """The package of each game. Games from one package share their lessons."""

    def lessons_on(self, game: str, fault: str) -> list[Lesson]:
        """The lessons that help a player who makes this kind of mistake in this game."""
        return [
            lesson
            for lesson in self.lessons.values()
            if fault in lesson.cures and self.families[lesson.game] == self.families.get(game)
        ]

    def kind(self, kind_id: str, grade: str = GRADES[0]) -> PuzzleKind:
        """The kind of puzzle with this id. An unknown id or grade is refused."""
        check_choice("puzzle", kind_id, self.kinds)
        check_choice("grade", grade, GRADES)
        return self.kinds[kind_id]

    def daily_terms(self, day: date) -> tuple[str, str]:
        """The kind and the grade of a day's puzzle. Its position is drawn on the day."""
        return list(self.kinds)[day.toordinal() % len(self.kinds)], _GRADE_BY_WEEKDAY[day.weekday()]

    def board(self, board_id: str, strategy: str) -> ExplorerBoard:
        """The explorer's board with this id. An unknown id or strategy is refused."""
        check_choice("board", board_id, self.boards)
        check_choice("strategy", strategy, self.boards[board_id].strategies)
        return self.boards[board_id]
