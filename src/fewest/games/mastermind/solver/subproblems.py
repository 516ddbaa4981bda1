"""The independent pieces of a long search, and what works on them in one process."""

import threading
from collections import OrderedDict
from dataclasses import dataclass

import numpy as np

from fewest.games.mastermind.solver import memo, one_step, plans, scoring, symmetry
from fewest.games.mastermind.solver.codes import Clue, Shape, all_codes
from fewest.games.mastermind.solver.native import Ints
from fewest.games.mastermind.solver.plans import Plan
from fewest.games.mastermind.solver.searcher import Effort, Searcher
from fewest.games.mastermind.solver.stopping import Stop
from fewest.games.mastermind.solver.table import TABLE_BYTES, Table, table_bytes
from fewest.games.mastermind.solver.workspace import IMPOSSIBLE

_ONE_TABLE_BYTES = 32 << 20
"""A board whose whole table is this small has one table, not one for each first answer."""


@dataclass(frozen=True)
class Subproblem:
    """The total of the codes left after an opening, if it is below the limit.

    The method is a search, or the name of a one-step measure. `guess` fixes the second guess.
    """

    opening: Clue
    method: Effort | str
    guess: int | None = None
    limit: int = IMPOSSIBLE
    wants_plan: bool = False


@dataclass(frozen=True)
class Finding:
    """The method's total, or, if not `exact`, a number that it cannot get below."""

    total: int
    exact: bool
    plan: Plan | None = None


def codes_after(shape: Shape, opening: Clue) -> Ints:
    guess, answer = opening
    given = scoring.answers(shape, np.array([guess]), scoring.every_code_lined_up(shape))
    return all_codes(shape)[np.flatnonzero(given[0, : shape.size] == answer)]


def position_after(shape: Shape, opening: Clue) -> tuple[Ints, Ints]:
    """The codes left, and their symmetries."""
    codes = codes_after(shape, opening)
    return codes, symmetry.in_position(shape, [opening], shape.absent_from(codes))


class Worker:
    """Solves subproblems of one board. Any number of threads share it, with its memo and tables."""

    def __init__(self, shape: Shape, memo_bytes: int) -> None:
        self._shape = shape
        self._memo = memo.new_memo(memo_bytes)
        self._stop = Stop()
        self._tables: OrderedDict[Clue | None, Table] = OrderedDict()
        self._building = threading.Lock()
        self._latest = threading.local()

    def halt(self) -> None:
        """Ends the subproblems under way. Later ones run as usual."""
        running, self._stop = self._stop, Stop()
        running.set()

    def solve(self, subproblem: Subproblem) -> Finding:
        method, guess, limit = subproblem.method, subproblem.guess, subproblem.limit
        stop = self._stop
        if isinstance(method, str):
            codes, symmetries = position_after(self._shape, subproblem.opening)
            plan = one_step.greedy_plan(self._shape, method, codes, symmetries, stop)
            return Finding(plans.total(plan), True, plan)
        searcher = self._searcher(subproblem.opening, method, stop)
        if searcher is None:
            position = position_after(self._shape, subproblem.opening)
            found = self._piecewise(*position, method, guess, stop)
            return (
                Finding(limit, False) if found is None else Finding(plans.total(found), True, found)
            )
        total = searcher.total(limit, guess)
        if total >= limit or not subproblem.wants_plan:
            return Finding(total, total < limit)
        plan = searcher.plan(total, guess)
        return Finding(plans.total(plan), True, plan)

    def _searcher(self, opening: Clue, effort: Effort, stop: Stop) -> Searcher | None:
        """None if a search of limited width should do without so large a table."""
        latest = vars(self._latest)
        if latest.get("key") != (opening, effort, stop):
            latest.clear()
            codes, symmetries = position_after(self._shape, opening)
            if effort.width and table_bytes(self._shape, len(codes)) > TABLE_BYTES:
                return None
            searcher = Searcher(
                self._table(opening, codes), codes, symmetries, effort, self._memo, stop
            )
            latest.update(key=(opening, effort, stop), searcher=searcher)
        found: Searcher = latest["searcher"]
        return found

    def _table(self, opening: Clue, codes: Ints) -> Table:
        shape, tables = self._shape, self._tables
        key = None if table_bytes(shape, shape.size) <= _ONE_TABLE_BYTES else opening
        with self._building:
            if key not in tables:
                room = TABLE_BYTES - table_bytes(shape, len(codes))
                while tables and sum(table.bytes for table in tables.values()) > room:
                    tables.popitem(last=False)
                tables[key] = Table(shape, codes if key else all_codes(shape))
            return tables[key]

    def _piecewise(
        self, codes: Ints, symmetries: Ints, effort: Effort, guess: int | None, stop: Stop
    ) -> Plan | None:
        """The search of limited width, a guess at a time, down to sets whose tables fit."""
        shape = self._shape
        if guess is None and table_bytes(shape, len(codes)) <= TABLE_BYTES:
            searcher = Searcher(Table(shape, codes), codes, symmetries, effort, self._memo, stop)
            total = searcher.total()
            return searcher.plan(total) if total < IMPOSSIBLE else None
        if effort.guesses == 1 or len(codes) <= 2:
            plan = one_step.greedy_plan(shape, "consistent", codes, symmetries, stop)
            return plan if plans.worst(plan) <= effort.guesses else None
        stop.check()
        guesses = (
            [guess]
            if guess is not None
            else one_step.ranked(shape, "estimate", codes, symmetries)[: effort.width].tolist()
        )
        found = []
        for first in guesses:
            fixing = symmetry.after(shape, symmetries, first, shape.absent_from(codes))
            replies = {}
            for answer, group in scoring.split(shape, first, codes).items():
                reply = (
                    None
                    if len(group) == len(codes)
                    else self._piecewise(group, fixing, effort.next(), None, stop)
                )
                if reply is None:
                    break
                replies[answer] = reply
            else:
                found.append(plans.joined(first, first in codes, replies))
        return min(found, key=plans.total, default=None)
