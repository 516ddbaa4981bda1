"""The three steps of a hint in SortingCasino."""

from random import Random

from fewest.core.game import View
from fewest.core.text import counted
from fewest.games.casino.bots import BOTS
from fewest.games.casino.cards import reason
from fewest.games.casino.notation import read_move
from fewest.games.casino.review import quoted_title
from fewest.games.casino.state import captures, pairing, without

_HINTS = {
    "stacks": "The blue stack holds {blue}, and the red stack holds {red}.",
    "ending": "The game ends when either is empty, which suits whoever leads.",
    "ahead": "You lead by {points}.",
    "behind": "You are {points} behind the leader.",
    "level": "You share the lead.",
    "best-stack": "The coach picks a stack by playing on through sample deals.",
    "one-mistake": "There is 1 mistake to catch.",
    "mistakes": "There are {number} mistakes to catch.",
    "nothing-to-catch": "A claim or a dispute would be wrong here.",
    "can-capture": "{number} of your cards can capture something.",
    "must-place": "You have no capture, so place a card.",
    "best-to-place": (
        "You have no capture, so place the card that did best when the coach played on through "
        "sample deals."
    ),
    "better-to-place": (
        "{card} would take {cards} now, but keeping it and placing another card did better when "
        "the coach played on through sample deals."
    ),
    "better-to-take-fewer": (
        "{card} would take {cards} now, but this smaller capture did better when the coach played "
        "on through sample deals."
    ),
}


def hint_steps(view: View) -> tuple[str, str, str]:
    """How much there is to take, the reason for the strong player's move, and that move."""
    # Of cards that do equally well the search takes the first, so the larger captures go first.
    hand = sorted(view["hand"], key=lambda card: -len(captures(card, view["table"])))
    move = BOTS["hard"]({**view, "hand": hand}, Random(len(view["log"])))
    if view["phase"] == "draw":
        return *_draw_hints(view), move
    if view["window"]:
        return _response_hints(view["window"], move)
    return *_play_hints(view, read_move(move).cards[0]), move


def _say(key: str, **values: object) -> str:
    return _HINTS[key].format(**values)


def _draw_hints(view: View) -> tuple[str, str]:
    stacks = {colour: counted(left, "card") for colour, left in view["stacks"].items()}
    scores, seat = view["scores"], view["seat"]
    rivals = (score for other, score in enumerate(scores) if other not in (seat, *view["out"]))
    lead = scores[seat] - max(rivals)
    standing = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
    why = _say("ending"), _say(standing, points=counted(abs(lead), "point")), _say("best-stack")
    return _say("stacks", **stacks), " ".join(why)


def _response_hints(window: View, move: str) -> tuple[str, str, str]:
    played = window["played"]
    missed = captures(played, window["claimable"])
    wrong = {
        taking["dispute"]: without(tuple(taking["cards"]), captures(played, taking["cards"]))
        for taking in window["takings"]
        if taking["disputable"]
    }
    mistakes = len(missed) + sum(map(len, wrong.values()))
    count = _say("one-mistake") if mistakes == 1 else _say("mistakes", number=mistakes)
    if move == "pass":
        return count, _say("nothing-to-catch"), move
    if move.startswith("dispute"):
        # The page finds the taking by the move that the view gives for it.
        move = [dispute for dispute, cards in wrong.items() if cards][-1]
    return count, reason(*pairing(played, wrong.get(move, missed)[0])), move


def _play_hints(view: View, advised: str) -> tuple[str, str]:
    takes = {card: captures(card, view["table"]) for card in view["hand"]}
    count = _say("can-capture", number=sum(bool(takes[card]) for card in view["hand"]))
    richest = max(takes, key=lambda card: len(takes[card]))
    if not takes[richest]:
        return count, _say("best-to-place" if len(takes) > 1 else "must-place")
    more = {"card": quoted_title(richest), "cards": counted(len(takes[richest]), "card")}
    if not takes[advised]:
        return count, _say("better-to-place", **more)
    fact = reason(*pairing(advised, takes[advised][0]))
    if len(takes[advised]) < len(takes[richest]):
        return count, f"{fact} {_say('better-to-take-fewer', **more)}"
    return count, fact
