"""A position on any board, put into numbers, a picture and words."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any, ClassVar

from fewest.coach.advice import Advice, BestMoves, Goal, Position
from fewest.coach.any_board.analysis import BoardAnalysis
from fewest.coach.any_board.fitting import fitting_secrets
from fewest.coach.any_board.scope import CoachedBoards
from fewest.coach.currency import Currency
from fewest.coach.study import Cost, Group, MoveRemark, Study, losses_from_totals
from fewest.core.board import Turn
from fewest.core.messages import tr, trn

_EXACT_SECONDS = 3.0


class BoardStudy(Study):
    """Each game has a subclass, which sets `boards`."""

    currency = Currency("guesses", inaccuracy=0.1, mistake=0.4, notable_luck=0.3)
    boards: ClassVar[CoachedBoards]

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        answers = self.boards.answers(position.options)
        self.board = answers.board
        self._secrets = fitting_secrets(self.board, position.turns)
        self.left = len(self._secrets)
        self.analysis = BoardAnalysis(answers, self._secrets)

    def advice(self, seconds: float, goal: Goal = "expected") -> Advice:
        turns = self.position.turns
        if self.board.is_solved(turns):
            return Advice(
                1, None, (), True, 0.0, 0, note=tr("The secret is found; the game is over.")
            )
        advice = self.analysis.advice(goal, seconds)
        if self.board.is_over(turns):
            return replace(
                advice, move=None, best=(), note=tr("No guess is left; the game is over.")
            )
        return replace(advice, note=self._why(advice.move)) if advice.move else advice

    def losses(self, seconds: float | None) -> dict[str, float]:
        return losses_from_totals(self.analysis.totals(seconds), self.left)

    def _why(self, move: str) -> str | None:
        """Explains what a guess that cannot win gains, since people take such advice for a bug."""
        if self.can_win(move):
            return None
        sizes = [group.secrets for group in self.split(move)]
        if max(sizes) == 1:
            return trn(
                "{move} cannot win, but it tells all {count} secret apart.",
                "{move} cannot win, but it tells all {count} secrets apart.",
                self.left,
                move=move,
            )
        return trn(
            "{move} cannot win, but it splits the {left} secrets into {count} group "
            "of at most {most}.",
            "{move} cannot win, but it splits the {left} secrets into {count} groups "
            "of at most {most}.",
            len(sizes),
            move=move,
            left=self.left,
            most=max(sizes),
        )

    def move_hint(self, advice: Advice, move: str) -> list[str]:
        advice = self.heeding_the_last_row(advice)
        return super().move_hint(advice, advice.move or move)

    def heeding_the_last_row(self, advice: Advice) -> Advice:
        """A guess that cannot win is of no use in the last row, however much it would tell."""
        if not self.is_last_row or advice.move is None or self.can_win(advice.move):
            return advice
        winners, count = BestMoves.of(self.winning_moves())
        note = tr("{move} could win, and this is your last guess.", move=winners[0])
        return replace(advice, move=winners[0], best=winners, best_count=count, note=note)

    def can_win(self, move: str) -> bool:
        return any(self._finds(move, secret) for secret in self._secrets)

    def winning_moves(self) -> Iterator[str]:
        return filter(self.can_win, self.board.moves())

    def _finds(self, move: str, secret: str) -> bool:
        return self.board.solves(Turn(move, self.board.answer(secret, move)))

    def cost_with(self, move: str, seconds: float) -> Cost:
        return self.analysis.cost_with(move, seconds)

    def seconds_wanted(self) -> float:
        return _EXACT_SECONDS

    def secrets(self) -> list[str]:
        return self._secrets

    def split(self, move: str) -> list[Group]:
        sizes = Counter(self.board.answer(secret, move) for secret in self._secrets)
        return [Group(*group) for group in sizes.items()]

    def picture(self) -> dict[str, Any]:
        """Each run of possible secrets among all the secrets, as its first place and its length."""
        every, possible = list(self.board.secrets()), set(self._secrets)
        runs, start = [], 0
        for is_possible, run in groupby(every, possible.__contains__):
            length = len(list(run))
            if is_possible:
                runs.append((start, length))
            start += length
        return {"count": len(every), "ends": (every[0], every[-1]), "runs": runs}

    def certainties(self) -> dict[Hashable, str]:
        if self.left == 1:
            return {}
        lowest, highest = ends = self._secrets[0], self._secrets[-1]
        fact = tr(
            "The lowest secret left is {lowest}, and the highest is {highest}.",
            lowest=lowest,
            highest=highest,
        )
        return {ends: fact}

    def tip(self) -> str:
        if self.left == 1:
            return tr("Your answers leave only one secret, so name it.")
        return trn(
            "Look for an even split: one guess leaves at most {count} secret, whatever the answer.",
            "Look for an even split: one guess leaves at most {count} secrets, "
            "whatever the answer.",
            self.analysis.columns.evenest(),
        )

    def objection(self, move: str) -> MoveRemark | None:
        if self.can_win(move):
            return None
        if text := self._ignored_answer(move):
            return MoveRemark(text, "ignored-answer")
        if self.is_last_row:
            return MoveRemark(tr("This guess names no secret."), "weak-move")
        return None

    def _ignored_answer(self, move: str) -> str | None:
        """What earlier answers say against a move that cannot win."""
        board, turns = self.board, list(enumerate(self.position.turns, 1))
        for number, turn in turns:
            if turn.move == move:
                return tr(
                    "You had already tried {move}, as guess {number}.", move=move, number=number
                )
        for secret in (one for one in board.secrets() if self._finds(move, one)):
            for number, turn in turns:
                if (answer := board.answer(secret, turn.move)) != turn.answer:
                    return tr(
                        "If the secret were {secret}, guess {number} would have "
                        "been answered “{other}”, not “{answer}”.",
                        secret=secret,
                        number=number,
                        other=answer,
                        answer=turn.answer,
                    )
        if turns and self.tells_nothing(move):
            answer = self.split(move)[0].answer
            return tr(
                "After your earlier answers, this guess could only be answered “{answer}”.",
                answer=answer,
            )
        return None
