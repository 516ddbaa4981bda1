"""The exact loss of every guess in a position."""

import time

from fewest.coach.engines import Engine, uses_compiled
from fewest.coach.plain.solver import KnownTotal, PlainSolver
from fewest.coach.study import losses_from_totals
from fewest.core.board import History, Turn
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.games.mastermind.analysing import engine_for
from fewest.games.mastermind.book import book_for
from fewest.games.mastermind.book_analysis import entry_of
from fewest.games.mastermind.opening_book import openings_for
from fewest.games.mastermind.plain.code_answers import answers_after, guess_count
from fewest.games.mastermind.plain.filter import CodeFilter
from fewest.games.mastermind.plain_analysis import MOST_GUESSES, MOST_PAIRS
from fewest.games.mastermind.rules import CodeBoard

_PLAIN_PAIRS = 40_000
"""With no more guesses times codes left, plain Python is done before Numba has loaded."""


def guess_losses(
    board: CodeBoard, history: History, engine: Engine, seconds: float | None
) -> dict[str, float]:
    """Some code must fit the turns. Raises `OutOfTime` if the values cannot be proven in time."""
    left, codes = CodeFilter(board).codes_left(history)
    guesses = left if board.hard_mode and not board.blanks else guess_count(board)
    if guesses > MOST_GUESSES or guesses * left > MOST_PAIRS:
        raise Unreadable(
            tr(
                "This position is too large to value every guess: it has {guesses} guesses, "
                "and the codes left number {left}.",
                guesses=guesses,
                left=left,
            )
        )
    known = _from_the_book(board, history)
    is_easy = guesses * left <= _PLAIN_PAIRS or (known is not None and not history)
    if uses_compiled(engine_for(board, engine), is_plain_quicker=is_easy):
        return losses_from_totals(_compiled_totals(board, history, seconds), left)
    deadline = None if seconds is None else time.monotonic() + seconds
    solver = PlainSolver(answers_after(board, history, codes), codes, deadline)
    return losses_from_totals(solver.totals(known), left)


def _from_the_book(board: CodeBoard, history: History) -> KnownTotal | None:
    if not (file := book.values_file if (book := book_for(board)) else openings_for(board)):
        return None

    def total(guess: str, codes: list[str]) -> int | None:
        turns = (*history, Turn(guess, board.answer(codes[0], guess)))
        entry = entry_of(file, board, turns, codes)
        return entry.total if entry else None

    return total


def _compiled_totals(board: CodeBoard, history: History, seconds: float | None) -> dict[str, int]:
    from fewest.games.mastermind.solver.codes.encoding import CodeShape
    from fewest.games.mastermind.solver.hints.clues import fitting_clues
    from fewest.games.mastermind.solver.hints.exact import ExactValues, compile_search
    from fewest.games.mastermind.solver.stopping import StopFlag

    clues, left = fitting_clues(board, history)
    compile_search()
    stop = StopFlag()
    with stop.after(seconds):
        totals = ExactValues(CodeShape.of(board), clues, left.codes).totals(stop)
    return dict(zip(board.moves(), totals, strict=True))
