"""The computer's three levels at SortingCasino."""

from random import Random

from fewest.core.game import View
from fewest.games.casino.notation import Move
from fewest.games.casino.state import captures, without


def greedy(view: View, random: Random) -> str:
    """Makes the largest valid capture, and catches every mistake."""
    if view["phase"] == "draw":
        return f"draw {random.choice(['blue', 'red'])}"
    if window := view["window"]:
        for taking in window["takings"]:
            wrong = without(tuple(taking["cards"]), captures(window["played"], taking["cards"]))
            if taking["disputable"] and wrong:
                return f"dispute {wrong[0]}"
        missed = captures(window["played"], window["claimable"])
        return str(Move("claim", missed)) if missed else "pass"
    played = max(view["hand"], key=lambda card: len(captures(card, view["table"])))
    taken = captures(played, view["table"])
    return str(Move("capture" if taken else "place", (played, *taken)))


BOTS = {"easy": greedy, "medium": greedy, "hard": greedy}
