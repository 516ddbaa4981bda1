"""Exact answers on the usual boards: from the book in large positions, and else by a search."""

from functools import cache, cached_property, lru_cache
from itertools import islice

from fewest.coach.advice import BEST_MOVES_LISTED, Advice, Goal
from fewest.coach.plain.solver import PlainSolver
from fewest.coach.study import Cost
from fewest.games.mastermind.analysis import CodeAnalysis
from fewest.games.mastermind.book import Book
from fewest.games.mastermind.plain.code_answers import code_answers
from fewest.games.mastermind.plain.symmetry import StandardForm
from fewest.games.mastermind.value_book import EARLY, BookEntry, key_of, look_up

_AMPLE_SECONDS = 3600.0
"""No caller's budget applies, since the book has every position whose search is slow."""

_guess_values: dict[tuple[str, str, str], Cost] = {}
"""The values of first and second guesses, by book, position and kind. Most games share them."""


class BookAnalysis(CodeAnalysis):
    """Asks `inner` whatever the book does not have."""

    def __init__(self, book: Book, inner: CodeAnalysis) -> None:
        super().__init__(inner.board, inner.history, inner.left)
        self._book, self._inner, self._codes = book, inner, inner.secrets()

    def secrets(self) -> list[str]:
        return self._codes

    def value(self, guess: str | None = None, seconds: float | None = None) -> Cost:
        if self._entry is None:
            return self._inner.value(guess, _AMPLE_SECONDS)
        if guess is None:
            return Cost(self._entry.total / self.left, self._entry.guaranteed, True)
        guess = self.board.read_move(guess)
        if len(self.history) > 1:
            return self._value_after(guess)
        key = self._book.file, key_of(self._form), self._form.kind(guess)
        if key not in _guess_values:
            _guess_values[key] = self._value_after(guess)
        return _guess_values[key]

    def move(self, seconds: float | None = None) -> str:
        if self._entry is None:
            return self._inner.move(_AMPLE_SECONDS)
        return self._preferred(_guesses(self._form, self._entry.best))

    def advice(self, goal: Goal = "expected", seconds: float | None = None) -> Advice:
        if (entry := self._entry) and goal == "expected":
            best = _guesses(self._form, entry.best)
            return self.advised(self._preferred(best), best, self.value())
        if entry and entry.safe:
            move = self._preferred(_guesses(self._form, entry.safe))
            return self.advised(move, self._keepers(entry.guaranteed), self.value())
        return self._inner.advice(goal, _AMPLE_SECONDS)

    @cached_property
    def _form(self) -> StandardForm:
        return _standard_form(self.board.symbols, tuple(self._codes))

    @cached_property
    def _entry(self) -> BookEntry | None:
        return self._entry_of(self._codes)

    def _preferred(self, guesses: list[str]) -> str:
        """The lowest of the guesses that could win, or else the lowest."""
        return min(set(guesses).intersection(self._codes), default=guesses[0])

    def _keepers(self, most: int) -> list[str]:
        """The lowest guesses that keep the guarantee."""

        @cache
        def keeps(kind: str) -> bool:
            groups = self.listed.split(next(self._form.guesses_of(kind))).values()
            largest_first = sorted(groups, key=len, reverse=True)
            return all(self._is_enough(group, most - 1) for group in largest_first)

        keepers = (guess for guess in self.board.moves() if keeps(self._form.kind(guess)))
        return list(islice(keepers, BEST_MOVES_LISTED))

    def _value_after(self, guess: str) -> Cost:
        groups = self.listed.split(guess).values()
        totals, guarantees = zip(*map(self._value_of, groups), strict=True)
        return Cost((self.left + sum(totals)) / self.left, 1 + max(guarantees), True)

    def _value_of(self, codes: list[str]) -> tuple[int, int]:
        """A group's least total, and its guarantee."""
        if entry := self._entry_of(codes):
            return entry.total, entry.guaranteed
        solver = PlainSolver(code_answers(self.board), codes)
        return solver.total(), solver.guaranteed()

    def _is_enough(self, codes: list[str], most: int) -> bool:
        if entry := self._entry_of(codes):
            return entry.guaranteed <= most
        return PlainSolver(code_answers(self.board), codes).is_enough(most)

    def _entry_of(self, codes: list[str]) -> BookEntry | None:
        if len(codes) <= EARLY:
            return None
        return look_up(self._book, _standard_form(self.board.symbols, tuple(codes)))


# A review meets each of its positions twice, and every review meets the start.
_standard_form = lru_cache(maxsize=128)(StandardForm)


@lru_cache(maxsize=16)
def _guesses(form: StandardForm, kinds: tuple[str, ...]) -> list[str]:
    return sorted(guess for kind in kinds for guess in form.guesses_of(kind))
