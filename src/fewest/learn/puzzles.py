"""Puzzles with one answer: making them, the daily one, and a player's attempt at one."""

from dataclasses import dataclass, replace
from datetime import date
from random import SystemRandom
from typing import Literal

from fewest.core.options import either
from fewest.core.refusals import Illegal, Unreadable, quoted
from fewest.core.text import counted
from fewest.games.casino.puzzles import FindTheSweep
from fewest.games.mastermind.puzzles import FindTheCode
from fewest.games.sorting.puzzles import KeepTheGuarantee
from fewest.learn.puzzle_kind import GRADES, Kind, Position
from fewest.learn.scene import Scene

KINDS: dict[str, Kind] = {
    kind.id: kind for kind in (FindTheCode(), KeepTheGuarantee(), FindTheSweep())
}

_GRADE_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")

Outcome = Literal["open", "solved", "missed"]


@dataclass(frozen=True)
class Puzzle:
    """A daily puzzle's id is its date."""

    id: str
    kind: str
    grade: str
    position: Position
    answer: str


@dataclass(frozen=True)
class Attempt:
    tries: tuple[str, ...] = ()
    outcome: Outcome = "open"


def day_of(puzzle_id: str) -> date | None:
    try:
        day = date.fromisoformat(puzzle_id)
    except ValueError:
        return None
    return day if day.isoformat() == puzzle_id else None


def daily_terms(day: date) -> tuple[str, str]:
    """The kind and the grade. The date settles nothing else: the rest is drawn on the day."""
    return list(KINDS)[day.toordinal() % len(KINDS)], _GRADE_BY_WEEKDAY[day.weekday()]


def check_terms(kind: str, grade: str) -> None:
    for name, value, known in (("puzzle", kind, list(KINDS)), ("grade", grade, GRADES)):
        if value not in known:
            raise Unreadable(f"There is no {name} {quoted(value)}; choose {either(known)}.")


def make(puzzle_id: str, kind: str, grade: str) -> Puzzle:
    return Puzzle(puzzle_id, kind, grade, *KINDS[kind].generate(grade, SystemRandom()))


def tried(puzzle: Puzzle, attempt: Attempt, text: str | None) -> Attempt:
    """After a try, or after giving up if there is none. A repeated try counts once."""
    kind = KINDS[puzzle.kind]
    move = None if text is None else kind.read(puzzle.position, text)
    if attempt.outcome != "open":
        if move is None or move in attempt.tries:
            return attempt
        raise Illegal("You have finished this puzzle.")
    if move is None:
        return replace(attempt, outcome="missed")
    # A repeated try moves to the end, since the last one is the one that gets explained.
    tries = (*(earlier for earlier in attempt.tries if earlier != move), move)
    if move == puzzle.answer:
        return Attempt(tries, "solved")
    return Attempt(tries, "open" if len(tries) < kind.tries else "missed")


def scene_of(puzzle: Puzzle, attempt: Attempt) -> tuple[Scene, list[str]]:
    """The board, and the way to the answer. Neither holds the answer while the attempt is open."""
    kind, position, is_over = KINDS[puzzle.kind], puzzle.position, attempt.outcome != "open"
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
    remark = f"Solved in {counted(len(attempt.tries), 'try', 'tries')}."
    return replace(scene, state="passed", remark=remark, pairings=pairings), lines


def boast(puzzle: Puzzle, attempt: Attempt) -> str:
    """A result to share. It is made from the number of tries, so it cannot spoil the answer."""
    kind, solved = KINDS[puzzle.kind], attempt.outcome == "solved"
    marks = " ".join(("✗" * (len(attempt.tries) - solved) + "✓" * solved).ljust(kind.tries, "○"))
    name = f"Fewest daily, {puzzle.id}" if day_of(puzzle.id) else "Fewest puzzle"
    score = f"{len(attempt.tries) if solved else 'X'}/{kind.tries}"
    return f"{name}\n{kind.title} ({puzzle.grade})\n{marks} {score}"
