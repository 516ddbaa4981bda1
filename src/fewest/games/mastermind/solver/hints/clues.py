"""Turns a game's turns into clues, and says which are at fault when they cannot all be true."""

from random import Random

from fewest.coach.advice import Contradiction, Suspect
from fewest.coach.contradictions import accusation, clashing
from fewest.core.board import History, Turn
from fewest.core.refusals import Illegal
from fewest.games.mastermind.fitting import fitting_codes
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver.codes.encoding import (
    Clue,
    CodeShape,
    answer_keys,
    answer_number,
    code_number,
)
from fewest.games.mastermind.solver.codes.filter import CodesLeft, any_fits, codes_left, corrections

_MOST_FILTERED = 500_000_000
"""Clashing turns are sought only while codes times turns is within this, as each takes a pass."""


def fitting_clues(board: CodeBoard, history: History) -> tuple[list[Clue], CodesLeft]:
    for number, turn in enumerate(history[:-1], 1):
        if board.solves(turn):
            raise Illegal(f"Turn {number} found the code, so no turn can follow it.")
    shape = CodeShape.of(board)
    clues = _clues(board, history)
    left = codes_left(shape, clues)
    if not left.count:
        suspects = _suspects(shape, clues)
        raise Contradiction(_complaint(board, history, suspects), suspects)
    return clues, left


def _clues(board: CodeBoard, history: History) -> list[Clue]:
    # Answers with more keys than pegs are all as impossible, so one number stands for them.
    return [
        (code_number(board, move), min(answer_number(read_keys(keys)), CodeShape.of(board).win + 1))
        for move, keys in history
    ]


def _suspects(shape: CodeShape, clues: list[Clue]) -> list[Suspect]:
    suspects = []
    for index, answers in corrections(shape, clues).items():
        # A win would have ended the game, so only the last answer can have been one.
        keys = sorted(answer_keys(a) for a in answers if a != shape.win or index == len(clues) - 1)
        if keys:
            suspects.append(Suspect(index + 1, tuple(map(str, keys))))
    return suspects


def _complaint(board: CodeBoard, history: History, suspects: list[Suspect]) -> str:
    for place, turn in enumerate(history):
        if _is_impossible(board, turn):
            return f"{accusation([place])}: no code answers {turn.move} with {turn.answer}."
    complaint = "No code fits these answers."
    if board.secret_count * len(history) <= _MOST_FILTERED:
        places = clashing(
            history, lambda turns: any_fits(CodeShape.of(board), _clues(board, turns))
        )
        complaint = f"{accusation(places)}: no code fits them together."
    return complaint if suspects else f"{complaint} It takes two or more corrections to mend."


def _is_impossible(board: CodeBoard, turn: Turn) -> bool:
    return (
        sum(read_keys(turn.answer)) > board.pegs
        or next(fitting_codes(board, [turn], Random(0)), None) is None
    )
