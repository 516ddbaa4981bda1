"""Puzzles with one answer: making them, the daily one, and a player's attempt at one."""

from dataclasses import dataclass, replace
from datetime import date
from random import SystemRandom
from typing import Literal

from fewest.core.messages import joined, tr, trn
from fewest.core.refusals import Illegal
from fewest.learn.puzzle_kind import GRADE_NAMES, PuzzleData, PuzzleKind
from fewest.learn.scene import Scene

Outcome = Literal["open", "solved", "missed"]


@dataclass(frozen=True)
class Puzzle:
    """A position with one answer. A daily puzzle's id is its date."""

    id: str
    kind: str
    grade: str
    position: PuzzleData
    answer: str


@dataclass(frozen=True)
class Attempt:
    tries: tuple[str, ...] = ()
    outcome: Outcome = "open"


def day_of(puzzle_id: str) -> date | None:
    """The date of a daily puzzle, or None for any other."""
    try:
        day = date.fromisoformat(puzzle_id)
    except ValueError:
        return None
    return day if day.isoformat() == puzzle_id else None


def make(puzzle_id: str, kind: PuzzleKind, grade: str) -> Puzzle:
    return Puzzle(puzzle_id, kind.id, grade, *kind.generate(grade, SystemRandom()))


def tried(kind: PuzzleKind, puzzle: Puzzle, attempt: Attempt, text: str | None) -> Attempt:
    """The attempt after one more try. None gives up, and a repeated try counts once."""
    move = None if text is None else kind.read(puzzle.position, text)
    if attempt.outcome != "open":
        if move is None or move in attempt.tries:
            return attempt
        raise Illegal(tr("You have finished this puzzle."))
    if move is None:
        return replace(attempt, outcome="missed")
    # A repeated try moves to the end, since the last one is the one that gets explained.
    tries = (*(earlier for earlier in attempt.tries if earlier != move), move)
    if move == puzzle.answer:
        return Attempt(tries, "solved")
    return Attempt(tries, "open" if len(tries) < kind.tries else "missed")


def scene_of(kind: PuzzleKind, puzzle: Puzzle, attempt: Attempt) -> tuple[Scene, list[str]]:
    """The board, and the lines that explain the answer. Both hide it while the attempt is open."""
    position, is_over = puzzle.position, attempt.outcome != "open"
    scene = Scene(
        kind.view(position, puzzle.answer if is_over else None),
        figure=kind.figure(position, is_over),
    )
    if attempt.tries and attempt.outcome != "solved":
        scene = replace(scene, state="slipped", remark=kind.objection(position, attempt.tries[-1]))
    if not is_over:
        return scene, []
    lines, pairings = kind.walkthrough(position, puzzle.answer)
    if attempt.outcome == "missed":
        return replace(scene, state="failed", pairings=pairings), lines
    remark = trn("Solved in {count} try.", "Solved in {count} tries.", len(attempt.tries))
    return replace(scene, state="passed", remark=remark, pairings=pairings), lines


def share_text(kind: PuzzleKind, puzzle: Puzzle, attempt: Attempt) -> str:
    """A result to share. It is made from the number of tries, so it cannot spoil the answer."""
    solved = attempt.outcome == "solved"
    marks = " ".join(("✗" * (len(attempt.tries) - solved) + "✓" * solved).ljust(kind.tries, "○"))
    name = tr("Fewest daily, {day}", day=puzzle.id) if day_of(puzzle.id) else tr("Fewest puzzle")
    score = f"{len(attempt.tries) if solved else 'X'}/{kind.tries}"
    what = tr("{puzzle} ({grade})", puzzle=kind.title, grade=GRADE_NAMES[puzzle.grade])
    return joined([name, what, f"{marks} {score}"], "\n")
