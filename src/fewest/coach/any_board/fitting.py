"""Finds the secrets that fit some turns, or the turns that are at fault if none does."""

from collections import defaultdict

from fewest.coach.advice import Contradiction, Suspect
from fewest.coach.contradictions import accusation, clashing, refuse_turns_after_the_end
from fewest.core.board import Board, History, Turn
from fewest.core.messages import joined, tr
from fewest.core.refusals import Unreadable

_MOST_ASKED = 50_000
"""A game with a coach of its own may have larger boards than this package otherwise takes."""


def fitting_secrets(board: Board, turns: History) -> list[str]:
    """Raises `Contradiction` if there are none, and `Illegal` if a turn follows the game's end."""
    refuse_turns_after_the_end(board, turns)
    if secrets := board.fitting(turns):
        return secrets
    suspects = _suspects(board, turns)
    raise Contradiction(_complaint(board, turns, bool(suspects)), suspects)


def possible_answers(board: Board, move: str) -> list[str]:
    """Each answer that some secret gives to the move. One that finds the secret comes last."""
    if board.secret_count > _MOST_ASKED:
        raise Unreadable(tr("This board has too many secrets to list the answers that they give."))
    answers = sorted({board.answer(secret, move) for secret in board.secrets()}, key=_naturally)
    return sorted(answers, key=lambda answer: board.solves(Turn(move, answer)))


def _naturally(answer: str) -> tuple[int, str]:
    """Puts numbers in their order, and anything else in that of the alphabet."""
    return (int(answer) if answer.isdecimal() else 0), answer


def _suspects(board: Board, turns: History) -> list[Suspect]:
    """A turn is a suspect if some secret fits all the others."""
    corrections = defaultdict(set)
    for secret in board.secrets():
        true = [Turn(turn.move, board.answer(secret, turn.move)) for turn in turns]
        wrong = [place for place, turn in enumerate(turns) if turn != true[place]]
        # A win would have ended the game, so only the last answer can have been one.
        if len(wrong) == 1 and not any(map(board.solves, true[:-1])):
            corrections[wrong[0] + 1].add(true[wrong[0]].answer)
    return [
        Suspect(number, tuple(sorted(answers, key=_naturally)))
        for number, answers in sorted(corrections.items())
    ]


def _complaint(board: Board, turns: History, has_suspects: bool) -> str:
    def fit(some: History) -> bool:
        return any(board.fits(secret, some) for secret in board.secrets())

    for place, turn in enumerate(turns):
        if not fit([turn]):
            # Translators: {accusation} is a clause, such as "Turns 1 and 3 contradict each other".
            return tr(
                "{accusation}: no secret answers {move} with “{answer}”.",
                accusation=accusation([place]),
                move=turn.move,
                answer=turn.answer,
            )
    accused = accusation(clashing(turns, fit))
    # Translators: {accusation} is a clause, such as "Turns 1 and 3 contradict each other".
    complaint = tr("{accusation}: no secret fits them together.", accusation=accused)
    if has_suspects:
        return complaint
    return joined([complaint, tr("It takes two or more corrections to mend.")])
