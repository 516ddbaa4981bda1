"""Orders such as `10432`, questions such as `AB`, and their answers."""

from fewest.core.refusals import Illegal, Unreadable, quoted
from fewest.core.text import repetition, squeezed

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
VALUES = "0123456789"
RIGHT, WRONG = "right", "wrong"


def is_question(move: str) -> bool:
    return move[0] in LETTERS


def columns_of(question: str) -> tuple[int, int]:
    """The two columns that a question names, counted from 0."""
    return LETTERS.index(question[0]), LETTERS.index(question[1])


def describe_turn(move: str, answer: str) -> str:
    """A turn in words, such as "B > A" or "10432 is wrong"."""
    return f"{answer} > {move.replace(answer, '')}" if is_question(move) else f"{move} is {answer}"


def read_order(text: str, columns: int) -> str:
    order = squeezed(text)
    for value in order:
        if value not in VALUES[:columns]:
            raise Unreadable(f"{quoted(value)} is not a value here; use 0 to {columns - 1}.")
    if len(order) != columns:
        raise Unreadable(
            f"Give all {columns} values, from A to {LETTERS[columns - 1]}; that was {len(order)}."
        )
    if repeat := repetition(order):
        raise Illegal(f"{repeat}; each value stands in one column.")
    return order


def read_question(text: str, columns: int) -> str:
    question = squeezed(text).upper().removesuffix("?")
    if len(question) != 2:
        raise Unreadable(
            f"{quoted(text.strip())} is not a move; ask about two columns, as in AB, "
            f"or state all the values, as in {VALUES[:columns]}."
        )
    for letter in question:
        if letter not in LETTERS[:columns]:
            raise Unreadable(f"{quoted(letter)} is not a column; use A to {LETTERS[columns - 1]}.")
    if repeat := repetition(question):
        raise Illegal(f"{repeat}; ask about two different columns.")
    return question
