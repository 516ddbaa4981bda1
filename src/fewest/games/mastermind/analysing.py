"""Chooses how a position is analysed: from a book, in plain Python, or by the compiled engine."""

from fewest.coach.engines import Engine
from fewest.core.board import History
from fewest.games.mastermind.analysis import CodeAnalysis
from fewest.games.mastermind.book import book_for
from fewest.games.mastermind.rules import CodeBoard


def is_quick(board: CodeBoard) -> bool:
    """Whether every position of the board is solved in a moment, with nothing compiled."""
    return book_for(board) is not None


def analyse(board: CodeBoard, history: History, engine: Engine = "auto") -> CodeAnalysis:
    """Raises `Contradiction` if no secret fits the turns."""
    from fewest.games.mastermind.solver.analysis import CompiledAnalysis

    return CompiledAnalysis(board, history)
