"""The computer's three levels at Higher or Lower."""

from random import Random

from fewest.core.board import History
from fewest.core.guessing_bots import guessing_bot
from higher_lower.rules import NumberBoard, board_for


def heed_the_last_answer(board: NumberBoard, history: History, random: Random) -> str:
    return random.choice(board.fitting(history[-1:]))


def heed_every_answer(board: NumberBoard, history: History, random: Random) -> str:
    return random.choice(board.fitting(history))


def halve(board: NumberBoard, history: History, random: Random) -> str:
    possible = board.fitting(history)
    return possible[len(possible) // 2]


BOTS = {
    "easy": guessing_bot(board_for, heed_the_last_answer),
    "medium": guessing_bot(board_for, heed_every_answer),
    "hard": guessing_bot(board_for, halve),
}
