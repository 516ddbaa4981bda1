"""What a player has done so far, and what they should practise next."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from fewest.core.messages import tr, trn
from fewest.learn.course import Course
from fewest.learn.puzzle_kind import GRADES
from fewest.learn.puzzles import day_of
from fewest.learn.scene import Lesson
from fewest.learn.streaks import streak_ending

RECENT_GAMES = 10
SOLVED_TO_MOVE_UP = 3
SUGGESTIONS = 3


@dataclass(frozen=True)
class GradedGame:
    """A finished game, with the coach's grade. These are stored by their fields' names.

    `number` is the game's place in its match, from 1. `moves` is None in a game that is not judged
    by the number of moves.
    """

    table: str
    number: int
    game: str
    at: float
    won: bool
    points: int
    moves: int | None
    accuracy: float
    faults: dict[str, int]
    helped: bool


class FinishedPuzzle(NamedTuple):
    """A puzzle that the player has finished."""

    puzzle: str
    kind: str
    grade: str
    solved: bool


class Suggestion(NamedTuple):
    """Something to do next. `what` is a lesson's id, the id of a kind of puzzle, or "daily"."""

    what: str
    game: str
    title: str
    reason: str
    grade: str | None = None


@dataclass(frozen=True)
class GameRecord:
    """A player's results at one of the games, oldest first."""

    game: str
    results: Sequence[GradedGame]

    @property
    def recent(self) -> Sequence[GradedGame]:
        return self.results[-RECENT_GAMES:]

    @property
    def accuracy(self) -> float:
        return fmean(result.accuracy for result in self.recent)

    @property
    def compared(self) -> Sequence[GradedGame]:
        """The games behind the trend: the last twenty, or as many pairs as there are."""
        return self.results[len(self.results) % 2 :][-2 * RECENT_GAMES :]

    @property
    def trend(self) -> float | None:
        """The change in accuracy between the halves of the last twenty games, if there are four."""
        marks = [result.accuracy for result in self.compared]
        half = len(marks) // 2
        return fmean(marks[half:]) - fmean(marks[:half]) if half > 1 else None

    @property
    def faults(self) -> Counter[str]:
        return sum((Counter(result.faults) for result in self.recent), Counter[str]())


@dataclass(frozen=True)
class Progress:
    course: Course
    today: date
    steps: Mapping[str, frozenset[int]] = field(default_factory=dict)
    """The numbers of the steps that have been passed, keyed by lesson id."""
    puzzles: Sequence[FinishedPuzzle] = ()
    results: Sequence[GradedGame] = ()
    left_out: int = 0
    """How many finished matches hold no game that counts, such as those the player resigned."""

    def passed(self, lesson: Lesson) -> list[int]:
        return sorted(n for n in self.steps.get(lesson.id, ()) if n <= len(lesson.steps))

    def has_finished(self, lesson: Lesson) -> bool:
        return len(self.passed(lesson)) == len(lesson.steps)

    @property
    def lessons_finished(self) -> int:
        return sum(map(self.has_finished, self.course.lessons.values()))

    def solved(self, kind: str, grade: str) -> int:
        return sum(one.solved for one in self.puzzles if (one.kind, one.grade) == (kind, grade))

    def grade_for(self, kind: str) -> str:
        """The grade to offer next: one above the highest at which enough puzzles are solved."""
        above = [n + 1 for n, g in enumerate(GRADES) if self.solved(kind, g) >= SOLVED_TO_MOVE_UP]
        return GRADES[min(max(above, default=0), len(GRADES) - 1)]

    @property
    def daily(self) -> FinishedPuzzle | None:
        return next((one for one in self.puzzles if day_of(one.puzzle) == self.today), None)

    @property
    def streak(self) -> int:
        """Daily puzzles solved in a row. Today's does not break it until it is missed."""
        days = {day_of(one.puzzle) for one in self.puzzles if one.solved}
        return streak_ending(self.today - timedelta(days=self.daily is None), days)

    @property
    def daily_note(self) -> str:
        if self.streak > 1:
            # Translators: The number counts daily puzzles.
            return trn(
                "You have solved {count} in a row.",
                "You have solved {count} in a row.",
                self.streak,
            )
        if self.daily:
            return tr("A new one comes at midnight UTC.")
        return tr("The same for everyone here.")

    @property
    def records(self) -> list[GameRecord]:
        every = (
            GameRecord(game, [r for r in self.results if r.game == game])
            for game in self.course.families
        )
        return [record for record in every if record.results]

    def suggestions(self) -> list[Suggestion]:
        """What to practise: the commonest recent mistakes first, then lessons, then puzzles."""
        found: dict[str, Suggestion] = {}
        for suggestion in (*self._cures(), *self._next_steps()):
            found.setdefault(suggestion.what, suggestion)
        return list(found.values())[:SUGGESTIONS]

    def _cures(self) -> Iterator[Suggestion]:
        faults = [(record, *fault) for record in self.records for fault in record.faults.items()]
        for record, fault, count in sorted(faults, key=lambda one: -one[2] / len(one[0].recent)):
            if not (lessons := self.course.lessons_on(record.game, fault)):
                continue
            reason = _how_often(lessons[0].cures[fault], count, len(record.recent))
            lesson = next((one for one in lessons if not self.has_finished(one)), None)
            kind = next(
                (k.id for k in self.course.kinds.values() if k.game == lessons[0].game), None
            )
            if lesson is None and kind:
                yield self._puzzle(kind, reason)
            else:
                lesson = lesson or lessons[-1]
                yield Suggestion(lesson.id, lesson.game, lesson.title, reason)

    def _next_steps(self) -> Iterator[Suggestion]:
        waiting = [
            lesson for lesson in self.course.lessons.values() if not self.has_finished(lesson)
        ]
        if waiting:
            lesson = max(waiting, key=lambda lesson: bool(self.passed(lesson)))
            reason = tr("You have begun this lesson.") if self.passed(lesson) else lesson.summary
            yield Suggestion(lesson.id, lesson.game, lesson.title, reason)
        if self.daily is None:
            yield Suggestion("daily", "", tr("Today’s puzzle"), self.daily_note)
        for kind in sorted(
            self.course.kinds, key=lambda kind: sum(one.kind == kind for one in self.puzzles)
        ):
            yield self._puzzle(
                kind, tr("One of the kinds of puzzle that you have practised least.")
            )

    def _puzzle(self, kind: str, reason: str) -> Suggestion:
        found = self.course.kinds[kind]
        return Suggestion(kind, found.game, found.title, reason, self.grade_for(kind))


def _how_often(mistake: str, times: int, games: int) -> str:
    in_words = {1: tr("Once"), 2: tr("Twice")}
    # Translators: As in "Twice in your last 3 games: a mistake about memory."
    return trn(
        "{often} in your last game: {mistake}.",
        "{often} in your last {count} games: {mistake}.",
        games,
        often=in_words.get(times) or trn("{count} time", "{count} times", times),
        mistake=mistake,
    )


@dataclass(frozen=True)
class LatestProgress(Progress):
    """What the progress page shows. Its `results` also hold the grades that are not final yet."""

    waiting: int = 0
    """How many finished tables have no grades at all."""
    estimated: frozenset[tuple[str, int]] = frozenset()
    """The table and number of each game whose accuracy rests on estimates."""

    def is_estimated(self, *results: GradedGame) -> bool:
        """Whether the accuracy of any of these games rests on estimates."""
        return any((result.table, result.number) in self.estimated for result in results)
