"""Finds the exact value of one position, and of any guess in it."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import count

import numpy as np

from fewest.coach.advice import Goal
from fewest.games.mastermind.solver.codes import scoring, symmetry
from fewest.games.mastermind.solver.codes.encoding import Clue, CodeShape, all_codes
from fewest.games.mastermind.solver.search import memo
from fewest.games.mastermind.solver.search.guess_table import GuessTable
from fewest.games.mastermind.solver.search.searcher import CodeSearcher, SearchMode
from fewest.games.mastermind.solver.search.workspace import IMPOSSIBLE, UNLIMITED
from fewest.games.mastermind.solver.stopping import StopFlag
from fewest.kernels import Ints

_MEMO_BYTES = 32 << 20


@lru_cache(maxsize=4)
def _memo(shape: CodeShape) -> Ints:
    """Return the memo that all positions on a board share, as those of a game overlap."""
    return memo.new_memo(min(_MEMO_BYTES, shape.size**2))


@cache
def compile_search() -> None:
    """Compile the kernels, or load them from disk, so that no time budget has to pay for it."""
    shape = CodeShape(2, 3, True)
    list(ExactValues(shape, [], all_codes(shape)[:1]).best("expected", StopFlag()))


def separating_codes(shape: CodeShape, codes: Ints) -> list[int]:
    """List the codes that get a different answer from every code. No other guess is as good."""
    if len(codes) > shape.win:
        return []
    given = scoring.answers(shape, codes, scoring.line_up(shape, codes))
    return [
        int(code) for code, row in zip(codes, given, strict=True) if len(set(row)) == len(codes)
    ]


class ExactValues:
    """Searches one position, for one thread at a time. Setting `stop` raises `SearchStopped`."""

    def __init__(self, shape: CodeShape, clues: Sequence[Clue], codes: Ints) -> None:
        self._shape, self._codes = shape, codes
        self._table = GuessTable(shape, codes)
        self._symmetries = symmetry.in_position(shape, clues, self._table.absent)

    def total(self, stop: StopFlag, guess: int | None = None) -> int:
        """Return the least total, starting with the guess if one is given."""
        if guess is not None and self._tells_nothing(guess):
            return len(self._codes) + self.total(stop)
        return self._searcher(stop).total(guess=guess)

    def totals(self, stop: StopFlag) -> list[int]:
        """Return the least total that starts with each guess of the board, lowest guess first."""
        searcher, absent = self._searcher(stop), self._table.absent
        wasted = len(self._codes) + searcher.total()
        guesses = all_codes(self._shape)
        lowest = symmetry.representatives(self._shape, self._symmetries, absent, guesses)
        kinds, kind_of = np.unique(lowest, return_inverse=True)
        given = scoring.answers(self._shape, kinds, scoring.line_up(self._shape, self._codes))
        by_answers: dict[bytes, int] = {}
        totals = []
        for guess, row in zip(kinds.tolist(), given[:, : len(self._codes)], strict=True):
            if (answers := row.tobytes()) not in by_answers:
                by_answers[answers] = min(searcher.total(guess=guess), wasted)
            totals.append(by_answers[answers])
        return [totals[kind] for kind in kind_of.tolist()]

    def guaranteed(self, stop: StopFlag, guess: int | None = None) -> int:
        """Return the fewest guesses that always suffice, starting with the guess if given."""
        if guess is not None and self._tells_nothing(guess):
            return 1 + self.guaranteed(stop)
        totals = (self._searcher(stop, most, any_plan=True).total(guess=guess) for most in count(1))
        return next(most for most, total in enumerate(totals, 1) if total < IMPOSSIBLE)

    def move(self, goal: Goal, stop: StopFlag) -> int:
        """Return a guess with the least total, within the guarantee if that is the goal.

        Ties go to a guess that could be the secret, and then to the lowest.
        """
        return next(self.cheapest(goal, stop))

    def cheapest(self, goal: Goal, stop: StopFlag) -> Iterator[int]:
        """Yield every guess that ties with `move`. Those that can win also come first."""
        searcher = self._searcher(stop, self.guaranteed(stop) if goal == "worst" else UNLIMITED)
        return self._below(searcher, searcher.total() + 1, self._codes, all_codes(self._shape))

    def best(self, goal: Goal, stop: StopFlag) -> Iterator[int]:
        """Yield the guesses that serve the goal equally well, lowest first."""
        if goal == "worst":
            searcher, limit = self._searcher(stop, self.guaranteed(stop), any_plan=True), IMPOSSIBLE
        else:
            searcher, limit = self._searcher(stop), self.total(stop) + 1
        return self._below(searcher, limit, all_codes(self._shape))

    def _below(self, searcher: CodeSearcher, limit: int, *lists: Ints) -> Iterator[int]:
        """Yield the listed guesses whose total is below the limit. Equivalents share one search."""
        hopeful, absent = searcher.hopeful(limit), self._table.absent
        total_after = cache(lambda guess: searcher.total(limit, guess))
        for guesses in lists:
            lowest = symmetry.representatives(self._shape, self._symmetries, absent, guesses)
            for index in np.flatnonzero(np.isin(lowest, hopeful, kind="sort")):
                if total_after(int(lowest[index])) < limit:
                    yield int(guesses[index])

    def _searcher(
        self, stop: StopFlag, most: int = UNLIMITED, any_plan: bool = False
    ) -> CodeSearcher:
        mode, remembered = SearchMode(most, any_plan=any_plan), _memo(self._shape)
        return CodeSearcher(self._table, self._symmetries, mode, remembered, stop)

    def _tells_nothing(self, guess: int) -> bool:
        given = scoring.answers_to(self._shape, guess, self._codes)
        return bool(given.min() == given.max() != self._shape.win)
