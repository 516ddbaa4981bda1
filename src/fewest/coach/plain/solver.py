"""The exact values, best moves and strategies of one position."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, count
from typing import TypeVar

from fewest.coach.advice import BestMoves, Goal, Node
from fewest.coach.plain.answers import Answers
from fewest.coach.plain.fitting_splits import FittingSplits
from fewest.coach.plain.guarantees import GuaranteeSearch
from fewest.coach.plain.search import IMPOSSIBLE, TotalSearch
from fewest.coach.plain.splits import Splits, Subset
from fewest.coach.plain.symmetry import kinds_in

T = TypeVar("T")

KnownTotal = Callable[[str, list[str]], int | None]
"""Gives the least total of the secrets that a move leaves together, if a book has it."""


class PlainSolver:
    """A total is the sum, over the secrets left, of the moves that each takes from here.

    Every move must be counted, and solve at most one secret. It must be allowed at any time, unless
    `Board.moves_must_fit`. Once the `deadline` has passed, which is a `time.monotonic()` value,
    any method may raise `OutOfTime`.
    """

    def __init__(
        self, answers: Answers, secrets: Sequence[str], deadline: float | None = None
    ) -> None:
        self._answers, self._secrets, self._deadline = answers, secrets, deadline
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

    def totals(self, known: KnownTotal | None = None) -> dict[str, int]:
        """The least total that starts with each allowed move."""
        splits, search = self._splits, self._search(None)

        def group_total(group: Subset, move: str) -> int:
            secrets = [self._secrets[secret] for secret in splits.members(group)]
            return (known and known(move, secrets)) or search.total(group)

        def total_with(column: int) -> int:
            splits.check_time()
            groups, move = splits.split(self._whole, column), splits.move_of[column]
            return len(self._secrets) + sum(group_total(group, move) for group in groups)

        return dict(self._rated(self._whole, range(len(self._answers.moves)), total_with))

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

    def is_enough_for(self, group: Sequence[str], most: int) -> bool:
        """The same for some of the secrets, on a board where every move is always allowed."""
        return self._guarantees.holds(sum(map(self._bits.__getitem__, group)), most)

    def move(self, goal: Goal) -> str:
        """A move with the least total, within the guarantee if that is the goal.

        Ties go to a move that can win, and then to the first in the board's order.
        """
        search = self._search(self.guaranteed() if goal == "worst" else None)
        return self._move(search, self._whole)

    def best(self, goal: Goal) -> BestMoves:
        """The moves that serve the goal equally well."""
        return BestMoves.of(self.cheapest(goal) if goal == "expected" else self._safest())

    def cheapest(self, goal: Goal) -> Iterator[str]:
        """Every move with the least total, within the guarantee if that is the goal."""
        search = self._search(self.guaranteed() if goal == "worst" else None)
        return self._cheapest(search, self._whole, range(len(self._answers.moves)))

    def tree(self, most: int | None = None) -> Node | None:
        """A strategy with the least total within `most` moves, or None if there is none."""
        # No best strategy makes more moves than there are secrets, so a higher limit is none.
        search = self._search(most if most is None or most < len(self._secrets) else None)
        return self._tree(search, self._whole) if search.total(self._whole) < IMPOSSIBLE else None

    @cached_property
    def _splits(self) -> Splits:
        kind = FittingSplits if self._answers.board.moves_must_fit else Splits
        return kind(self._answers, self._secrets, self._deadline)

    @cached_property
    def _bits(self) -> dict[str, Subset]:
        return {secret: 1 << place for place, secret in enumerate(self._secrets)}

    @property
    def _whole(self) -> Subset:
        return self._splits.whole

    @cached_property
    def _guarantees(self) -> GuaranteeSearch:
        return GuaranteeSearch(self._splits)

    def _search(self, most: int | None) -> TotalSearch:
        if most not in self._searches:
            self._searches[most] = TotalSearch(self._splits, self._guarantees, most)
        return self._searches[most]

    def _split(self, move: str) -> list[Subset]:
        column = self._splits.column_of[self._answers.moves.index(move)]
        return self._splits.split(self._whole, column)

    def _move(self, search: TotalSearch, subset: Subset) -> str:
        winning = sorted(map(self._splits.solving, self._splits.members(subset)))
        return next(self._cheapest(search, subset, chain(winning, range(len(self._answers.moves)))))

    def _tree(self, search: TotalSearch, subset: Subset) -> Node:
        return self._node(subset, self._move(search, subset), partial(self._tree, search.next))

    def _node(self, subset: Subset, move: str, grow: Callable[[Subset], Node]) -> Node:
        board, splits, branches = self._answers.board, self._splits, {}
        for group in splits.split(subset, splits.column_of[self._answers.moves.index(move)]):
            answer = board.answer(self._secrets[splits.members(group)[0]], move)
            branches[answer] = grow(group)
        return {"move": move, "next": dict(sorted(branches.items()))}

    def _cheapest(self, search: TotalSearch, subset: Subset, moves: Iterable[int]) -> Iterator[str]:
        """Those of the moves that have the subset's least total."""
        splits, secrets, least = self._splits, self._splits.members(subset), search.total(subset)
        # One secret alone has no gains to compare, so it is listed twice.
        gains, reach = splits.gains(subset, secrets * 2 if len(secrets) == 1 else secrets)
        floors, rest = search.next.floors(reach), least - len(secrets)

        def is_cheapest(column: int) -> bool:
            groups = splits.split(subset, column)
            is_split = all(splits.size(group) < len(secrets) for group in groups)
            return is_split and search.next.sum_of(groups, rest + 1, floors) <= rest

        hopeful = (m for m in moves if 3 * len(secrets) - gains[splits.column_of[m]] <= least)
        return self._passing(subset, hopeful, is_cheapest)

    def _safest(self) -> Iterator[str]:
        """The moves that keep the guarantee."""
        most, splits = self.guaranteed(), self._splits

        def is_safe(column: int) -> bool:
            return self._guarantees.holds_for_all(splits.split(self._whole, column), most - 1)

        return self._passing(self._whole, range(len(self._answers.moves)), is_safe)

    def _passing(
        self, subset: Subset, moves: Iterable[int], test: Callable[[int], bool]
    ) -> Iterator[str]:
        """The allowed moves whose column passes the test."""
        return (move for move, passes in self._rated(subset, moves, test) if passes)

    def _rated(
        self, subset: Subset, moves: Iterable[int], rate: Callable[[int], T]
    ) -> Iterator[tuple[str, T]]:
        """Each allowed move with its column's rating. Moves of a kind are rated once."""
        answers, column_of = self._answers, self._splits.column_of
        kind_of = kinds_in(self._splits, subset)
        by_column: dict[int, T] = {}
        by_kind: dict[Hashable, T] = {}
        for move in moves:
            if not self._splits.allows(subset, column := column_of[move]):
                continue
            if column not in by_column:
                kind = kind_of(answers.moves[move]) if kind_of else column
                if kind not in by_kind:
                    by_kind[kind] = rate(column)
                by_column[column] = by_kind[kind]
            yield answers.moves[move], by_column[column]
