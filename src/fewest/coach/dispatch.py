"""The coach for a game held as a state or a view, whichever game it is."""

from collections.abc import Sequence
from typing import Any, Protocol

from fewest import games
from fewest.coach.advice import Position
from fewest.coach.reviewing import REVIEW_SECONDS, last_guess, review_position
from fewest.coach.study import Study
from fewest.core.board import Turn
from fewest.core.game import View
from fewest.core.guessing import Guessing, GuessingGame
from fewest.core.refusals import Unreadable

HINT_STEPS = 3


class Graded(Protocol):
    """What every review has."""

    @property
    def accuracy(self) -> float | None: ...

    @property
    def faults(self) -> dict[str, int]:
        """How often each kind of mistake was made, the most frequent first."""


def graded_seats(state: Any) -> Sequence[int]:
    """The seats that made choices worth grading: a hider makes none."""
    return state.seekers if isinstance(state, Guessing) else range(state.seats)


def graded_seat(state: Any, named: int | None, preferred: Sequence[int]) -> int:
    seats = graded_seats(state)
    if named is not None and named not in seats:
        raise Unreadable(f"Seat {named} made no moves to review in this game.")
    return next(seat for seat in (named, *preferred, *seats) if seat is not None and seat in seats)


def review_state(game: str, state: Any, seat: int, seconds: float = REVIEW_SECONDS) -> Graded:
    if isinstance(state, Guessing):
        end = Position(game, state.options, state.histories[seat])
        return review_position(end, seconds, can_go_on=False)
    graded: Graded = games.module(game, "coach").review(state, seat)
    return graded


def position_of(view: View) -> Position:
    turns = tuple(Turn(turn["move"], turn["answer"]) for turn in view["history"])
    return Position(view["game"], view["options"], turns)


def hint_steps(view: View, steps: int, seconds: float) -> list[str]:
    """How many possibilities remain, a fact to deduce, and then a move in notation.

    It starts from the seat's view, so a hint can never give away more than the answers have.
    """
    if not isinstance(games.game(view["game"]), GuessingGame):
        return list(games.module(view["game"], "coach").hint_steps(view)[:steps])
    study = games.study(position_of(view))
    found = [study.tally()]
    if steps > 1:
        found.append(study.fact())
    if steps > 2:
        found += _move_and_note(study, seconds)
    return found


def _move_and_note(study: Study, seconds: float) -> list[str]:
    position, advice = study.position, study.advice(seconds)
    if advice.move is None:
        return []
    limit = games.guessing_game(position.game).board(position.options).limit
    if len(position.turns) + 1 == limit and study.currency == "guesses":
        return [last_guess(study, advice), "This is your last row, so try a code that could win."]
    heuristic = None if advice.exact else "This is a good move, but not proven best."
    return [advice.move, " ".join(filter(None, (heuristic, advice.note)))]


def warning(view: View, move: str) -> str | None:
    """What the earlier answers say against a move, before it is made."""
    if not isinstance(games.game(view["game"]), GuessingGame):
        return None
    objection = games.study(position_of(view)).objection(move)
    return objection.text if objection else None


def warm_up(game: str) -> None:
    """Compiles, or loads, what a review of this game will need."""
    if isinstance(rules := games.game(game), GuessingGame):
        options = rules.settle({})
        board = rules.board(options)
        opening = next(board.secrets())
        turn = Turn(opening, board.answer(opening, opening))
        review_position(Position(game, options, (turn,)), seconds=0.1)
