"""The referee of SortingCasino: a verdict, its reason, and evidence from real runs."""

from typing import Any

from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.games.casino import cards
from fewest.games.casino.cards import ALGORITHMS, SPECIALS, holds, reason
from fewest.games.casino.referee.evidence import evidence_for


def facts(algorithm: str | None = None, card: str | None = None) -> dict[str, Any]:
    """What the referee knows, as data fit for JSON.

    Two cards, in either order, give `holds`, `why` and `evidence` for that pairing. One card gives
    the ids that it captures as `holds`, with `why` and `evidence` for each card of the other
    colour. No card gives `algorithms`, `specials` and the whole table as `holds`.
    """
    named = [cards.card(text).id for text in (algorithm, card) if text is not None]
    if not named:
        table = {blue: [red for red in SPECIALS if holds(blue, red)] for blue in ALGORITHMS}
        return {"algorithms": list(ALGORITHMS), "specials": list(SPECIALS), "holds": table}
    if len(named) == 2:
        return _ruling(*named)
    others = SPECIALS if named[0] in ALGORITHMS else ALGORITHMS
    rulings = {other: _ruling(named[0], other) for other in others}
    return {
        "holds": [other for other in others if rulings[other]["holds"]],
        "why": {other: rulings[other]["why"] for other in others},
        "evidence": {other: rulings[other]["evidence"] for other in others},
    }


def _ruling(one: str, other: str) -> dict[str, Any]:
    names = {"one": one, "other": other}
    if one in ALGORITHMS and other in ALGORITHMS:
        raise Unreadable(
            tr("{one} and {other} are both algorithms; name one card of each colour.", **names)
        )
    if one in SPECIALS and other in SPECIALS:
        raise Unreadable(
            tr("{one} and {other} are both special cards; name one card of each colour.", **names)
        )
    pair = (one, other) if one in ALGORITHMS else (other, one)
    return {"holds": holds(*pair), "why": reason(*pair), "evidence": evidence_for(*pair)}
