"""All that the cards and the referee can say can be translated."""

from itertools import product

import pytest

from fewest.core.messages import translated
from fewest.games.casino import cards
from fewest.games.casino.referee import facts
from fewest.games.casino.referee.film import film
from tests.support.pseudo_language import english_in


def test_every_card_and_ruling(pseudo_language):
    texts = [cards.reason(*pair) for pair in product(cards.ALGORITHMS, cards.SPECIALS)]
    for card in cards.CARDS.values():
        texts += [card.name, card.title, card.caption, card.text]
    assert english_in(" ".join(translated(texts, pseudo_language))) == []


def test_every_kind_of_step(pseudo_language):
    frames = [frame for name in cards.ALGORITHMS for frame in film(name, (21, 3, 12))["frames"]]
    assert len({frame["kind"] for frame in frames}) == 8
    assert english_in(" ".join(translated(one["say"], pseudo_language) for one in frames)) == []


@pytest.mark.slow
@pytest.mark.parametrize("algorithm", ["quick-sort", "insertion-sort"])
def test_every_kind_of_evidence(algorithm, pseudo_language):
    for shown in translated(facts(algorithm), pseudo_language)["evidence"].values():
        assert english_in(f"{shown['summary']} {shown['caveat']}") == []
