"""What the review of SortingCasino says about each decision."""

from fewest.core.messages import tr, trn
from fewest.games.casino.cards import CARDS, CRITERIA
from fewest.games.casino.state import Cards

_CASES = ("best", "average", "worst")


def quoted_title(card: str) -> str:
    """Several red cards share a title, so their names need the case as well."""
    title, caption = CARDS[card].title, CARDS[card].caption
    if card in CRITERIA and CRITERIA[card].asks in _CASES:
        # Translators: A card's name in a sentence, as in “O(n²), worst case”.
        return tr("“{title}, {caption}”", title=title, caption=caption)
    # Translators: A card's name in a sentence.
    return tr("“{title}”", title=title)


def mistake_remark(wording: str, played: str, card: str) -> str:
    named = {"played": quoted_title(played), "card": quoted_title(card)}
    return {
        "missed": tr("{played} could also have taken {card}.", **named),
        "missed-all": tr("{played} could have taken {card}.", **named),
        "wrong": tr("{played} does not take {card}.", **named),
        "unclaimed": tr("You could have claimed {card}, which {played} takes.", **named),
        "undisputed": tr("You could have disputed: {played} does not take {card}.", **named),
        "lost-dispute": tr("You disputed, but {played} does take {card}.", **named),
        "conceded": tr("You conceded, but you were right: {played} does take {card}.", **named),
        "withdrew": tr("You conceded, but you were right: {played} does not take {card}.", **named),
    }[wording]


def sound_remark(move: str, right: int, options: dict[str, Cards]) -> str:
    """For a move with no mistake in it."""
    verb, richest = move.split()[0], max(options, key=lambda card: len(options[card]))
    if verb == "concede":
        return tr("The other player was right, and you conceded.")
    if verb in ("claim", "dispute"):
        return tr("A good claim.") if verb == "claim" else tr("A good dispute.")
    if len(options[richest]) > len(options[move.split()[1]]):
        return trn(
            "No card was missed, though {card} would have taken {count}.",
            "No card was missed, though {card} would have taken {count}.",
            len(options[richest]),
            card=quoted_title(richest),
        )
    if right:
        return tr("No card in your hand could take more.")
    return tr("You had no capture, so you placed.")
