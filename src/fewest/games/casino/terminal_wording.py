"""What the terminal says about each move of SortingCasino.

The user's own moves have sentences of their own.
"""

from collections.abc import Sequence

from fewest.core.game import View
from fewest.core.messages import joined, tr
from fewest.games.casino.cards import CARDS

SUITS = {"blue": "■", "red": "◆"}


def with_suits(cards: Sequence[str]) -> str:
    """The cards by their ids, which is how they are typed."""
    return ", ".join(f"{SUITS[CARDS[card].colour]} {card}" for card in cards)


def deed(verb: str, cards: Sequence[str], name: str, is_own: bool) -> str:
    """That someone captured, claimed or placed these cards."""
    values = {"name": name, "cards": with_suits(cards)}
    own, other = {
        "capture": (tr("You captured {cards}", **values), tr("{name} captured {cards}", **values)),
        "claim": (tr("You claimed {cards}", **values), tr("{name} claimed {cards}", **values)),
        "place": (tr("You placed {cards}", **values), tr("{name} placed {cards}", **values)),
    }[verb]
    return own if is_own else other


def capture(cards: Sequence[str], name: str, is_own: bool) -> str:
    """The first card is the one that was played."""
    values = {"card": with_suits(cards[:1]), "cards": with_suits(cards[1:])}
    if is_own:
        return tr("You played {card} and captured {cards}", **values)
    return tr("{name} played {card} and captured {cards}", name=name, **values)


def draw(colour: str, name: str) -> str:
    if colour == "blue":
        return tr("{name} drew a blue card.", name=name)
    return tr("{name} drew a red card.", name=name)


def dispute(kind: str, disputer: int, taker: int, names: Sequence[str], user: int) -> str:
    values = {"name": names[disputer], "taker": names[taker]}
    by_user, against_user, among_others = {
        "capture": (
            tr("You disputed the capture by {taker}.", **values),
            tr("{name} disputed your capture.", **values),
            tr("{name} disputed the capture by {taker}.", **values),
        ),
        "claim": (
            tr("You disputed the claim by {taker}.", **values),
            tr("{name} disputed your claim.", **values),
            tr("{name} disputed the claim by {taker}.", **values),
        ),
    }[kind]
    return {disputer: by_user, taker: against_user}.get(user, among_others)


def answer(verb: str, name: str, is_own: bool) -> str:
    """What a player said in an argument."""
    own, other = {
        "concede": (tr("You conceded."), tr("{name} conceded.", name=name)),
        "insist": (tr("You insisted."), tr("{name} insisted.", name=name)),
        "referee": (tr("You called the referee."), tr("{name} called the referee.", name=name)),
    }[verb]
    return own if is_own else other


def ruling(event: View, names: Sequence[str], user: int) -> str:
    """The move that settled a dispute, and who won it."""
    seat, verdict = event["seat"], event["verdict"]
    if "by" in verdict:
        told = answer(event["move"], names[seat], seat == user)
    else:
        told = dispute(verdict["kind"], seat, verdict["against"], names, user)
    result = tr("The dispute is upheld.") if verdict["upheld"] else tr("The dispute is rejected.")
    if verdict["upheld"] == all(reason["holds"] for reason in verdict["reasons"]):
        return joined([told, result, tr("The referee would have ruled the other way.")])
    return joined([told, result])
