"""Optimal play on the usual boards, worked out beforehand so that it needs no compiled code.

A book maps the answers so far to the next guess, wherever three or more codes are left.
`python scripts/write_mastermind_books.py` makes them again.
"""

import json
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from fewest.core.board import History
from fewest.games.mastermind.fitting import fitting_codes
from fewest.games.mastermind.notation import COLOUR_SYMBOLS, DIGITS
from fewest.games.mastermind.rules import CodeBoard

FOLDER = Path(__file__).with_name("books")


class Book(NamedTuple):
    """A board that has a book. Its strategy has the least total within the least worst case."""

    game: str
    options: dict[str, Any]
    file: str

    @property
    def values_file(self) -> str:
        return self.file.replace(".json", "-values.txt.gz")


BOOKS = {
    (4, COLOUR_SYMBOLS[:6], True): Book("mastermind", {}, "mastermind.json"),
    (4, DIGITS, False): Book("bulls-and-cows", {"digits": 4}, "bulls-and-cows-4.json"),
    (3, DIGITS, False): Book("bulls-and-cows", {"digits": 3}, "bulls-and-cows-3.json"),
}


def book_for(board: CodeBoard) -> Book | None:
    return BOOKS.get((board.pegs, board.symbols, board.repeats)) if board.is_classic else None


def next_guess(book: Book, board: CodeBoard, history: History) -> str | None:
    """The book's guess, or None if an earlier guess left the book, as a person's may have."""
    guesses = _read(book.file)
    answers = [turn.answer for turn in history]
    for number, turn in enumerate(history):
        if guesses.get(" ".join(answers[:number]), turn.move) != turn.move:
            return None
    return guesses.get(" ".join(answers)) or min(fitting_codes(board, history, Random(0)))


@cache
def _read(file: str) -> dict[str, str]:
    guesses: dict[str, str] = json.loads((FOLDER / file).read_text(encoding="ascii"))
    return guesses
