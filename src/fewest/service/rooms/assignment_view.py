"""Assignments and work as a caller may see them. No secret and no puzzle is in either."""

from dataclasses import dataclass
from typing import Annotated

from fewest import games
from fewest.core.messages import tr, trn
from fewest.games.course import course
from fewest.learn.builder import StrategyResult
from fewest.learn.puzzle_kind import GRADE_NAMES
from fewest.play import terms
from fewest.rooms.assignments import AssignedGame, Assignment, AssignmentKind, Work, WorkStatus
from fewest.rooms.due_dates import as_iso
from fewest.service.replies import Doc, empty


@dataclass
class ProgressSeen:
    status: WorkStatus
    done: Annotated[int, Doc("How many of the assignment's steps, puzzles or games are finished.")]
    finished: Annotated[str | None, Doc("When, in ISO 8601.")]
    in_play: Annotated[bool, Doc("Whether a game is under way.")]


@dataclass
class PuzzleTriesSeen:
    tries: list[str]
    outcome: Annotated[str, Doc("open, solved or missed")]


@dataclass
class WorkSeen(ProgressSeen):
    assignment: str
    title: str
    count: int
    member: str
    games: list[AssignedGame]
    puzzles: list[PuzzleTriesSeen]
    steps: Annotated[list[int], Doc("The lesson's steps that are passed.")]
    strategy: Annotated[StrategyResult | None, Doc("The one handed in, or else the latest.")]
    choices: Annotated[dict[str, str], Doc("Of a strategy. A host gets the one handed in, if any.")]


@dataclass
class AssignmentSeen:
    id: str
    title: str
    kind: AssignmentKind
    game: str
    task: Annotated[str, Doc("What is to be done, in words.")]
    terms: list[str]
    count: Annotated[int, Doc("Its steps, puzzles or games. A strategy counts as one.")]
    same: Annotated[bool, Doc("Whether everyone gets the same secrets, deals or puzzles.")]
    due: Annotated[str | None, Doc("In ISO 8601, in UTC.")]
    past_due: bool
    closed: bool
    own: Annotated[ProgressSeen | None, Doc("The caller's, if they are a member.")] = None
    started: Annotated[int | None, Doc("For the host. It includes those who finished.")] = None
    finished: Annotated[int | None, Doc("For the host.")] = None


@dataclass
class OtherRoom:
    id: str
    title: str


@dataclass
class AssignmentList:
    assignments: Annotated[list[AssignmentSeen], Doc("The soonest due first, the undated last.")]
    member: Annotated[str | None, Doc("The id of the member whose progress is shown.")]
    other_rooms: Annotated[list[OtherRoom], Doc("For the host: those to copy to.")] = empty(list)


def view_assignment(assignment: Assignment, now: float) -> AssignmentSeen:
    return AssignmentSeen(
        id=assignment.id,
        title=assignment.title,
        kind=assignment.kind,
        game=assignment.game,
        task=task_in_words(assignment),
        terms=_terms(assignment),
        count=assignment.count,
        same=assignment.same,
        due=as_iso(assignment.due),
        past_due=assignment.is_late(now),
        closed=assignment.closed,
    )


def task_in_words(assignment: Assignment) -> str:
    manifest, count = games.manifests().get(assignment.game), assignment.count
    match assignment.kind:
        case "games" if manifest:
            title = manifest.rules.title
            return trn("{game}: {count} game", "{game}: {count} games", count, game=title)
        case "puzzles" if kind := course().kinds.get(assignment.subject):
            return trn(
                "{count} puzzle: {title} ({grade})",
                "{count} puzzles: {title} ({grade})",
                count,
                title=kind.title,
                grade=GRADE_NAMES[assignment.level],
            )
        case "lesson" if lesson := course().lessons.get(assignment.subject):
            return tr("Lesson: {title}", title=lesson.title)
        case "strategy" if manifest and manifest.builder:
            return manifest.builder.describe(assignment.options)
    return tr("This game is no longer installed")


def _terms(assignment: Assignment) -> list[str]:
    if assignment.kind != "games" or assignment.game not in games.manifests():
        return []
    rules, (of_table, own) = games.game(assignment.game), terms.split(assignment.options)
    values = {**rules.settle(own), **of_table}
    return terms.settings_in_words((*rules.options, *terms.TERMS), values)


def view_progress(assignment: Assignment, work: Work) -> ProgressSeen:
    in_play = any(not game.over for game in work.games)
    return ProgressSeen(work.status(assignment), work.done, as_iso(work.finished), in_play)


def view_work(assignment: Assignment, work: Work, choices: dict[str, str] | None) -> WorkSeen:
    return WorkSeen(
        **vars(view_progress(assignment, work)),
        assignment=assignment.id,
        title=assignment.title,
        count=assignment.count,
        member=work.member,
        games=list(work.games),
        puzzles=[PuzzleTriesSeen(list(one.tries), one.outcome) for one in work.puzzles],
        steps=list(work.steps),
        strategy=work.strategy,
        choices=choices or {},
    )
