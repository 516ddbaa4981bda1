"""Turns a game's turns into clues, and finds the codes that fit them."""

from fewest.core.board import History
from fewest.games.mastermind.answers import contradiction, refuse_turns_after_a_win
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver.codes.encoding import (
    Clue,
    CodeShape,
    answer_number,
    code_number,
)
from fewest.games.mastermind.solver.codes.filter import CodesLeft, codes_left


def fitting_clues(board: CodeBoard, history: History) -> tuple[list[Clue], CodesLeft]:
    refuse_turns_after_a_win(board, history)
    shape = CodeShape.of(board)
    # Answers with more keys than pegs are all as impossible, so one number stands for them.
    clues = [
        (code_number(board, move), min(answer_number(read_keys(keys)), shape.win + 1))
        for move, keys in history
    ]
    left = codes_left(shape, clues)
    if not left.count:
        raise contradiction(board, history)
    return clues, left
