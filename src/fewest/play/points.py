"""Participation points: who earns them at a table, and the refusal when they do not suffice."""

from fewest.core.messages import trn
from fewest.core.refusals import Illegal
from fewest.play.table import Table


class TooFewPoints(Illegal):
    def __init__(self, price: int, balance: int) -> None:
        super().__init__(
            trn(
                "That costs {count} point, and you have {balance}.",
                "That costs {count} points, and you have {balance}.",
                price,
                balance=balance,
            )
        )


def earned(before: Table, after: Table) -> tuple[set[str], int]:
    """The ids of the players who earn points by this change, and how many each of them earns.

    Everyone who is still in the match gets a point for each game that has been played out.
    """
    if (games := after.played_out - before.played_out) <= 0:
        return set(), 0
    staying = set(range(len(after.seats))) - after.exits.keys()
    return {who.id for seat in staying for who in after.crew(seat)}, games
