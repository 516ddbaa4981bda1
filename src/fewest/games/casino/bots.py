"""The computer's three levels at SortingCasino. Each sees only its own seat's view."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random

from fewest.core.game import Bot, View
from fewest.games.casino.beliefs import Beliefs, Lapses
from fewest.games.casino.lookahead import COLOURS, best_card, best_stack
from fewest.games.casino.notation import CasinoMove
from fewest.games.casino.state import Cards, captures, without

Captures = Callable[[str, Iterable[str]], Cards]
"""Which of the cards a played card takes, in some player's opinion."""


@dataclass(frozen=True)
class Learner:
    """Goes for the largest capture that it believes in, and does not always watch the others.

    In an argument it takes a second look, which can find its mistake or talk it out of being right.
    When it does not bother to look, it stands its ground.
    """

    lapses: Lapses
    attention: float

    def __call__(self, view: View, random: Random) -> str:
        if view["window"] and random.random() >= self.attention:
            return _let_stand(view["window"])
        return _grab(view, random, Beliefs(view, self.lapses, random).captures)


def greedy(view: View, random: Random) -> str:
    """Makes the largest valid capture, and catches every mistake. It is the baseline."""
    return _grab(view, random, captures)


def searcher(view: View, random: Random) -> str:
    """Knows every card, catches every mistake, and looks ahead before it plays or draws."""
    if view["window"]:
        return _respond(view, captures)
    if view["phase"] == "draw":
        return f"draw {best_stack(view, random)}"
    return _play(best_card(view, random), view, captures)


def _grab(view: View, random: Random, takes: Captures) -> str:
    if view["window"]:
        return _respond(view, takes)
    if view["phase"] == "draw":
        return f"draw {random.choice(COLOURS)}"
    return _play(max(view["hand"], key=lambda card: len(takes(card, view["table"]))), view, takes)


def _play(card: str, view: View, takes: Captures) -> str:
    taken = takes(card, view["table"])
    return str(CasinoMove("capture" if taken else "place", (card, *taken)))


def wrongly_taken(window: View, taking: View, takes: Captures) -> Cards:
    return without(tuple(taking["cards"]), takes(window["played"], taking["cards"]))


def _let_stand(window: View) -> str:
    move: str = window["argument"]["moves"][-1] if "argument" in window else "pass"
    return move


def _respond(view: View, takes: Captures) -> str:
    window = view["window"]
    if argument := window.get("argument"):
        is_wrong = bool(wrongly_taken(window, window["takings"][argument["taking"]], takes))
        loser = argument["against" if is_wrong else "by"]
        return "concede" if loser == view["seat"] else _let_stand(window)
    # Newest first, since `dispute CARD` means the latest open taking of that card.
    for taking in reversed(window["takings"]):
        wrong = wrongly_taken(window, taking, takes)
        if wrong and taking["disputable"]:
            return str(CasinoMove("dispute", wrong[:1]))
    missed = takes(window["played"], window["claimable"])
    return str(CasinoMove("claim", missed)) if missed else "pass"


BOTS: Mapping[str, Bot] = {
    "easy": Learner(Lapses(misread=0.5, overlook=0.18, imagine=0.07), attention=0.5),
    "medium": Learner(Lapses(misread=0.2, overlook=0.04, imagine=0.015), attention=0.9),
    "hard": searcher,
}
