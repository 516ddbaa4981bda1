"""The coach of every guessing game. A game hands it the rules, a `Study` and its solver."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any

from fewest.coach.advice import Advice, HintFunction, OutOfTime, Position, Solution, Task
from fewest.coach.losses import loss_since
from fewest.coach.optimality import Prover
from fewest.coach.protocol import REVIEW_SECONDS, Loss
from fewest.coach.remarks import MoveCommentary
from fewest.coach.review_text import review_text
from fewest.coach.reviewing import Review, review_game
from fewest.coach.study import Study
from fewest.coach.verdicts import GameCommentary
from fewest.core.board import Turn
from fewest.core.game import View
from fewest.core.guessing import Guessing, GuessingGame
from fewest.core.messages import tr
from fewest.core.options import Options
from fewest.core.refusals import Refusal

_LEAST_SECONDS = 0.05


def position_of(view: View) -> Position:
    """The position that a seeker's view shows."""
    turns = tuple(Turn(turn["move"], turn["answer"]) for turn in view["history"])
    return Position(view["game"], view["options"], turns)


@dataclass(frozen=True, eq=False)
class GuessingCoach:
    """Implements `Coach`, and also advises in positions that are given without a table."""

    rules: GuessingGame
    study: type[Study]
    hint: HintFunction
    solve: Callable[[Task], Solution]
    fault_names: Mapping[str, str]
    move_commentary: type[MoveCommentary] = MoveCommentary
    game_commentary: type[GameCommentary] = GameCommentary
    is_quick_board: Callable[[Any], bool] | None = None
    """Says whether a board's hints and reviews take a moment, with nothing compiled."""
    prover: Callable[[Any], Prover] | None = None
    """Gives a board's proof for `verify --optimal`, or refuses it. None is that of any board."""

    def is_quick(self, options: Options) -> bool:
        return bool(self.is_quick_board and self.is_quick_board(self.rules.board(options)))

    def hint_steps(self, view: View, steps: int, seconds: float) -> list[str]:
        study = self.study(position_of(view))
        found = [study.tally()]
        if steps > 1:
            found.append(study.fact())
        if steps > 2 and (advice := study.advice(seconds)).move is not None:
            found += study.move_hint(advice, advice.move)
        return found

    def losses(self, position: Position, seconds: float | None) -> dict[str, float]:
        """The exact loss of every legal move, the least first. Nothing is estimated."""
        study, turns = self.study(position), position.turns
        if turns and study.board.ends(turns[-1]):
            return {}
        try:
            losses = study.losses(seconds)
        except OutOfTime:
            raise Refusal(
                tr(
                    "The value of every move could not be proven in the time. "
                    "Allow more seconds, or ask later in the game."
                )
            ) from None
        return dict(sorted(losses.items(), key=itemgetter(1)))

    def warning(self, view: View, move: str) -> str | None:
        objection = self.study(position_of(view)).objection(move)
        return objection.text if objection else None

    def graded_seats(self, state: Guessing) -> Sequence[int]:
        return state.seekers

    def review(self, state: Guessing, seat: int, seconds: float = REVIEW_SECONDS) -> Review:
        return self.review_position(self._position(state, seat), seconds, can_go_on=False)

    def review_position(
        self, end: Position, seconds: float = REVIEW_SECONDS, *, can_go_on: bool = True
    ) -> Review:
        """Grades the turns that led to a position.

        `can_go_on` is false for a table's game, which is over even if somebody left it half played.
        """
        return review_game(
            self.study, self.move_commentary, self.game_commentary, end, seconds, can_go_on
        )

    def review_page(self, state: Guessing, seat: int) -> dict[str, Any]:
        return self.position_page(self._position(state, seat), state.secret)

    def position_page(self, end: Position, secret: str | None) -> dict[str, Any]:
        """The same as `review_page`, for a review made by `review_position`."""
        return {"views": self.views_along(end, secret), "figures": self.study.currency.for_pages()}

    def views_along(self, position: Position, secret: str | None = None) -> list[View]:
        """The seeker's view before each turn, and after the last."""
        board, turns = self.rules.board(position.options), position.turns
        if secret is None and board.is_solved(turns):
            secret = turns[-1].move
        states = (
            Guessing(position.options, board, 0, ((), turns[:made]), secret or "")
            for made in range(len(turns) + 1)
        )
        views = (self.rules.view(state, 1) for state in states)
        return [view | {"secret": view["secret"] or None} for view in views]

    def play_out(
        self, start: Position, secret: str, seconds: float
    ) -> tuple[Position, list[Advice]]:
        """Follows the advice to the end against a secret. It also gives the advice at each step."""
        board, position, steps = self.rules.board(start.options), start, []
        while not board.is_over(position.turns):
            seconds /= 2
            study = self.study(position)
            steps.append(advice := study.advice(seconds + _LEAST_SECONDS))
            if advice.move is None:
                break
            move, *_ = study.move_hint(advice, advice.move)
            turn = Turn(move, board.answer(secret, move))
            position = replace(position, turns=(*position.turns, turn))
        return position, steps

    def review_text(self, review: Review) -> str:
        return review_text(review, self.study)

    def loss(self, before: Guessing, after: Guessing, seat: int, seconds: float) -> Loss:
        judged = len(before.histories[seat])
        # Losses are cached by position, and no look changes one.
        plain = {option.name: option.default for option in self.rules.options if option.only_looks}
        end = replace(self._position(after, seat), options={**after.options, **plain})
        return loss_since(self.study, end, judged, seconds)

    def warm_up(self) -> None:
        options = self.rules.settle({})
        board = self.rules.board(options)
        opening = next(board.secrets())
        turn = Turn(opening, board.answer(opening, opening))
        self.review_position(Position(self.rules.id, options, (turn,)), seconds=0.1)

    def _position(self, state: Guessing, seat: int) -> Position:
        return Position(self.rules.id, state.options, state.histories[seat])
