"""SortingCasino in words."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from fewest.agents.replies import Mention
from fewest.core.game import View
from fewest.core.options import Options
from fewest.games.casino.cards import CARDS
from fewest.games.casino.chosen_cards import deck_of
from fewest.games.casino.state import SWEEP_POINTS
from fewest.games.casino.turns import HAND_SIZE

_CARD = "|".join(card.replace("-", "[-_ ]") for card in sorted(CARDS, key=len, reverse=True))
_NAMING = re.compile(
    rf"\b(?:play (?P<played>{_CARD})(?:,| and| to)+ )?(?P<verb>capture|place|claim|dispute)\b"
    rf"(?P<cards>(?:[ ,:]+(?:and |the )*(?:{_CARD})(?![\w-]))*)"
    rf"(?: (?:with|using) (?:my )?(?P<using>{_CARD}))?"
    r"(?=[ ,]+(?:and )?(?P<next>\w[\w-]*)|)",
    re.I,
)
_PLAIN = re.compile(r"\bpass\b|\bdraw (?:an? |from |the )*(blue|red)\b", re.I)


def rules(options: Options) -> str:
    deck = deck_of(options)
    blue, red = (
        "\n".join(
            f"- {card} (x{ids.count(card)}): {CARDS[card].text}" for card in dict.fromkeys(ids)
        )
        for ids in (deck.blue, deck.red)
    )
    return (
        f"You are player 0 of {options['players']} in SortingCasino. Blue cards are sorting "
        "algorithms, and red cards are criteria. A blue and a red card go together if the "
        "algorithm meets the criterion.\n"
        "On your turn, play one card from your hand:\n"
        "- capture CARD CARD...: the card that you play, then the cards of the other colour that "
        "it takes from the table. They all join your pile. Emptying the table is a sweep.\n"
        "- place CARD: the card goes on the table.\n"
        "After each play the others respond, until all pass:\n"
        "- claim CARD...: take cards that the played card could have taken but left.\n"
        "- dispute, or dispute CARD: challenge the latest capture or claim, or the one that took "
        "that card. Cards wrongly taken return to the table, and void a sweep. Whoever was wrong "
        "gives the other a card from their pile. A wrong taking that nobody disputes stands.\n"
        "- pass\n"
        f"When all hands are empty, each player draws {HAND_SIZE} cards, one a move: draw blue, or "
        "draw red. The game ends as soon as either stack is empty.\n"
        f"A card in your pile scores 1, and a sweep {SWEEP_POINTS}. The top score earns a reward "
        "of 1 and any other -1; if all are level, it is 0.\n"
        "Name cards by id, and repeat an id to take several copies.\n\n"
        f"Blue cards:\n{blue}\n\nRed cards:\n{red}"
    )


def position(view: View) -> str:
    lines = [*_recent_moves(view), f"Table: {_listed(view['table'])}."]
    for seat, (backs, pile) in enumerate(zip(view["backs"], view["piles"], strict=True)):
        hand = _listed(view["hand"] if seat == view["seat"] else backs)
        score = view["scores"][seat]
        lines.append(f"{_who(view, seat)}: score {score}; hand: {hand}; pile: {_listed(pile)}.")
    lines.append(f"Stacks: {view['stacks']['blue']} blue, {view['stacks']['red']} red.")
    lines += [f"{card} takes: {_listed(takes)}." for card, takes in view.get("valid", {}).items()]
    return "\n".join([*lines, *_task(view)])


def _who(view: View, seat: int) -> str:
    return f"Player {seat} (you)" if seat == view["seat"] else f"Player {seat}"


def _listed(cards: Sequence[str]) -> str:
    return ", ".join(cards) or "nothing"


def _recent_moves(view: View) -> Iterator[str]:
    """Describe the seat's last move and all later ones. The log's first entry is the deal."""
    log = view["log"]
    last = max((at for at, event in enumerate(log) if event["seat"] == view["seat"]), default=1)
    for event in log[last:]:
        yield f"{_who(view, event['seat'])}: {event['move']}" + " (a sweep)" * ("sweep" in event)
        if verdict := event.get("verdict"):
            yield (
                f"  The dispute {'is upheld' if verdict['upheld'] else 'fails'}. Returned: "
                f"{_listed(verdict['returned'])}. Paid: {verdict['paid'] or 'nothing'}."
            )
            yield from (f"  {reason['why']}" for reason in verdict["reasons"])


def _task(view: View) -> Iterator[str]:
    if window := view["window"]:
        yield f"{_who(view, view['turn'])} played {window['played']}. Claim, dispute or pass."
        yield f"Open to a claim, rightly or not: {_listed(window['claimable'])}."
        for taking in window["takings"]:
            if taking["disputable"]:
                whose = f"player {taking['seat']}'s {taking['kind']}"
                yield f"Open to a dispute: {whose} of {_listed(taking['cards'])}."
    elif view["phase"] == "draw":
        yield f"Draw blue or draw red; {view['draws_left']} to go."
    else:
        yield "The game is over." if view["phase"] == "over" else "Capture or place."


def mentions(text: str, view: View) -> Iterator[Mention]:
    for plain in _PLAIN.finditer(text):
        yield Mention(*plain.span(), f"draw {plain[1]}" if plain[1] else "pass")
    for found in _NAMING.finditer(text):
        named = [found["played"] or found["using"], *re.findall(_CARD, found["cards"], re.I)]
        cards = [re.sub("[_ ]", "-", card) for card in named if card]
        # A misspelt id must reach the rules, or the move would be played without that card.
        if get_close_matches((found["next"] or "").lower(), CARDS, cutoff=0.75):
            cards.append(found["next"])
        if cards or found["verb"].lower() == "dispute":
            yield Mention(*found.span(), " ".join([found["verb"], *cards]))
