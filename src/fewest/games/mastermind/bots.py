"""The computer's three levels at Mastermind and Bulls and Cows, and the devious code maker."""

from collections import defaultdict
from functools import partial
from random import Random

from fewest.core.board import History, Turn
from fewest.core.game import Effort
from fewest.core.guessing_bots import guessing_bot, remembered
from fewest.games.mastermind.analysing import analyse, is_quick
from fewest.games.mastermind.book import book_for, next_guess
from fewest.games.mastermind.fitting import fitting_codes
from fewest.games.mastermind.plain.filter import CodeFilter
from fewest.games.mastermind.plain.scoring import code_list
from fewest.games.mastermind.record import record_guess
from fewest.games.mastermind.rules import CodeBoard, board_for

THINKING_SECONDS = 1.0

_DRAWS_PER_LAPSE = 8
_LISTED_AT_ONCE = 1296
_LISTED_IN_PYTHON = 5040
"""Boards with up to this many codes are searched in plain Python, which needs no compiling."""


def guess_from_memory(board: CodeBoard, history: History, random: Random, recall: float) -> str:
    """A new code that fits the answers which the player has not forgotten."""
    tried = {turn.move for turn in history}
    turns = remembered(history, recall, random)
    if board.hard_mode:
        return _guess_carelessly(board, history, random, forgotten=len(history) - len(turns))
    if board.keys == "counted":
        return next(code for code in fitting_codes(board, turns, random) if code not in tried)
    return random.choice([code for code in _codes_left(board, turns) if code not in tried])


def _guess_carelessly(board: CodeBoard, history: History, random: Random, forgotten: int) -> str:
    """Hard mode lets nobody forget, so each lapse draws more codes, and the worst is played."""
    codes = _codes_left(board, history)
    sample = code_list(board, random.sample(codes, min(len(codes), _LISTED_AT_ONCE)))
    drawn = sample.codes[: 1 + _DRAWS_PER_LAPSE * forgotten]
    return min(drawn, key=lambda code: len(set(sample.answers(code))))


def guess_best(board: CodeBoard, history: History, random: Random) -> str:
    """The best guess. The usual boards take it from a book, and never wait for the compiler."""
    if book := book_for(board):
        return next_guess(book, board, history) or guess_from_memory(board, history, random, 1.0)
    return record_guess(board, history) or analyse(board, history).move(THINKING_SECONDS)


def evade(board: CodeBoard, history: History, guess: str, random: Random) -> str:
    """Picks a code from the largest group, and the guess itself only when nothing else fits."""
    groups = defaultdict(list)
    for code in _codes_left(board, history):
        groups[board.answer(code, guess)].append(code)
    keys = max(groups, key=lambda keys: (len(groups[keys]), not board.solves(Turn(guess, keys))))
    return random.choice(groups[keys])


def _codes_left(board: CodeBoard, history: History) -> list[str]:
    """The codes that fit the answers, or on the largest boards a sample of tens of thousands."""
    if board.secret_count <= _LISTED_IN_PYTHON or not board.is_classic:
        return CodeFilter(board).codes_left(history)[1]
    return analyse(board, history).secrets()


def _seek_effort(board: CodeBoard) -> Effort:
    return "light" if book_for(board) else "short" if is_quick(board) else "long"


def _memory_effort(board: CodeBoard) -> Effort:
    return "light" if board.keys == "counted" and not board.hard_mode else _listing_effort(board)


def _listing_effort(board: CodeBoard) -> Effort:
    if board.secret_count <= _LISTED_AT_ONCE:
        return "light"
    return "short" if board.secret_count <= _LISTED_IN_PYTHON else "long"


_bot = partial(guessing_bot, board_for, evade=evade, evade_effort=_listing_effort)

BOTS = {
    "easy": _bot(partial(guess_from_memory, recall=0.4), seek_effort=_memory_effort),
    "medium": _bot(partial(guess_from_memory, recall=0.8), seek_effort=_memory_effort),
    "hard": _bot(guess_best, seek_effort=_seek_effort),
}
