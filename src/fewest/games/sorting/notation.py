"""Orders such as `10432`, questions such as `AB`, and their answers."""

from fewest.core.messages import tr, trn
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
    if is_question(move):
        return f"{answer} > {move.replace(answer, '')}"
    if answer == RIGHT:
        return tr("{values} is right", values=move)
    return tr("{values} is wrong", values=move)


def read_order(text: str, columns: int) -> str:
    order = squeezed(text)
    for value in order:
        if value not in VALUES[:columns]:
            raise Unreadable(
                tr(
                    "{text} is not a value here; use 0 to {top}.",
                    text=quoted(value),
                    top=columns - 1,
                )
            )
    if len(order) != columns:
        raise Unreadable(
            trn(
                "Give all {count} value, from A to {last}; that was {given}.",
                "Give all {count} values, from A to {last}; that was {given}.",
                columns,
                last=LETTERS[columns - 1],
                given=len(order),
            )
        )
    if repeat := repetition(order):
        # Translators: {repetition} is a clause, such as "3 is used twice".
        raise Illegal(tr("{repetition}; each value stands in one column.", repetition=repeat))
    return order


def read_question(text: str, columns: int) -> str:
    question = squeezed(text).upper().removesuffix("?")
    if len(question) != 2:
        raise Unreadable(
            tr(
                "{text} is not a move; ask about two columns, as in AB, "
                "or state all the values, as in {example}.",
                text=quoted(text.strip()),
                example=VALUES[:columns],
            )
        )
    for letter in question:
        if letter not in LETTERS[:columns]:
            raise Unreadable(
                tr(
                    "{text} is not a column; use A to {last}.",
                    text=quoted(letter),
                    last=LETTERS[columns - 1],
                )
            )
    if repeat := repetition(question):
        # Translators: {repetition} is a clause, such as "A is used twice".
        raise Illegal(tr("{repetition}; ask about two different columns.", repetition=repeat))
    return question
