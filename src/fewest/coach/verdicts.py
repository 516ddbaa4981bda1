"""What a review says about the whole game: how it ended, what best play achieves, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from fewest.coach.study import Study
from fewest.core.messages import decimal, joined, tr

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
            return tr("No move was made.")
        if self.start.is_devious:
            cause: str | None = tr("The devious hider chose its answers, so they were not luck.")
        else:
            cause = self.cause()
        return joined([self.outcome(), self.at_par(), cause])

    def outcome(self) -> str:
        wording = self.start.wording
        return {
            "won": wording.won,
            "lost": wording.lost,
            "stopped": wording.stopped,
            "unfinished": wording.unfinished,
        }[self.ending](self.used)

    def at_par(self) -> str:
        """A sentence on what best play achieves. That assumes a secret that is drawn at random."""
        par = decimal(self.par, 2)
        if not self.start.is_devious and self.is_exact:
            # Translators: {par} is a number of guesses or of questions.
            return tr("Best play averages {par}.", par=par)
        if not self.start.is_devious:
            return tr("Best play averages about {par}.", par=par)
        if self.is_exact:
            return tr("Against a secret hidden at random, best play averages {par}.", par=par)
        return tr("Against a secret hidden at random, best play averages about {par}.", par=par)

    def cause(self) -> str | None:
        """Gives luck the credit or the blame, but only for a game that was well played and won."""
        slight = self.start.currency.inaccuracy
        played_well = self.is_exact and self.loss < slight and self.share_kept > NEARLY_ALL
        if self.ending != "won" or not played_well or abs(self.luck) < slight:
            return None
        return tr("The rest was good luck.") if self.luck > 0 else tr("The rest was bad luck.")
