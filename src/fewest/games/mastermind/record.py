"""Plays and analyses 5 pegs and 8 colours from the book around the best strategy that we found."""

from fewest.coach.advice import Advice, Goal
from fewest.coach.study import Cost
from fewest.core.board import History
from fewest.games.mastermind import margins
from fewest.games.mastermind.analysis import DEFAULT_SECONDS, CodeAnalysis
from fewest.games.mastermind.plain.code_answers import bare
from fewest.games.mastermind.plain_analysis import PlainAnalysis
from fewest.games.mastermind.record_book import BOARD, BookPosition, RecordEntry, look_up
from fewest.games.mastermind.rules import CodeBoard

_PLAIN_REACH, _COMPILED_REACH = 130, 500
"""With more codes left an engine's search hardly ever ends in a second, unless colours are gone."""

_GROWTH = 4
"""The time of an exact search grows about as this power of the codes left."""


def has_record(board: CodeBoard) -> bool:
    return bare(board) == bare(BOARD)


def record_guess(board: CodeBoard, history: History) -> str | None:
    """The book's guess, or None if an earlier guess left the book, as a person's may have."""
    position = look_up(history) if has_record(board) else None
    return position.move if position else None


class RecordAnalysis(CodeAnalysis):
    """Prefers an exact value from `inner`, then the book, and last an estimate from `inner`."""

    def __init__(self, inner: CodeAnalysis) -> None:
        super().__init__(inner.board, inner.history, inner.left)
        self._inner, self._book = inner, look_up(inner.history)
        self._keeps_to_the_book = False

    def secrets(self) -> list[str]:
        return self._inner.secrets()

    def value(self, guess: str | None = None, seconds: float | None = None) -> Cost:
        seconds, book = self._worth_searching(seconds), self._book
        if book is None:
            return self._inner.value(guess, seconds)
        if seconds and not self._keeps_to_the_book:
            found = self._inner.value(guess, seconds)
            if found.exact:
                return found
        if guess is None:
            return self._cost(book.entry)
        guess = self.board.read_move(guess)
        entry = book.entry_with(guess)
        return self._cost(entry) if entry else self._beside_the_book(book, guess)

    def move(self, seconds: float | None = None) -> str:
        return self._book.move if self._book else self._inner.move(self._worth_searching(seconds))

    def advice(self, goal: Goal = "expected", seconds: float | None = None) -> Advice:
        seconds, book = self._worth_searching(seconds), self._book
        if book is None:
            return self._inner.advice(goal, seconds)
        if seconds:
            found = self._inner.advice(goal, seconds)
            if found.exact:
                return found
            self._keeps_to_the_book = True
        return self.advised(book.move, self._cost(book.entry))

    def _worth_searching(self, seconds: float | None) -> float:
        """The seconds for an exact search, which gets none if it could not end in them."""
        seconds = DEFAULT_SECONDS if seconds is None else seconds
        in_a_second = _PLAIN_REACH if isinstance(self._inner, PlainAnalysis) else _COMPILED_REACH
        reach = in_a_second * seconds ** (1 / _GROWTH)
        if self.left > reach and self.history:
            # Each colour that is ruled out leaves fewer guesses that differ.
            reach *= 1 + len(set(BOARD.symbols).difference("".join(self.secrets())))
        return seconds if self.left <= reach else 0.0

    def _beside_the_book(self, book: BookPosition, guess: str) -> Cost:
        """Estimates the guess and the book's move in the same way, and adds the gap to the book.

        The book's own value comes from a better search, so any other guess would look too bad.
        """
        if (total := book.play_out(guess)) and (rival_total := book.play_out(book.move)):
            margin = margins.play_out_margin(self.left, tries_every_guess=True)
            own, rival = Cost(total / self.left, None, False, margin), rival_total / self.left
        else:
            own, rival = self._inner.value(guess, 0.0), self._inner.value(book.move, 0.0).mean
        mean = book.entry.total / self.left + max(0.0, own.mean - rival)
        return Cost(mean, own.guaranteed, False, max(own.margin, margins.book_margin(self.left)))

    def _cost(self, entry: RecordEntry) -> Cost:
        return Cost(entry.total / self.left, entry.worst, False, margins.book_margin(self.left))
