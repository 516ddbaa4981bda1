"""What a game's losses are measured in, when they matter, and how they are written."""

from dataclasses import dataclass
from math import ceil
from typing import Any

from fewest.core.messages import decimal, joined, percentage, tr

NO_LOSS = 1e-12
"""Differences below this are rounding errors."""


@dataclass(frozen=True)
class Currency:
    """The defaults suit a game whose losses are counted in moves."""

    name: str
    """The public `currency` of a review or a grade."""
    inaccuracy: float
    """The least loss that is labelled an inaccuracy, and that counts as a fault to practise."""
    mistake: float
    """The least loss that is labelled a mistake."""
    notable_luck: float
    """The least luck, good or bad, for which an answer is tagged."""

    factor: int = 1
    """Amounts are multiplied by this before they are shown, as percentages are by 100."""
    unit: str = ""
    decimals: int = 2
    precise_decimals: int = 4
    """For means over many games, in which small differences matter."""

    loss_title: str = tr("Lost by choice")
    remaining_title: str | None = tr("Still needed")
    """The review's page leaves out a figure that has no title."""
    axis_title: str | None = None
    """What a plot calls the amounts, if not by `name`."""
    more_is_better: bool = False

    def write(self, amount: float, *, precisely: bool = False) -> str:
        decimals = self.precise_decimals if precisely else self.decimals
        if (self.factor, self.unit) == (100, "%"):
            return percentage(amount, decimals)
        return joined([decimal(amount * self.factor, decimals), self.unit], "")

    def write_optimum(self, amount: float) -> str:
        """What best play achieves, for a bot's grade: its mean, or else its chance to win."""
        written = self.write(amount, precisely=True)
        # Translators: {share} is the percentage of the secrets that best play finds.
        return tr("{share} found", share=written) if self.more_is_better else written

    def write_margin(self, margin: float) -> str:
        """Rounds up, so that an estimate is never said to be closer than it is known to be."""
        scale = self.factor * 10**self.decimals
        return self.write(ceil(margin * scale - NO_LOSS) / scale)

    def for_pages(self) -> dict[str, Any]:
        """What a page needs to write and title the amounts."""
        names = "factor", "unit", "decimals", "loss_title", "remaining_title"
        return {name: getattr(self, name) for name in names}


def percent(chance: float) -> str:
    """Writes a chance for a sentence, never rounding it to impossible or to certain."""
    if 0 < chance < 0.001:
        return tr("less than {share}", share=percentage(0.001, 1))
    if 0.999 < chance < 1:
        return tr("more than {share}", share=percentage(0.999, 1))
    is_whole = f"{chance:.1%}".endswith(".0%")
    return percentage(chance, 0 if is_whole else 1)
