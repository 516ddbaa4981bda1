"""Runs the compiled search on one set of codes, and reads out its totals and plans."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from fewest.games.mastermind.solver.codes import scoring, symmetry
from fewest.games.mastermind.solver.plans import Plan
from fewest.games.mastermind.solver.search import bounds, memo
from fewest.games.mastermind.solver.search.answer_table import AnswerTable
from fewest.games.mastermind.solver.search.branch_and_bound import ANY_GUESS, search
from fewest.games.mastermind.solver.search.workspace import (
    IMPOSSIBLE,
    LEVELS,
    SLOTS,
    UNLIMITED,
    SearchWorkspace,
)
from fewest.games.mastermind.solver.stopping import StopFlag
from fewest.kernels import Ints, simd

_PlanRow = tuple[int, int, int, bool]

_SALT_NUMBERS = 1 << 40
"""Salts are hashes of numbers from here up, far above any code."""


@dataclass(frozen=True)
class SearchMode:
    """Says which kind of search to run. The default is the exhaustive one for the least total.

    With a `width`, only that many guesses are tried on each large set: totals can be achieved, but
    may not be the least. With `any_plan`, the first strategy within the guesses is taken.
    Checkpoints store these fields in this order.
    """

    guesses: int = UNLIMITED
    width: int = 0
    any_plan: bool = False

    def next(self) -> "SearchMode":
        """Return the mode of the same search one guess later."""
        return self if self.guesses == UNLIMITED else replace(self, guesses=self.guesses - 1)


@lru_cache(maxsize=64)
def _salts(mode: SearchMode) -> Ints:
    """Return two hash salts for each count of guesses left. Small sets ignore the width."""
    left = np.arange(1, UNLIMITED + 2)[:, None] * (mode.guesses != UNLIMITED)
    kind = (np.array([0, mode.width]) * 2 + mode.any_plan) * (UNLIMITED + 2) + left
    return memo.hashes(_SALT_NUMBERS + kind.ravel())[:, 0].copy()


class CodeSearcher:
    """Searches some of a table's secrets, given with their symmetries. One thread uses it."""

    def __init__(
        self,
        table: AnswerTable,
        codes: Ints,
        symmetries: Ints,
        mode: SearchMode,
        remembered: Ints,
        stop: StopFlag,
    ) -> None:
        shape, stride = table.shape, simd.padded(len(table.guesses))
        sizes = 1 << len(codes).bit_length()
        self._table, self._mode, self._stop = table, mode, stop
        self._root = np.searchsorted(table.secrets, codes), symmetries
        by_slot = np.zeros((7, LEVELS * SLOTS), np.int64)
        by_level = np.zeros((3, LEVELS), np.int64)
        self._w = SearchWorkspace(
            pegs=shape.pegs,
            repeats=shape.repeats,
            win=shape.win,
            all_colours=(1 << shape.colours) - 1,
            guesses=table.guesses,
            guess_count=len(table.guesses),
            stride=stride,
            planes=scoring.plane_count(shape),
            bits=table.bits,
            row_bytes=table.bits.shape[1],
            answers=table.answers,
            answers_stride=table.answers.shape[1],
            guess_of=table.guess_of,
            colours=table.colours,
            hashes=table.hashes,
            sizes=sizes,
            floors=bounds.floors(shape.win, sizes),
            capacities=bounds.capacities(shape.win),
            estimates=bounds.estimates(shape.win, sizes),
            weights=bounds.weights(sizes),
            width=mode.width,
            any_plan=mode.any_plan,
            salts=_salts(mode),
            memo=remembered,
            memo_mask=len(remembered) - memo.BUCKET_WORDS,
            stop=stop.flag,
            members=np.empty(LEVELS * sizes, np.int64),
            slack=np.empty(LEVELS * stride, np.uint8),
            queue=np.empty(LEVELS * stride, np.int64),
            reach=by_level[0],
            absent=by_level[1],
            chosen=by_level[2],
            symmetries=np.empty(LEVELS * len(symmetries), np.int64),
            symmetries_stride=len(symmetries),
            start=by_slot[0],
            size=by_slot[1],
            bound=by_slot[2],
            state=by_slot[3],
            key=by_slot[4],
            check=by_slot[5],
            counts=by_slot[6],
        )
        self._focus(*self._root)

    def total(self, limit: int = IMPOSSIBLE, guess: int | None = None) -> int:
        """Return the least total, starting with the guess if given. It is exact below the limit.

        It is `IMPOSSIBLE` if no strategy keeps within the guesses, or the guess tells nothing.
        """
        index = ANY_GUESS if guess is None else self._table.index_of(guess)
        return self._search(self._mode.guesses, limit, index, 0)

    def hopeful(self, limit: int) -> Ints:
        """Return the guesses whose gain still allows a total below the limit."""
        self._focus(*self._root)
        # A forced guess starts with a scan of the gains, and at this limit does nothing more.
        self._search(self._mode.guesses, 0, 0, 0)
        size, guesses = len(self._root[0]), self._table.guesses
        bound = 3 * size - self._w.slack[: len(guesses)].astype(np.int64)
        return guesses[np.flatnonzero(bound < min(limit, size * self._mode.guesses + 1))]

    def plan(self, total: int, guess: int | None = None) -> Plan:
        """Build a strategy that achieves a total which the method `total` has found."""
        rows: list[_PlanRow] = []
        index = ANY_GUESS if guess is None else self._table.index_of(guess)
        self._unfold(rows, (0, 0), self._mode.guesses, *self._root, total, index)
        self._focus(*self._root)
        return np.array(rows)

    def _search(self, left: int, limit: int, guess: int, known: int) -> int:
        found = search(self._w, left, limit, guess, known)
        self._stop.check()
        return min(found, IMPOSSIBLE)

    def _focus(self, members: Ints, symmetries: Ints) -> None:
        w = self._w
        w.members[: len(members)] = members
        w.symmetries[: len(symmetries)] = symmetries
        w.size[0] = len(members)
        w.reach[0] = 0
        w.absent[0] = w.all_colours & ~np.bitwise_or.reduce(w.colours[members])

    def _unfold(
        self,
        rows: list[_PlanRow],
        place: tuple[int, int],
        left: int,
        members: Ints,
        symmetries: Ints,
        total: int,
        index: int,
    ) -> None:
        """Add the rows of a plan for these members. `place` is its depth and the answer before."""
        w, table = self._w, self._table
        self._focus(members, symmetries)
        if self._search(left, total + 1, index, total) > total:
            # What a limited width finds varies with the memo, but a wider search finds it again.
            assert self._mode.width, "An exhaustive search must reach its own total again."
            mode = replace(self._mode, width=2 * self._mode.width)
            wider = CodeSearcher(
                table, table.secrets[members], symmetries, mode, w.memo, self._stop
            )
            wider._unfold(rows, place, left, members, symmetries, total, index)
            return
        if index == ANY_GUESS:
            index = int(w.chosen[0])
        guess, answers = int(table.guesses[index]), table.answers[index]
        groups = defaultdict(list)
        for member, answer in zip(members.tolist(), answers[members].tolist(), strict=True):
            groups[answer].append(member)
        rows.append((*place, guess, groups.pop(w.win, None) is not None))
        slots = range(SLOTS, SLOTS + sum(len(group) > 2 for group in groups.values()))
        totals = {int(answers[w.members[w.start[slot]]]): int(w.bound[slot]) for slot in slots}
        if totals:
            symmetries = symmetry.after(table.shape, symmetries, guess, int(w.absent[0]))
        for answer, group in sorted(groups.items()):
            below = (place[0] + 1, answer)
            if answer in totals:
                self._unfold(
                    rows, below, left - 1, np.array(group), symmetries, totals[answer], ANY_GUESS
                )
                continue
            rows.append((*below, table.secrets[group[0]], True))
            if len(group) == 2:
                answer = table.answers[table.guess_of[group[0]], group[1]]
                rows.append((place[0] + 2, answer, table.secrets[group[1]], True))
