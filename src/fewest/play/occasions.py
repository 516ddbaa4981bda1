"""A secret that several people seek, each at a table of their own: a day's, or a friend's."""

from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, NamedTuple

OccasionKind = Literal["daily", "challenge"]


class Occasion(NamedTuple):
    """With its table's game, this names the secret."""

    kind: OccasionKind
    id: str
    """The day in ISO form, or the challenge's id."""

    @property
    def day(self) -> date | None:
        return date.fromisoformat(self.id) if self.kind == "daily" else None


def daily_on(day: date) -> Occasion:
    return Occasion("daily", day.isoformat())


def as_term(occasion: Occasion | None) -> dict[str, str]:
    """An occasion is stored among its table's terms, though no request can set it there."""
    return {occasion.kind: occasion.id} if occasion else {}


def among(stored: Mapping[str, Any]) -> tuple[Occasion | None, dict[str, Any]]:
    """Separates the occasion, if there is one, from the other stored terms."""
    terms = dict(stored)
    for kind in ("daily", "challenge"):
        if kind in terms:
            return Occasion(kind, str(terms.pop(kind))), terms
    return None, terms
