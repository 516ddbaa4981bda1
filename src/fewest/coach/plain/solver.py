"""The exact values, best moves and strategies of one position."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, count, islice

from fewest.coach.advice import BEST_MOVES_LISTED, Goal, Node
from fewest.coach.plain.answers import WIN, Answers
from fewest.coach.plain.guarantees import GuaranteeSearch
from fewest.coach.plain.search import IMPOSSIBLE, TotalSearch
from fewest.coach.plain.splits import Splits, Subset, members
from fewest.coach.plain.symmetry import SYMMETRY_FROM


class PlainSolver:
    """A total is the sum, over the secrets left, of the moves that each takes from here.

    Every move must be counted, solve at most one secret, and be allowed at any time. Once the
    `deadline` has passed, which is a `time.monotonic()` value, any method may raise `OutOfTime`.
    """

    def __init__(
        self, answers: Answers, secrets: Sequence[str], deadline: float | None = None
    ) -> None:
        self._answers, self._secrets, self._deadline = answers, secrets, deadline
        self._whole: Subset = (1 << len(secrets)) - 1
        self._searches: dict[int | None, TotalSearch] = {}

    @property
    def deadline(self) -> float | None:
        return self._deadline

    @deadline.setter
    def deadline(self, deadline: float | None) -> None:
        self._deadline = deadline
        if "_splits" in vars(self):
            self._splits.deadline = deadline

    def total(self, move: str | None = None) -> int:
        """The least total, starting with the move if one is given."""
        if move is None and len(self._secrets) <= 2:
            return 2 * len(self._secrets) - 1
        if move is None:
            return self._search(None).total(self._whole)
        return len(self._secrets) + sum(map(self._search(None).total, self._split(move)))

    def guaranteed(self, move: str | None = None) -> int:
        """The fewest moves that are always enough, starting with the move if one is given."""
        if move is None:
            return next(most for most in count(1) if self.is_enough(most))
        return 1 + max(map(self._guarantees.fewest, self._split(move)), default=0)

    def is_enough(self, most: int) -> bool:
        """Whether so many moves are always enough. It is quicker than `guaranteed`."""
        if len(self._secrets) <= 2:
            return len(self._secrets) <= most
        return self._guarantees.holds(self._whole, most)

    def move(self, goal: Goal) -> str:
        """A move with the least total, within the guarantee if that is the goal.

        Ties go to a move that can win, and then to the first in the board's order.
        """
        search = self._search(self.guaranteed() if goal == "worst" else None)
        return self._move(search, self._whole)

    def best(self, goal: Goal) -> list[str]:
        """The first of the moves that serve the goal equally well."""
        every = range(len(self._answers.moves))
        if goal == "expected":
            found = self._cheapest(self._search(None), self._whole, every)
        else:
            found = self._safest(every)
        return list(islice(found, BEST_MOVES_LISTED))

    def tree(self, most: int | None = None) -> Node | None:
        """A strategy with the least total within `most` moves, or None if there is none."""
        # No best strategy makes more moves than there are secrets, so a higher limit is none.
        search = self._search(most if most is None or most < len(self._secrets) else None)
        return self._tree(search, self._whole) if search.total(self._whole) < IMPOSSIBLE else None

    @cached_property
    def _splits(self) -> Splits:
        return Splits(self._answers, self._secrets, self._deadline)

    @cached_property
    def _guarantees(self) -> GuaranteeSearch:
        return GuaranteeSearch(self._splits)

    def _search(self, most: int | None) -> TotalSearch:
        if most not in self._searches:
            self._searches[most] = TotalSearch(self._splits, self._guarantees, most)
        return self._searches[most]

    def _split(self, move: str) -> list[Subset]:
        return self._splits.groups(self._splits.column_of[self._answers.moves.index(move)])

    def _move(self, search: TotalSearch, subset: Subset) -> str:
        winning = sorted(self._answers.row(self._secrets[s]).index(WIN) for s in members(subset))
        return next(self._cheapest(search, subset, chain(winning, range(len(self._answers.moves)))))

    def _tree(self, search: TotalSearch, subset: Subset) -> Node:
        board, move, branches = self._answers.board, self._move(search, subset), {}
        for group in (subset & group for group in self._split(move) if subset & group):
            answer = board.answer(self._secrets[group.bit_length() - 1], move)
            branches[answer] = self._tree(search.next, group)
        return {"move": move, "next": dict(sorted(branches.items()))}

    def _cheapest(self, search: TotalSearch, subset: Subset, moves: Iterable[int]) -> Iterator[str]:
        """Those of the moves that have the subset's least total."""
        splits, secrets, least = self._splits, members(subset), search.total(subset)
        # One secret alone has no gains to compare, so it is listed twice.
        gains, reach = splits.gains(secrets * 2 if len(secrets) == 1 else secrets)
        floors, rest = search.next.floors(reach), least - len(secrets)

        def is_cheapest(column: int) -> bool:
            groups = splits.split(subset, column)
            return subset not in groups and search.next.sum_of(groups, rest + 1, floors) <= rest

        hopeful = (m for m in moves if 3 * len(secrets) - gains[splits.column_of[m]] <= least)
        return self._passing(secrets, hopeful, is_cheapest)

    def _safest(self, moves: Iterable[int]) -> Iterator[str]:
        """Those of the moves that keep the guarantee."""
        most, splits = self.guaranteed(), self._splits

        def is_safe(column: int) -> bool:
            return self._guarantees.holds_for_all(splits.groups(column), most - 1)

        return self._passing(members(self._whole), moves, is_safe)

    def _passing(
        self, secrets: list[int], moves: Iterable[int], test: Callable[[int], bool]
    ) -> Iterator[str]:
        """Those of the moves whose column passes the test. Moves of a kind share one test."""
        answers, column_of = self._answers, self._splits.column_of
        is_large = len(secrets) >= SYMMETRY_FROM
        kind_of = answers.kinds([self._secrets[s] for s in secrets]) if is_large else None
        by_column: dict[int, bool] = {}
        by_kind: dict[Hashable, bool] = {}
        for move in moves:
            if (column := column_of[move]) not in by_column:
                kind = kind_of(answers.moves[move]) if kind_of else column
                if kind not in by_kind:
                    by_kind[kind] = test(column)
                by_column[column] = by_kind[kind]
            if by_column[column]:
                yield answers.moves[move]
