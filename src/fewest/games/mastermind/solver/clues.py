"""Turns a game's turns into clues, and says which are at fault when they cannot all be true."""

from random import Random

from fewest.core.board import History, Turn
from fewest.core.coach import Contradiction, Suspect
from fewest.core.options import either
from fewest.core.refusals import Illegal
from fewest.games.mastermind.fitting import fitting_codes
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver import sifting
from fewest.games.mastermind.solver.codes import (
    Clue,
    Shape,
    answer_keys,
    answer_number,
    code_number,
)


def fitting_clues(board: CodeBoard, history: History) -> tuple[list[Clue], sifting.Fitting]:
    for number, turn in enumerate(history[:-1], 1):
        if board.solves(turn):
            raise Illegal(f"Turn {number} found the code, so no turn can follow it.")
    shape = Shape.of(board)
    # Answers with more keys than pegs are all as impossible, so one number stands for them.
    clues = [
        (code_number(board, move), min(answer_number(read_keys(keys)), shape.win + 1))
        for move, keys in history
    ]
    left = sifting.fitting(shape, clues)
    if not left.count:
        suspects = _suspects(shape, clues)
        raise Contradiction(_complaint(board, history, suspects), suspects)
    return clues, left


def _suspects(shape: Shape, clues: list[Clue]) -> list[Suspect]:
    suspects = []
    for index, answers in sifting.suspects(shape, clues).items():
        # A win would have ended the game, so only the last answer can have been one.
        keys = sorted(answer_keys(a) for a in answers if a != shape.win or index == len(clues) - 1)
        if keys:
            suspects.append(Suspect(index + 1, tuple(map(str, keys))))
    return suspects


def _complaint(board: CodeBoard, history: History, suspects: list[Suspect]) -> str:
    for number, turn in enumerate(history, 1):
        if _is_impossible(board, turn):
            why = f"no code answers {turn.move} with {turn.answer}"
            return f"Turn {number} is impossible by itself: {why}."
    if not suspects:
        return "No code fits these answers, and no single correction helps: two or more are wrong."
    turns = either([str(suspect.turn) for suspect in suspects])
    return f"No code fits these answers. If just one is wrong, it is that of turn {turns}."


def _is_impossible(board: CodeBoard, turn: Turn) -> bool:
    return (
        sum(read_keys(turn.answer)) > board.pegs
        or next(fitting_codes(board, [turn], Random(0)), None) is None
    )
