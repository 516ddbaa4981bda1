"""Exact answers on the usual boards: from the book in large positions, and else by a search."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import starmap

from fewest.coach.advice import Advice, BestMoves, Goal
from fewest.coach.plain.solver import PlainSolver
from fewest.coach.study import Cost
from fewest.core.board import History, Turn
from fewest.games.mastermind.analysis import CodeAnalysis
from fewest.games.mastermind.plain.code_answers import answers_after
from fewest.games.mastermind.plain.scoring import code_list
from fewest.games.mastermind.plain.symmetry import StandardForm
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.value_book import BookEntry, key_of, look_up, too_few

_AMPLE_SECONDS = 3600.0
"""No caller's budget applies, since the book has every position whose search is slow."""

_guess_values: dict[tuple[str, str, str], Cost] = {}
"""The values of first and second guesses, by book, position and kind. Most games share them."""


class BookAnalysis(CodeAnalysis):
    """Asks `inner` whatever the book in that file does not have."""

    _seconds = _AMPLE_SECONDS
    _deadline: float | None = None

    def __init__(self, file: str, inner: CodeAnalysis) -> None:
        super().__init__(inner.board, inner.history, inner.left)
        self._file, self._inner, self._codes = file, inner, inner.secrets()

    def secrets(self) -> list[str]:
        return self._codes

    def value(self, guess: str | None = None, seconds: float | None = None) -> Cost:
        if self._entry is None:
            return self._inner.value(guess, self._seconds)
        if guess is None:
            return Cost(self._entry.total / self.left, self._entry.guaranteed, True)
        self.board.check_move(self.history, guess := self.board.read_move(guess))
        if len(self.history) > 1:
            return self._value_after(guess)
        key = self._file, key_of(self._form), self._form.kind(guess)
        if key not in _guess_values:
            _guess_values[key] = self._value_after(guess)
        return _guess_values[key]

    def move(self, seconds: float | None = None) -> str:
        if self._entry is None:
            return self._inner.move(self._seconds)
        return self._preferred(_guesses(self._form, self._entry.best))

    def advice(self, goal: Goal = "expected", seconds: float | None = None) -> Advice:
        if (entry := self._entry) and goal == "expected":
            best = _guesses(self._form, entry.best)
            return self.advised(self._preferred(best), self.value(), BestMoves.of(best))
        if entry and entry.safe:
            move = self._preferred(_guesses(self._form, entry.safe))
            return self.advised(move, self.value(), BestMoves.of(self._keepers(entry.guaranteed)))
        return self._inner.advice(goal, self._seconds)

    @cached_property
    def _form(self) -> StandardForm:
        return form_of(self.board, self.history, self._codes)

    @cached_property
    def _entry(self) -> BookEntry | None:
        return self._entry_of(self.history, self._codes)

    def _preferred(self, guesses: list[str]) -> str:
        """The lowest of the guesses that could win, or else the lowest."""
        return min(set(guesses).intersection(self._codes), default=guesses[0])

    def _keepers(self, most: int) -> Iterator[str]:
        """The guesses that keep the guarantee, lowest first."""

        @cache
        def keeps(kind: str) -> bool:
            groups = self._positions_after(next(self._form.guesses_of(kind)))
            largest_first = sorted(groups, key=lambda group: len(group[1]), reverse=True)
            return all(self._is_enough(*group, most - 1) for group in largest_first)

        allowed = answers_after(self.board, self.history, self._codes).moves
        return (guess for guess in allowed if keeps(self._form.kind(guess)))

    def _positions_after(self, guess: str) -> list[tuple[History, list[str]]]:
        groups = self.listed.split(guess).items()
        return [((*self.history, Turn(guess, keys)), codes) for keys, codes in groups]

    def _solver(self, history: History, codes: list[str]) -> PlainSolver:
        return PlainSolver(answers_after(self.board, history, codes), codes, self._deadline)

    def _value_after(self, guess: str) -> Cost:
        groups = self._positions_after(guess)
        totals, guarantees = zip(*starmap(self._value_of, groups), strict=True)
        return Cost((self.left + sum(totals)) / self.left, 1 + max(guarantees), True)

    def _value_of(self, history: History, codes: list[str]) -> tuple[int, int]:
        """A group's least total, and its guarantee."""
        if entry := self._entry_of(history, codes):
            return entry.total, entry.guaranteed
        if any(code_list(self.board, codes).separating()):
            return 2 * len(codes) - 1, min(2, len(codes))
        solver = self._solver(history, codes)
        return solver.total(), solver.guaranteed()

    def _is_enough(self, history: History, codes: list[str], most: int) -> bool:
        if entry := self._entry_of(history, codes):
            return entry.guaranteed <= most
        # After two guesses little symmetry is left, and a table for each group would take long.
        if len(self.history) > 1 and not self.board.hard_mode:
            return self._own_solver.is_enough_for(codes, most)
        return self._solver(history, codes).is_enough(most)

    @cached_property
    def _own_solver(self) -> PlainSolver:
        return self._solver(self.history, self._codes)

    def _entry_of(self, history: History, codes: list[str]) -> BookEntry | None:
        return entry_of(self._file, self.board, history, codes)


def entry_of(file: str, board: CodeBoard, history: History, codes: list[str]) -> BookEntry | None:
    """What the book in that file says of the position in which these turns leave these codes."""
    if len(codes) <= too_few(board, len(history)):
        return None
    return look_up(file, form_of(board, history, codes))


def form_of(board: CodeBoard, history: History, codes: list[str]) -> StandardForm:
    """In hard mode a position is its allowed guesses, of which the codes left may be only some."""
    if board.hard_mode:
        codes = answers_after(board, history, codes).moves
    return _standard_form(board.symbols, tuple(codes))


# A review meets each of its positions twice, and every review meets the start.
_standard_form = lru_cache(maxsize=128)(StandardForm)


@lru_cache(maxsize=16)
def _guesses(form: StandardForm, kinds: tuple[str, ...]) -> list[str]:
    return sorted(guess for kind in kinds for guess in form.guesses_of(kind))
