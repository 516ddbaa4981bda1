"""One whole game in the text environment, with the tally of what the replies lost."""

from collections import Counter
from typing import Any, cast

from fewest import api
from fewest.arena.decisions import charge_for_a_miss, moves_charged
from fewest.coach.guessing import position_of
from fewest.coach.links import review_link
from fewest.core.options import Given
from fewest.envs.text import TextEnv, text_env
from fewest.evals.outcomes import SampleOutcome, is_contradicting


class GameTrial:
    """Show a player `prompt`, and pass on its reply, until the game `is_over`."""

    def __init__(self, game: str, options: Given, secret: str, *, strict: bool = False) -> None:
        settings: dict[str, Any] = {**options, "loss": True, "strict": strict}
        self._env = cast(TextEnv, text_env(game, **settings).unwrapped)
        self._coach, self._secret = api.guessing_coach(game), secret
        self.prompt, _ = self._env.reset(options={"secret": secret})
        self.position = position_of(self._env.view())
        self.board = self._coach.rules.board(self.position.options)
        self._loss, self._counts = 0.0, Counter[str]()

    @property
    def most_loss(self) -> float:
        """What a game loses if every move is wasted, or all its chance to win."""
        if self._coach.study.currency.more_is_better:
            return 1.0
        return charge_for_a_miss(self.board, 0) - 1.0

    @property
    def is_over(self) -> bool:
        """A game that has lost all that it can is not played on."""
        return self._env.episode.ended or self._loss >= self.most_loss

    def reply(self, text: str) -> None:
        self.prompt, *_, info = self._env.step(text)
        self._counts["replies"] += 1
        if info["move"] is None:
            self._counts["invalid"] += 1
            return
        before, self.position = self.position, position_of(self._env.view())
        self._loss += info["loss"]
        self._counts["estimated"] += not info["exact"]
        self._counts["contradicting"] += is_contradicting(before, info["move"], info["loss"])

    def outcome(self) -> SampleOutcome:
        """A game that was not played to its end is charged the most, so silence never pays."""
        board, turns, counts = self.board, self.position.turns, self._counts
        return SampleOutcome(
            solved=int(board.is_solved(turns)),
            moves=moves_charged(board, turns),
            loss=min(self._loss, self.most_loss) if board.is_over(turns) else self.most_loss,
            replies=counts["replies"],
            invalid=counts["invalid"],
            contradicting=counts["contradicting"],
            estimated=counts["estimated"],
        )

    def link(self, server: str) -> str:
        moves = (turn.move for turn in self.position.turns)
        return review_link(server, self._coach.rules, self.position.options, self._secret, moves)
