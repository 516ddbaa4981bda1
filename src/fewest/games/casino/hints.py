"""The three steps of a hint in SortingCasino."""

from random import Random

from fewest.core.game import View
from fewest.core.messages import joined, tr, trn
from fewest.games.casino.bots import BOTS, wrongly_taken
from fewest.games.casino.cards import reason
from fewest.games.casino.notation import read_move
from fewest.games.casino.remarks import quoted_title
from fewest.games.casino.state import Cards, captures, pairing


def hint_steps(view: View) -> tuple[str, str, str]:
    """How much there is to take, the reason for the strong player's move, and that move."""
    # Of cards that do equally well the search takes the first, so the larger captures go first.
    hand = sorted(view["hand"], key=lambda card: -len(captures(card, view["table"])))
    move = BOTS["hard"]({**view, "hand": hand}, Random(len(view["log"])))
    if view["phase"] == "draw":
        return *_draw_hints(view), move
    if view["phase"] == "argue":
        return *_argument_hints(view["window"]), move
    if view["window"]:
        return _response_hints(view["window"], move)
    return *_play_hints(view, read_move(move).cards[0]), move


def _draw_hints(view: View) -> tuple[str, str]:
    blue, red = (trn("{count} card", "{count} cards", view["stacks"][c]) for c in ("blue", "red"))
    # Translators: Each value is a number of cards, such as "3 cards".
    stacks = tr("The blue stack holds {blue}, and the red stack holds {red}.", blue=blue, red=red)
    why = (
        tr("The game ends when either is empty, which suits whoever leads."),
        _standing(view),
        tr("The coach picks a stack by playing on through sample deals."),
    )
    return stacks, joined(why)


def _standing(view: View) -> str:
    scores, seat = view["scores"], view["seat"]
    rivals = (score for other, score in enumerate(scores) if other not in (seat, *view["out"]))
    lead = scores[seat] - max(rivals)
    if lead > 0:
        return trn("You lead by {count} point.", "You lead by {count} points.", lead)
    if lead < 0:
        return trn(
            "You are {count} point behind the leader.",
            "You are {count} points behind the leader.",
            -lead,
        )
    return tr("You share the lead.")


def _argument_hints(window: View) -> tuple[str, str]:
    taking = window["takings"][window["argument"]["taking"]]
    wrong = wrongly_taken(window, taking, captures)
    count = trn("{count} card was wrongly taken.", "{count} cards were wrongly taken.", len(wrong))
    return count, reason(*pairing(window["played"], (wrong or taking["cards"])[0]))


def _response_hints(window: View, move: str) -> tuple[str, str, str]:
    played = window["played"]
    missed = captures(played, window["claimable"])
    wrong = {
        taking["dispute"]: wrongly_taken(window, taking, captures)
        for taking in window["takings"]
        if taking["disputable"]
    }
    mistakes = len(missed) + sum(map(len, wrong.values()))
    count = trn(
        "There is {count} mistake to catch.", "There are {count} mistakes to catch.", mistakes
    )
    if move == "pass":
        return count, tr("A claim or a dispute would be wrong here."), move
    if move.startswith("dispute"):
        # The page finds the taking by the move that the view gives for it.
        move = [dispute for dispute, cards in wrong.items() if cards][-1]
    return count, reason(*pairing(played, wrong.get(move, missed)[0])), move


def _play_hints(view: View, advised: str) -> tuple[str, str]:
    takes = {card: captures(card, view["table"]) for card in view["hand"]}
    count = trn(
        "{count} of your cards can capture something.",
        "{count} of your cards can capture something.",
        sum(bool(takes[card]) for card in view["hand"]),
    )
    return count, _why_to_play(advised, takes)


def _why_to_play(advised: str, takes: dict[str, Cards]) -> str:
    richest = max(takes, key=lambda card: len(takes[card]))
    most = len(takes[richest])
    if not most and len(takes) == 1:
        return tr("You have no capture, so place a card.")
    if not most:
        return tr(
            "You have no capture, so place the card that did best when the coach played on through "
            "sample deals."
        )
    if not takes[advised]:
        return trn(
            "{card} would take {count} card now, but keeping it and placing another card did "
            "better when the coach played on through sample deals.",
            "{card} would take {count} cards now, but keeping it and placing another card did "
            "better when the coach played on through sample deals.",
            most,
            card=quoted_title(richest),
        )
    fact = reason(*pairing(advised, takes[advised][0]))
    if len(takes[advised]) == most:
        return fact
    fewer = trn(
        "{card} would take {count} card now, but this smaller capture did better when the coach "
        "played on through sample deals.",
        "{card} would take {count} cards now, but this smaller capture did better when the coach "
        "played on through sample deals.",
        most,
        card=quoted_title(richest),
    )
    return joined([fact, fewer])
