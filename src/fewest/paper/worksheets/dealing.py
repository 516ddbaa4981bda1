"""Checks what a teacher asks for, and generates the puzzles of each sheet."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from fewest.core.limits import ENTRANTS
from fewest.core.messages import tr
from fewest.core.options import check_choice
from fewest.core.refusals import Unreadable
from fewest.learn.puzzle_kind import GRADES, PuzzleData, PuzzleKind
from fewest.paper.pdf import PAPER

MOST_SHEETS = ENTRANTS
MOST_ON_A_SHEET = 6
MOST_PUZZLES = 400
MOST_SEED = 999_999_999
_TRIES_FOR_A_NEW_ONE = 10


@dataclass(frozen=True)
class WorksheetOrder:
    names: tuple[str, ...]
    """A name for each sheet. An empty one leaves a line to write on."""
    kinds: tuple[str, ...]
    grade: str
    count: int
    seed: int
    paper: str

    def __post_init__(self) -> None:
        check_choice("grade", self.grade, GRADES)
        PAPER.read(self.paper)
        _check_sheets(len(self.names))
        if not self.kinds:
            raise Unreadable(tr("Choose at least one kind of puzzle."))
        if not len(self.kinds) <= self.count <= MOST_ON_A_SHEET:
            raise Unreadable(
                tr(
                    "A sheet has at most {most} puzzles, and at least one of each kind chosen.",
                    most=MOST_ON_A_SHEET,
                )
            )
        if self.count * len(self.names) > MOST_PUZZLES:
            raise Unreadable(
                tr(
                    "One file holds at most {most} puzzles. Ask for fewer sheets, or fewer "
                    "puzzles on each.",
                    most=MOST_PUZZLES,
                )
            )
        if not 0 <= self.seed <= MOST_SEED:
            raise Unreadable(tr("The seed must be from 0 to {most}.", most=str(MOST_SEED)))


def unnamed(copies: int) -> list[str]:
    """The names of sheets that pupils sign themselves."""
    _check_sheets(copies)
    return [""] * copies


def _check_sheets(count: int) -> None:
    if not 1 <= count <= MOST_SHEETS:
        raise Unreadable(tr("Ask for 1 to {most} sheets.", most=MOST_SHEETS))


class SheetProblem(NamedTuple):
    kind: PuzzleKind
    position: PuzzleData
    answer: str

    @property
    def identity(self) -> str:
        """The same rows or cards in another order are the same puzzle."""
        unordered = {k: sorted(v) if isinstance(v, list) else v for k, v in self.position.items()}
        return json.dumps([self.kind.id, unordered], sort_keys=True)


def deal(order: WorksheetOrder, kinds: Sequence[PuzzleKind]) -> list[list[SheetProblem]]:
    """Every sheet has the same kinds and grade, and no two are alike.

    A single puzzle comes up again only in a kind and grade that has few of them.
    """
    random, used = Random(f"worksheets {order.seed}"), set[str]()

    def fresh(kind: PuzzleKind) -> SheetProblem:
        for _ in range(_TRIES_FOR_A_NEW_ONE):
            problem = SheetProblem(kind, *kind.generate(order.grade, random))
            if problem.identity not in used:
                break
        used.add(problem.identity)
        return problem

    places = [kinds[place * len(kinds) // order.count] for place in range(order.count)]
    sheets: dict[frozenset[str], list[SheetProblem]] = {}
    for _ in range(_TRIES_FOR_A_NEW_ONE * len(order.names)):
        sheet = list(map(fresh, places))
        if len(identities := frozenset(one.identity for one in sheet)) == order.count:
            sheets.setdefault(identities, sheet)
        if len(sheets) == len(order.names):
            return list(sheets.values())
    raise Unreadable(tr("There are too few such puzzles to give everyone a different sheet."))
