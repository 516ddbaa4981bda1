"""Exact values of one position, and of any guess in it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import count, islice

import numpy as np

from fewest.coach.advice import BEST_MOVES_LISTED, Goal
from fewest.games.mastermind.solver.codes import scoring, symmetry
from fewest.games.mastermind.solver.codes.encoding import Clue, CodeShape, all_codes
from fewest.games.mastermind.solver.search import memo
from fewest.games.mastermind.solver.search.answer_table import AnswerTable
from fewest.games.mastermind.solver.search.searcher import CodeSearcher, SearchMode
from fewest.games.mastermind.solver.search.workspace import IMPOSSIBLE
from fewest.games.mastermind.solver.stopping import StopFlag
from fewest.kernels.arrays import Ints

_MEMO_BYTES = 32 << 20


@lru_cache(maxsize=4)
def _memo(shape: CodeShape) -> Ints:
    """Shared by all positions on a board, since those of one game have much in common."""
    return memo.new_memo(min(_MEMO_BYTES, 4 * shape.size**2))


@cache
def compile_search() -> None:
    """Compile the kernels, or load them from disk, so that no time budget has to pay for it."""
    shape = CodeShape(2, 3, True)
    ExactValues(shape, [], all_codes(shape)[:1]).best("expected", StopFlag())


class ExactValues:
    """Every method raises `SearchStopped` once the flag is set. One thread uses it at a time."""

    def __init__(self, shape: CodeShape, clues: Sequence[Clue], codes: Ints) -> None:
        self._shape, self._codes = shape, codes
        self._table = AnswerTable(shape, codes)
        self._symmetries = symmetry.in_position(shape, clues, self._table.absent)

    def total(self, stop: StopFlag, guess: int | None = None) -> int:
        """The least total, starting with the guess if one is given."""
        if guess is not None and self._tells_nothing(guess):
            return len(self._codes) + self.total(stop)
        return self._searcher(SearchMode(), stop).total(guess=guess)

    def guaranteed(self, stop: StopFlag, guess: int | None = None) -> int:
        """The fewest guesses that always suffice, starting with the guess if one is given."""
        if guess is not None and self._tells_nothing(guess):
            return 1 + self.guaranteed(stop)
        return next(
            guesses
            for guesses in count(1)
            if self._searcher(SearchMode(guesses, any_plan=True), stop).total(guess=guess)
            < IMPOSSIBLE
        )

    def move(self, goal: Goal, stop: StopFlag) -> int:
        """A guess with the least total, within the guarantee if that is the goal.

        Of equals it is one that could be the secret, then the lowest.
        """
        searcher = self._searcher(
            SearchMode(self.guaranteed(stop)) if goal == "worst" else SearchMode(), stop
        )
        passing = self._passing(searcher, searcher.total() + 1)
        for guess in passing(self._codes):
            return guess
        return next(passing(all_codes(self._shape)))

    def best(self, goal: Goal, stop: StopFlag) -> list[int]:
        """The lowest of the guesses that serve the goal equally well."""
        if goal == "worst":
            passing = self._passing(
                self._searcher(SearchMode(self.guaranteed(stop), any_plan=True), stop), IMPOSSIBLE
            )
        else:
            passing = self._passing(self._searcher(SearchMode(), stop), self.total(stop) + 1)
        return list(islice(passing(all_codes(self._shape)), BEST_MOVES_LISTED))

    def _passing(self, searcher: CodeSearcher, limit: int) -> Callable[[Ints], Iterator[int]]:
        """A filter for the guesses whose total is below the limit; one of each kind is searched."""
        hopeful = searcher.hopeful(limit)

        @cache
        def passes(guess: int) -> bool:
            return searcher.total(limit, guess) < limit

        def among(guesses: Ints) -> Iterator[int]:
            absent = self._table.absent
            twins = symmetry.representatives(self._shape, self._symmetries, absent, guesses)
            for index in np.flatnonzero(np.isin(twins, hopeful, kind="sort")):
                if passes(int(twins[index])):
                    yield int(guesses[index])

        return among

    def _searcher(self, mode: SearchMode, stop: StopFlag) -> CodeSearcher:
        return CodeSearcher(
            self._table, self._codes, self._symmetries, mode, _memo(self._shape), stop
        )

    def _tells_nothing(self, guess: int) -> bool:
        given = scoring.answers_to(self._shape, guess, self._codes)
        return bool(given.min() == given.max() != self._shape.win)
