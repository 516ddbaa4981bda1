"""Says which turns are at fault when no code gives all their answers."""

from fewest.coach.advice import Contradiction, Suspect
from fewest.coach.contradictions import accusation, clashing
from fewest.core.board import History, Turn
from fewest.core.messages import joined, tr
from fewest.core.refusals import Illegal
from fewest.games.mastermind.notation import Keys
from fewest.games.mastermind.plain.filter import CodeFilter
from fewest.games.mastermind.rules import CodeBoard

_MOST_FILTERED = 500_000_000
"""Clashing turns are sought only while codes times turns is within this, as each takes a pass."""


def refuse_turns_after_a_win(board: CodeBoard, history: History) -> None:
    for number, turn in enumerate(history[:-1], 1):
        if board.solves(turn):
            raise Illegal(
                tr("Turn {number} found the code, so no turn can follow it.", number=number)
            )


def contradiction(board: CodeBoard, history: History) -> Contradiction:
    """The refusal of turns that no code fits."""
    codes = CodeFilter(board)

    def fit(turns: History) -> bool:
        return any(codes.fitting(turns))

    suspects = _suspects(board, codes, history)
    for place, turn in enumerate(history):
        if not fit([turn]):
            # Translators: {accusation} is a clause, such as "Turns 1 and 3 contradict each other".
            complaint = tr(
                "{accusation}: no code answers {guess} with {answer}.",
                accusation=accusation([place]),
                guess=turn.move,
                answer=turn.answer,
            )
            return Contradiction(complaint, suspects)
    complaint = tr("No code fits these answers.")
    if board.secret_count * len(history) <= _MOST_FILTERED:
        accused = accusation(clashing(history, fit))
        # Translators: {accusation} is a clause, such as "Turns 1 and 3 contradict each other".
        complaint = tr("{accusation}: no code fits them together.", accusation=accused)
    if not suspects:
        complaint = joined([complaint, tr("It takes two or more corrections to mend.")])
    return Contradiction(complaint, suspects)


def _suspects(board: CodeBoard, codes: CodeFilter, history: History) -> list[Suspect]:
    """A turn is a suspect if some code fits all the others."""
    counts, suspects = range(board.pegs + 1), []
    every = [str(Keys(black, white)) for black in counts for white in counts[: len(counts) - black]]
    for place, (guess, _) in enumerate(history):
        others = list(codes.fitting([*history[:place], *history[place + 1 :]]))
        # A win would have ended the game, so only the last answer can have been one.
        allowed = every if place == len(history) - 1 else every[:-1]
        if answers := tuple(
            keys
            for keys in allowed
            if any(tails & codes.tails_for(head, Turn(guess, keys)) for head, tails in others)
        ):
            suspects.append(Suspect(place + 1, answers))
    return suspects
