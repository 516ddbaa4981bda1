"""The referee's API and reference page, and the data that the board needs besides its table."""

from itertools import groupby
from typing import Any

from fewest.core.messages import tr, trc
from fewest.games.casino import cards, referee
from fewest.games.casino.referee.film import film, read_algorithm, read_keys
from fewest.games.casino.review import CONCEPTS
from fewest.games.casino.rules import CASINO
from fewest.games.manifest import Route

_TOPICS = {
    "stable": trc("equal keys", "Ties"),
    "space": tr("Memory"),
    "recursive": tr("Method"),
    "method": tr("Method"),
    "best": tr("Best case"),
    "average": tr("Average case"),
    "worst": tr("Worst case"),
}


def get_facts(algorithm: str | None = None, card: str | None = None) -> dict[str, Any]:
    """The same answer as `fewest facts --json`."""
    return referee.facts(algorithm, card)


def get_film(algorithm: str, keys: str) -> dict[str, Any]:
    """Each step that the algorithm takes to sort the keys, such as `3,1,2`."""
    return film(read_algorithm(algorithm), read_keys(keys))


def get_cards() -> dict[str, cards.Card]:
    return dict(cards.CARDS)


def get_concepts() -> dict[str, str]:
    return CONCEPTS


def reference(deck: str = "standard") -> dict[str, Any]:
    """What the reference page shows: every algorithm of the deck against every criterion."""
    deck = str(CASINO.settle({"deck": deck})["deck"])
    dealt = cards.DECKS[deck]
    specials = [cards.CARDS[name] for name in cards.SPECIALS if name in dealt.red]
    by_topic = groupby(specials, lambda special: _TOPICS[cards.CRITERIA[special.id].asks])
    return {
        "deck": deck,
        "decks": cards.DECKS,
        "algorithms": [cards.CARDS[name] for name in cards.ALGORITHMS if name in dealt.blue],
        "topics": [(topic, list(group)) for topic, group in by_topic],
        "holds": cards.holds,
        "fact": cards.fact,
    }


DATA_FILES = {
    "cards.json": {card.id: vars(card) | {"name": card.name} for card in cards.CARDS.values()},
    "concepts.json": get_concepts(),
}

ROUTES = (
    Route("/api/casino/facts", get_facts),
    Route("/api/casino/film", get_film),
    Route("/casino/cards.json", get_cards),
    Route("/casino/concepts.json", get_concepts),
    Route("/reference", reference, "reference.html"),
)
