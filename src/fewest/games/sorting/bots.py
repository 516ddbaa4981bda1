"""The computer's three levels at the Sorting game."""

from itertools import combinations
from random import Random

from fewest.core.board import History
from fewest.core.seeking import guessing_bot, remembered
from fewest.games.sorting.notation import LETTERS
from fewest.games.sorting.rules import OrderBoard, board_for

Below = dict[str, set[str]]
"""For each column, those known to be smaller."""


def deduce(board: OrderBoard, history: History) -> Below:
    below: Below = {letter: set() for letter in LETTERS[: board.columns]}
    for question, bigger in history:
        smaller = question.replace(bigger, "")
        for letter, known in below.items():
            if letter == bigger or bigger in known:
                known |= {smaller} | below[smaller]
    return below


def open_questions(below: Below) -> list[str]:
    return [x + y for x, y in combinations(below, 2) if x not in below[y] and y not in below[x]]


def statement(below: Below, random: Random) -> str:
    """An order that fits what is known, by chance where that is not everything."""
    ranked = sorted(below, key=lambda letter: (len(below[letter]), random.random()))
    return "".join(str(ranked.index(letter)) for letter in below)


def ask_carelessly(board: OrderBoard, history: History, random: Random) -> str:
    """Forgets answers, so asks what it could have known, and may gamble on the last pair."""
    below = deduce(board, history)
    unknown = open_questions(below)
    out_of_patience = board.worth(history) <= 1
    if not unknown or out_of_patience or (len(unknown) == 1 and random.random() < 0.3):
        return statement(below, random)
    return random.choice(open_questions(deduce(board, remembered(history, 0.75, random))))


def ask_anything_new(board: OrderBoard, history: History, random: Random) -> str:
    """Never asks what follows from earlier answers, but takes any other question."""
    below = deduce(board, history)
    unknown = open_questions(below)
    return random.choice(unknown) if unknown else statement(below, random)


BOTS = {
    "easy": guessing_bot(board_for, ask_carelessly),
    "medium": guessing_bot(board_for, ask_anything_new),
    "hard": guessing_bot(board_for, ask_anything_new),
}
