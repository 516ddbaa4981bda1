"""The independent pieces of a long search, and what works on them in one process."""

import threading
from collections import OrderedDict
from dataclasses import dataclass

import numpy as np

from fewest.games.mastermind.solver import memo, one_step, plans, scoring, symmetry
from fewest.games.mastermind.solver.codes import Clues, Shape, all_codes
from fewest.games.mastermind.solver.native import Ints
from fewest.games.mastermind.solver.plans import Plan
from fewest.games.mastermind.solver.searcher import Effort, Searcher
from fewest.games.mastermind.solver.stopping import Stop
from fewest.games.mastermind.solver.table import Table, table_bytes
from fewest.games.mastermind.solver.workspace import IMPOSSIBLE

_KEPT_BYTES = 96 << 20
"""Tables beyond this are dropped, the oldest first, once no thread is using them."""

_ONE_TABLE_BYTES = 48 << 20
"""A board whose whole table is this small has one table, not one for each position."""


@dataclass(frozen=True)
class Subproblem:
    """The total of the codes that fit the clues, if it is below the limit.

    The method is a search, or the name of a one-step measure. `guess` fixes the next guess.
    """

    clues: Clues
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


def position_after(shape: Shape, clues: Clues) -> tuple[Ints, Ints]:
    """The codes left, and their symmetries."""
    guesses, claimed = np.array(clues, np.int64).reshape(-1, 2).T.copy()
    given = scoring.answers(shape, guesses, scoring.every_code_lined_up(shape))[:, : shape.size]
    codes = all_codes(shape)[(given == claimed[:, None].astype(np.uint8)).all(axis=0)]
    return codes, symmetry.in_position(shape, clues, shape.absent_from(codes))


class Worker:
    """Solves subproblems of one board. Any number of threads share it, with its memo and tables."""

    def __init__(self, shape: Shape, memo_bytes: int) -> None:
        self._shape = shape
        self._memo = memo.new_memo(memo_bytes)
        self._stop = Stop()
        self._tables: OrderedDict[Clues, Table] = OrderedDict()
        self._building = threading.Lock()
        self._latest = threading.local()

    def halt(self) -> None:
        """Ends the subproblems under way. Later ones run as usual."""
        running, self._stop = self._stop, Stop()
        running.set()

    def solve(self, subproblem: Subproblem) -> Finding:
        method, guess, limit = subproblem.method, subproblem.guess, subproblem.limit
        if isinstance(method, str):
            position = position_after(self._shape, subproblem.clues)
            plan = one_step.greedy_plan(self._shape, method, *position, self._stop, first=guess)
            return Finding(plans.total(plan), True, plan)
        searcher = self._searcher(subproblem.clues, method)
        total = searcher.total(limit, guess)
        wanted = total < limit and subproblem.wants_plan
        return Finding(total, total < limit, searcher.plan(total, guess) if wanted else None)

    def _searcher(self, clues: Clues, effort: Effort) -> Searcher:
        """Each thread keeps its latest, as the next subproblem is often another guess there."""
        latest, stop = vars(self._latest), self._stop
        if latest.get("key") != (clues, effort, stop):
            latest.clear()
            codes, symmetries = position_after(self._shape, clues)
            searcher = Searcher(
                self._table(clues, codes), codes, symmetries, effort, self._memo, stop
            )
            latest.update(key=(clues, effort, stop), searcher=searcher)
        found: Searcher = latest["searcher"]
        return found

    def _table(self, clues: Clues, codes: Ints) -> Table:
        shape, tables = self._shape, self._tables
        if table_bytes(shape, shape.size) <= _ONE_TABLE_BYTES:
            clues, codes = (), all_codes(shape)
        with self._building:
            if clues not in tables:
                room = _KEPT_BYTES - table_bytes(shape, len(codes))
                while tables and sum(table.bytes for table in tables.values()) > room:
                    tables.popitem(last=False)
                tables[clues] = Table(shape, codes)
            return tables[clues]
