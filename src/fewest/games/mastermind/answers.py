"""Says which turns are at fault when no code gives all their answers."""

from fewest.coach.advice import Contradiction, Suspect
from fewest.coach.contradictions import accusation, clashing
from fewest.core.board import History
from fewest.core.messages import joined, tr
from fewest.core.refusals import Illegal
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


def refuse_forbidden_guesses(board: CodeBoard, history: History) -> None:
    for place, turn in enumerate(history):
        try:
            board.check_move(history[:place], turn.move)
        except Illegal as refusal:
            raise Illegal(
                tr(
                    "Guess {number} is not allowed. {reason}",
                    number=place + 1,
                    reason=refusal.message,
                )
            ) from None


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
    suspects = []
    for place, (guess, _) in enumerate(history):
        is_last = place == len(history) - 1
        # In hard mode the later guesses fit this answer, so they would fit no other.
        if board.hard_mode and not is_last:
            continue
        given = codes.answers_to(guess, [*history[:place], *history[place + 1 :]])
        # A win would have ended the game, so only the last answer can have been one.
        if answers := tuple(keys for keys in given if is_last or keys != board.win):
            suspects.append(Suspect(place + 1, answers))
    return suspects
