"""One pupil's term: their marks, the games behind them, and their commonest mistakes."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from fewest import api
from fewest.games.course import course
from fewest.learn.progress import GradedGame
from fewest.learn.scene import Lesson
from fewest.rooms.gradebook import book, marks
from fewest.rooms.gradebook.columns import GradebookColumn, MarkedWork
from fewest.rooms.gradebook.marks import MarkedGame, Rule
from fewest.rooms.report import ReviewedGame
from fewest.rooms.room import Member

MISTAKES_SHOWN = 5


class CommonMistake(NamedTuple):
    game: str
    title: str
    times: int
    example: str
    """The address of the review of the game that has the most of it."""
    lesson: Lesson | None


@dataclass(frozen=True)
class PupilRecord:
    member: Member
    work: list[tuple[GradebookColumn, MarkedWork]]
    mean: float | None
    accuracy: dict[str, list[GradedGame]]
    """The games whose accuracy is their mark, oldest first, keyed by game id."""
    estimated: frozenset[tuple[str, int]]
    """The table and number of each game whose accuracy rests on estimates."""
    mistakes: list[CommonMistake]
    rules: dict[Rule, str]
    waiting: int

    def is_estimated(self, *results: GradedGame) -> bool:
        return any((result.table, result.number) in self.estimated for result in results)


def record_of(records: book.TermRecords, member: Member) -> PupilRecord:
    marked = book.columns_of(records)
    work = [(head, work_of(member.id)) for head, work_of in marked]
    played = [(game, game.review) for _, one in work for game in one.games if game.review]
    played.sort(key=lambda one: (one[1].result.at, one[1].result.number))
    accuracy: dict[str, list[GradedGame]] = {}
    for game, review in played:
        if _is_whole(game):
            accuracy.setdefault(review.result.game, []).append(review.result)
    return PupilRecord(
        member,
        work,
        marks.mean_of(one.cell.mark for _, one in work),
        accuracy,
        frozenset((r.result.table, r.result.number) for g, r in played if "estimate" in g.notes),
        _mistakes([review for _, review in played]),
        book.rules_of(marked),
        records.tables.waiting,
    )


def _is_whole(game: MarkedGame) -> bool:
    return game.mark is not None and "gave-up" not in game.notes


def _mistakes(reviews: list[ReviewedGame]) -> list[CommonMistake]:
    times: Counter[tuple[str, str]] = Counter()
    for result in (review.result for review in reviews):
        times.update({(result.game, fault): count for fault, count in result.faults.items()})
    found = []
    for (game, fault), count in times.most_common(MISTAKES_SHOWN):
        of_game = (review for review in reviews if review.result.game == game)
        example = max(of_game, key=lambda review: review.result.faults.get(fault, 0)).review
        title = api.coach(game).fault_names.get(fault, fault)
        lesson = next(iter(course().lessons_on(game, fault)), None)
        found.append(CommonMistake(game, title, count, example, lesson))
    return found
