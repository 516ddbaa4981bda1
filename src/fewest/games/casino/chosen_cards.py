"""The option `cards`: a deck made of just the algorithms and criteria that a class has met.

Stored games and printed decks depend on it, so a choice that is accepted must stay accepted, and
keep its deck. The sums are exact for that reason.
"""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from itertools import cycle, islice
from math import ceil

from fewest.core.limits import MOVE_CHARACTERS
from fewest.core.messages import all_of, any_of, tr, trn
from fewest.core.options import Options
from fewest.core.refusals import Unreadable
from fewest.core.text import words
from fewest.games.casino.cards import ALGORITHMS, CARDS, DECKS, SPECIALS, Deck, card, holds
from fewest.games.casino.remarks import quoted_title
from fewest.games.casino.state import Cards, captures

STACK = 32
"""The cards of each colour. Four players need 28 for three full rounds."""
BEST_SHARE = Fraction(2, 5)
"""The share of pairings that hold in the named decks, which the copies are chosen to approach."""
FEWEST_TAKERS = 10
"""An algorithm that fewer red cards take piles up on the table, so it gets further copies first."""
HIGHEST_SHARE = Fraction(4, 5)
"""Above this share about nine captures in ten rightly take every card of the other colour."""
SUGGESTIONS = 3

_BEGINNER = DECKS["beginner"].blue + DECKS["beginner"].red
_FAMILIAR_FIRST = sorted(CARDS, key=lambda name: name not in _BEGINNER)


def read_cards(text: str) -> str:
    """The ids, once each and in the order of the card table. A lone comma is a choice of none."""
    if len(text) > MOVE_CHARACTERS:
        raise Unreadable(
            tr("A list of cards has at most {most} characters.", most=str(MOVE_CHARACTERS))
        )
    chosen = {card(word).id for word in words(text)}
    return ",".join(_among(CARDS, chosen)) or (text and ",")


def cards_in_words(cards: str) -> str:
    chosen = cards.split(",")
    blue, red = len(_among(ALGORITHMS, chosen)), len(_among(SPECIALS, chosen))
    # Translators: the values are "4 algorithms" and "3 criteria".
    return tr(
        "Chosen cards: {algorithms}, {criteria}",
        algorithms=trn("{count} algorithm", "{count} algorithms", blue),
        criteria=trn("{count} criterion", "{count} criteria", red),
    )


def deck_of(options: Options) -> Deck:
    """The deck of the chosen cards, or else the named one. A choice with no game is refused."""
    cards = options.get("cards")  # The views of an older server lack it.
    return _chosen_deck(str(cards)) if cards else DECKS[str(options["deck"])]


@lru_cache(256)
def _chosen_deck(cards: str) -> Deck:
    chosen = _among(CARDS, cards.split(","))
    if not _among(ALGORITHMS, chosen):
        raise Unreadable(tr("No algorithm is chosen. Add at least two, which differ."))
    if not _among(SPECIALS, chosen):
        raise Unreadable(tr("No criterion is chosen. Add at least two."))
    if len(_among(ALGORITHMS, chosen)) == 1:
        raise Unreadable(tr("One algorithm leaves nothing to tell apart. Add another."))
    if idle := _idle(chosen):
        raise Unreadable(_why_idle(idle, chosen))
    deck = _with_copies(chosen)
    if _share(deck) > HIGHEST_SHARE:
        raise Unreadable(_why_too_easy(chosen))
    return deck


def _among(names: Collection[str], chosen: Collection[str]) -> Cards:
    return tuple(name for name in names if name in chosen)


def _idle(chosen: Cards) -> Cards:
    """The cards that go with no other, and so could never capture or be captured."""
    return tuple(name for name in chosen if not captures(name, chosen))


def _with_copies(chosen: Cards) -> Deck:
    """The algorithms share their stack evenly. Each criterion starts with half an even share."""
    blue = Counter(islice(cycle(_among(ALGORITHMS, chosen)), STACK))
    takes = {special: captures(special, blue) for special in _among(SPECIALS, chosen)}
    reach = {special: sum(blue[name] for name in takes[special]) for special in takes}
    even = Fraction(STACK, len(takes))
    red, most = Counter(dict.fromkeys(takes, max(1, even // 2))), ceil(even * 3 / 2)
    for size in range(red.total() + 1, STACK + 1):
        takers = Counter(name for special in red.elements() for name in takes[special])
        neediest = min(blue, key=takers.__getitem__)
        if takers[neediest] < FEWEST_TAKERS:
            candidates = [special for special in red if neediest in takes[special]]
        else:
            candidates = [special for special in red if red[special] < most]
        # The next copy is the one that brings the stack so far nearest to the best share.
        wanted = int(BEST_SHARE * STACK * size) - sum(reach[one] * red[one] for one in red)
        red[min((abs(wanted - reach[one]), red[one], one) for one in candidates)[-1]] += 1
    return Deck(tuple(blue.elements()), tuple(red.elements()))


def _share(deck: Deck) -> Fraction:
    """The chance that a blue and a red card, drawn at random, go together."""
    blue, red = Counter(deck.blue), Counter(deck.red)
    holding = sum(blue[one] * red[other] for one in blue for other in red if holds(one, other))
    return Fraction(holding, STACK**2)


def _why_idle(idle: Cards, chosen: Cards) -> str:
    """Speaks of the first idle card, and of those that the same additions would help."""
    partners = captures(idle[0], _FAMILIAR_FIRST)
    ranked = sorted(partners, key=lambda name: (name not in _BEGINNER, len(_idle((*chosen, name)))))
    additions = ranked[:SUGGESTIONS]
    alike = [name for name in idle if len(captures(name, additions)) == len(additions)]
    return trn(
        "{cards} goes with none of the chosen cards, so it could never capture or be captured. "
        "Add {additions}, or leave it out.",
        "{cards} go with none of the chosen cards, so they could never capture or be captured. "
        "Add {additions}, or leave them out.",
        len(alike),
        cards=all_of(map(quoted_title, alike)),
        additions=any_of(map(quoted_title, additions)),
    )


def _makes_a_game(chosen: Cards) -> bool:
    return not _idle(chosen) and _share(_with_copies(chosen)) <= HIGHEST_SHARE


def _why_too_easy(chosen: Cards) -> str:
    cures = (name for name in _FAMILIAR_FIRST if _makes_a_game((*chosen, name)))
    if additions := list(islice(cures, SUGGESTIONS)):
        return tr(
            "Nearly all of these cards go together, so a player could take them without thinking. "
            "Add {additions}.",
            additions=any_of(map(quoted_title, additions)),
        )
    return tr(
        "Nearly all of these cards go together, so a player could take them without thinking. "
        "Add a different kind of algorithm, and a criterion that tells it from the others."
    )
