from collections import Counter
from itertools import pairwise

import pytest
from pypdfium2 import raw

from fewest.games.casino.cards import CARDS, DECKS, holds
from fewest.games.casino.paper.card_faces import HEIGHT, KINDS, WIDTH
from fewest.paper.pdf import PAPERS
from tests.paper.pdf.pages import MM, grey, lines_of, pages_titled, printed, text_of

NAMED = {(card.title, card.caption): card.id for card in CARDS.values()}


def middle(bounds):
    return (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2


def cards_on(page):
    """The bounds of each card, found from the word at its head."""
    heads = [middle(bounds) for text, bounds in lines_of(page) if text in KINDS.values()]
    half, above = WIDTH * MM / 2, 5.45 * MM
    return [(x - half, y + above - HEIGHT * MM, x + half, y + above) for x, y in heads]


@pytest.mark.parametrize("deck", DECKS)
def test_the_referees_table_says_what_the_cards_say(deck):
    (page,) = pages_titled(printed("casino", deck=deck), "referee’s table")
    lines = lines_of(page)
    labels = {
        NAMED[title, caption]: middle(bounds)
        for (title, bounds), (caption, _) in pairwise(lines)
        if (title, caption) in NAMED
    }
    blue, red = set(DECKS[deck].blue), set(DECKS[deck].red)
    assert set(labels) == blue | red

    def nearest(names, axis, bounds):
        return min(names, key=lambda name: abs(labels[name][axis] - middle(bounds)[axis]))

    verdicts = {
        (nearest(blue, 0, bounds), nearest(red, 1, bounds)): text == "yes"
        for text, bounds in lines
        if text in ("yes", "–")
    }
    assert verdicts == {(one, other): holds(one, other) for one in blue for other in red}


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("colour", KINDS)
def test_every_copy_of_every_card_is_printed_with_its_whole_wording(deck, colour):
    pages = pages_titled(printed("casino", deck=deck), f"{colour.capitalize()} cards")
    stack = [CARDS[name] for name in getattr(DECKS[deck], colour)]
    assert Counter(
        text_of(page, *bounds) for page in pages for bounds in cards_on(page)
    ) == Counter(f"{KINDS[colour]} {card.title} {card.caption} {card.text}" for card in stack)


@pytest.mark.parametrize("paper", PAPERS)
def test_printed_on_both_sides_each_back_lies_behind_a_card_of_its_colour(paper):
    document = printed("casino", paper, deck="beginner", players=4)
    assert "Print pages 5 to 16 on both sides" in text_of(document[0])
    assert len(document) == 16
    for number in range(4, 16, 2):
        front, rear = document[number], document[number + 1]
        backs = [middle(o.get_bounds()) for o in rear.get_objects([raw.FPDF_PAGEOBJ_FORM], 1)]
        turned = [(front.get_width() - x, y) for x, y in map(middle, cards_on(front))]
        assert backs == [pytest.approx(place, abs=1) for place in turned]
        assert text_of(rear).count("BLUE" if "ALGORITHM" in text_of(front) else "RED") == len(backs)


def test_a_cut_mark_points_at_each_edge_of_a_card():
    page = pages_titled(printed("casino"), "Blue cards")[0]
    picture, cards = grey(page, 4), cards_on(page)
    above, before = max(c[3] for c in cards) + 2.5 * MM, min(c[0] for c in cards) - 2.5 * MM
    spots = [(c[side], above) for c in cards for side in (0, 2)]
    spots += [(before, c[side]) for c in cards for side in (1, 3)]
    for x, y in ((4 * x, 4 * (page.get_height() - y)) for x, y in spots):
        assert picture.crop((x - 3, y - 3, x + 3, y + 3)).getextrema()[0] < 100
