"""Chooses how a position is analysed: from a book, in plain Python, or by the compiled engine."""

from fewest.coach.advice import Goal
from fewest.coach.engines import Engine, uses_compiled
from fewest.core.board import History
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.games.mastermind.analysis import CodeAnalysis
from fewest.games.mastermind.book import book_for
from fewest.games.mastermind.book_analysis import BookAnalysis
from fewest.games.mastermind.opening_book import OpeningAnalysis, openings_for
from fewest.games.mastermind.plain_analysis import PlainAnalysis
from fewest.games.mastermind.record import RecordAnalysis, has_record
from fewest.games.mastermind.rules import CodeBoard

_QUICK_GUARANTEES = 1296
"""On a board with more codes, plain Python can take seconds to list all that keep a guarantee."""


def is_quick(board: CodeBoard) -> bool:
    """Whether every position of the board is solved in a moment, with nothing compiled."""
    if openings_for(board):
        return board.keys != "black" and not board.blanks
    return book_for(board) is not None


def engine_for(board: CodeBoard, engine: Engine) -> Engine:
    """Only the plain engine knows the variants."""
    if board.is_classic:
        return engine
    if engine == "compiled":
        raise Unreadable(
            tr(
                "The compiled engine knows only counted keys, with no blanks and no hard mode. "
                "Use the plain engine."
            )
        )
    return "plain"


def analyse(
    board: CodeBoard, history: History, engine: Engine = "auto", goal: Goal = "expected"
) -> CodeAnalysis:
    """The analysis that is quickest for the goal. Raises `Contradiction` if no secret fits."""
    is_easy = goal == "expected" or board.secret_count <= _QUICK_GUARANTEES
    analysis: CodeAnalysis
    if uses_compiled(engine_for(board, engine), is_plain_quicker=is_quick(board) and is_easy):
        from fewest.games.mastermind.solver.analysis import CompiledAnalysis

        analysis = CompiledAnalysis(board, history)
    else:
        analysis = PlainAnalysis(board, history)
    # Whoever names the compiled engine can use it to check the exact books.
    if engine != "compiled" and (book := book_for(board)):
        return BookAnalysis(book.values_file, analysis)
    if openings := openings_for(board):
        return OpeningAnalysis(openings, analysis)
    return RecordAnalysis(analysis) if has_record(board) else analysis
