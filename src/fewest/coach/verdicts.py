"""Sums up a reviewed game: a label for each move, and a few sentences about the whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from fewest.coach.remarks import WORTH_PRACTISING, Judged, percent
from fewest.coach.study import Study
from fewest.core.text import counted

Ending = Literal["won", "lost", "stopped", "unfinished"]
"""A game is stopped when somebody resigns or leaves. An unfinished line can still be played on."""

LABELS = ("Best", "Good", "Inaccuracy", "Mistake", "Gamble")

_MISTAKE = {"guesses": 0.4, "questions": 0.3, "chance": 0.08}
_NOTABLE_LUCK = {"guesses": 0.3, "questions": 0.3, "chance": 0.08}
_NEARLY_ALL = 0.9


def label_of(study: Study, judged: Judged, fault: str | None, was_advised: bool) -> str:
    """One of `LABELS`. `was_advised` says that the coach has no other move to show."""
    loss, currency = judged.loss, study.currency
    if fault == "gamble":
        return "Gamble"
    if judged.is_last_row and currency == "guesses":
        # Losses are counted as if more rows followed, but here only a chance to win matters.
        return "Mistake" if fault else "Good" if loss or not judged.is_exact else "Best"
    if loss >= _MISTAKE[currency] or (fault and not loss):
        return "Mistake"
    if loss >= WORTH_PRACTISING[currency]:
        return "Inaccuracy"
    is_needless_retry = currency == "chance" and not was_advised
    return "Good" if loss or is_needless_retry or not judged.is_exact else "Best"


def fortune_of(study: Study, luck: float) -> str | None:
    """A tag for an answer that was notably lucky or unlucky. A devious hider's never is."""
    if study.position.options["devious"] or abs(luck) < _NOTABLE_LUCK[study.currency]:
        return None
    return "Lucky" if luck > 0 else "Unlucky"


@dataclass(frozen=True)
class Totals:
    """What the verdict on a game is drawn from."""

    ending: Ending
    currency: str
    is_devious: bool
    is_exact: bool
    used: int
    par: float
    loss: float
    luck: float
    share_kept: float
    """The share of the chance to win that the moves kept. In Sorting, that of the statement."""
    best_costs: Sequence[float]
    """The cost of best play before each move."""


def verdict(totals: Totals) -> str:
    if not totals.best_costs:
        return "No move was made."
    sentences = _outcome(totals), _statement(totals), _par(totals), _cause(totals)
    return " ".join(filter(None, sentences))


def _outcome(totals: Totals) -> str:
    if totals.currency == "questions":
        effort = counted(totals.used, "question")
    else:
        effort = counted(totals.used, "guess", "guesses")
    return {
        "won": f"Found with {effort}.",
        "lost": f"Not found after {effort}.",
        "stopped": f"The game was stopped after {effort}.",
        "unfinished": f"Not found yet after {effort}.",
    }[totals.ending]


def _statement(totals: Totals) -> str | None:
    """A Sorting statement has no loss, so this says why the accuracy is low all the same."""
    if totals.currency != "questions" or totals.share_kept == 1:
        return None
    if totals.share_kept == 0:
        return "The statement went against an earlier answer, so the accuracy is 0%."
    orders = round(1 / totals.share_kept)
    return f"The statement was a gamble among {orders:,} orders, which lowers the accuracy."


def _par(totals: Totals) -> str:
    opening = "Against a secret hidden at random, best play" if totals.is_devious else "Best play"
    if totals.currency == "chance":
        return f"{opening} wins {percent(totals.par)} of games."
    return f"{opening} averages {'' if totals.is_exact else 'about '}{totals.par:.2f}."


def _cause(totals: Totals) -> str | None:
    """Luck gets the credit or the blame only for a game played out against a real secret."""
    if totals.is_devious:
        return "The devious hider chose its answers, so they were not luck."
    if totals.ending == "lost" and totals.currency == "chance":
        return _cause_of_a_lost_chance(totals)
    slip = WORTH_PRACTISING[totals.currency]
    played_well = totals.is_exact and totals.loss < slip and totals.share_kept > _NEARLY_ALL
    if totals.ending != "won" or not played_well or abs(totals.luck) < slip:
        return None
    return "The rest was good luck." if totals.luck > 0 else "The rest was bad luck."


def _cause_of_a_lost_chance(totals: Totals) -> str | None:
    if sure := [number for number, cost in enumerate(totals.best_costs, 1) if cost == -1]:
        return f"Before guess {sure[-1]}, best play was still sure to win."
    if not totals.loss:
        return "This loss was bad luck, not your play."
    return "This loss was mostly bad luck." if totals.share_kept > _NEARLY_ALL else None
