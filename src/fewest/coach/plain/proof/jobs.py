"""The pieces of a proof. Each names the position whose table it needs, so any process can do it."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from fewest.coach.optimality import Improvement
from fewest.coach.plain.answers import Answers
from fewest.coach.plain.fitting_splits import FittingSplits
from fewest.coach.plain.proof.branches import ProofBranch, bottom_up, groups_of
from fewest.coach.plain.proof.memo import FormMemo
from fewest.coach.plain.proof.search import ProofSearch
from fewest.coach.plain.splits import Splits, Subset
from fewest.coach.verifier import Line
from fewest.core.board import Turn

Result = TypeVar("Result")

Job = Callable[["ProofExaminer"], Result]
"""An `operator.methodcaller` or the like, which can be pickled."""


class Survey(NamedTuple):
    """A first look at a position."""

    estimate: float
    reach: int
    moves: list[tuple[str, int]]
    """A move of each kind with a bound on its total, the most promising first."""

    @property
    def bound(self) -> int:
        return min(bound for _, bound in self.moves)


class ProofExaminer:
    """Does the jobs of one process. It keeps the table of only the latest position."""

    def __init__(self, answers: Answers, slope: float, memo_bytes: int) -> None:
        self.deadline: float | None = None
        self._answers, self._slope = answers, slope
        self._forms, self._memo_bytes = FormMemo(memo_bytes // 4), memo_bytes * 3 // 4
        self._searches: dict[Line, ProofSearch] = {}
        self._groups: dict[Turn, list[str]] = {}

    def check(self, line: Line, branch: ProofBranch) -> Improvement | None:
        """The first improvement to a branch that follows the line, from its leaves up."""
        search = self._search(line)
        secrets, board = search.splits.secrets, self._answers.board
        bits = {secret: 1 << place for place, secret in enumerate(secrets)}
        allowed = secrets[search.splits.size(search.splits.whole) :]
        for one in bottom_up(branch):
            if one.total == 2 * len(one.secrets) - 1:
                continue
            fitting = [move for move in allowed if board.fits(move, one.line)]
            subset = sum(bits[secret] for secret in one.secrets + fitting)
            if (least := search.total(subset, one.total)) < one.total:
                return one.improved(_move_with(search, subset, least), least)
        return None

    def survey(self, line: Line) -> Survey:
        search = self._search(line)
        splits, size = search.splits, search.splits.size(search.splits.whole)
        if size == 1:
            return Survey(1, 2, [(splits.answers.moves[splits.solving(0)], 1)])
        ranked = sorted(
            (size + search.typical_sum(groups), splits.move_of[column], bound)
            for bound, column, groups in search.choices(splits.whole)
        )
        moves = [(move, bound) for _, move, bound in ranked]
        return Survey(ranked[0][0], search.reach(splits.whole), moves)

    def total(self, line: Line, move: str, limit: int, reach: int) -> int:
        """The least total with the move if that is below the limit, or else a bound that is not."""
        search = self._search(line)
        search.splits.check_time()
        column = search.splits.column_of[search.splits.answers.moves.index(move)]
        return search.total_with(search.splits.whole, column, limit, reach)

    def _search(self, line: Line) -> ProofSearch:
        if line not in self._searches:
            self._searches.clear()
            answers, board, kind = self._answers, self._answers.board, Splits
            if board.moves_must_fit:
                allowed = [move for move in answers.moves if board.fits(move, line)]
                answers, kind = type(answers)(board, allowed), FittingSplits
            splits = kind(answers, self._secrets_after(line), self.deadline)
            self._searches[line] = ProofSearch(splits, self._slope, self._memo_bytes, self._forms)
        return self._searches[line]

    def _secrets_after(self, line: Line) -> list[str]:
        """A table is for the start, or for the position after one turn."""
        board = self._answers.board
        if not line:
            return list(board.secrets())
        if line[0] not in self._groups:
            self._groups = groups_of(board, list(board.secrets()), line[0].move)
        return self._groups[line[0]]


def _move_with(search: ProofSearch, subset: Subset, least: int) -> str:
    """A move that achieves the subset's least total."""
    splits = search.splits
    if splits.size(subset) == 1:
        return splits.answers.moves[splits.solving(splits.members(subset)[0])]
    reach = search.reach(subset)
    return next(
        splits.move_of[column]
        for _, column, _ in search.choices(subset)
        if search.total_with(subset, column, least + 1, reach) == least
    )
