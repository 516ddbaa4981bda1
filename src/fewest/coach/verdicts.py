"""What a review says about the whole game: how it ended, what best play achieves, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from fewest.coach.study import Study
from fewest.core.text import counted

Ending = Literal["won", "lost", "stopped", "unfinished"]
"""A game is stopped when somebody resigns or leaves. An unfinished line can still be played on."""

NEARLY_ALL = 0.9
"""A player who kept more than this share of the chance to win is not blamed for the result."""


@dataclass(frozen=True)
class GameCommentary:
    """Its wording suits a game of few moves. A game overrides the methods that do not suit it."""

    start: Study
    ending: Ending
    is_exact: bool
    used: int
    par: float
    loss: float
    luck: float
    share_kept: float
    """The product of `Study.share_kept` over all the moves."""
    best_costs: Sequence[float]
    """The cost of best play before each move."""

    def verdict(self) -> str:
        if not self.best_costs:
            return "No move was made."
        if self.start.is_devious:
            best_play = "Against a secret hidden at random, best play"
            cause: str | None = "The devious hider chose its answers, so they were not luck."
        else:
            best_play, cause = "Best play", self.cause()
        return " ".join(filter(None, (self.outcome(), f"{best_play} {self.at_par()}.", cause)))

    def outcome(self) -> str:
        effort = counted(self.used, self.start.move_word, self.start.moves_word)
        return {
            "won": f"Found with {effort}.",
            "lost": f"Not found after {effort}.",
            "stopped": f"The game was stopped after {effort}.",
            "unfinished": f"Not found yet after {effort}.",
        }[self.ending]

    def at_par(self) -> str:
        """Completes the sentence that begins "Best play"."""
        return f"averages {'' if self.is_exact else 'about '}{self.par:.2f}"

    def cause(self) -> str | None:
        """Gives luck the credit or the blame, but only for a game that was well played and won."""
        slight = self.start.currency.inaccuracy
        played_well = self.is_exact and self.loss < slight and self.share_kept > NEARLY_ALL
        if self.ending != "won" or not played_well or abs(self.luck) < slight:
            return None
        return "The rest was good luck." if self.luck > 0 else "The rest was bad luck."
