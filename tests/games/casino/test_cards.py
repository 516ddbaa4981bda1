import re
from itertools import product

import pytest

from fewest.core.refusals import Unreadable
from fewest.games.casino.cards import ALGORITHMS, CARDS, DECKS, SPECIALS, card, fact, holds, reason

# Stable, no second array, best, average, worst, extra space: from Sedgewick and Wayne, OpenDSA and
# Wikipedia.
PUBLISHED = {
    "bubble-sort cocktail-sort insertion-sort gnome-sort": (True, True, "n", "n²", "n²", "1"),
    "binary-insertion-sort": (True, True, "n log n", "n²", "n²", "1"),
    "selection-sort cycle-sort": (False, True, "n²", "n²", "n²", "1"),
    "merge-sort": (True, False, "n log n", "n log n", "n log n", "n"),
    "natural-merge-sort": (True, False, "n", "n log n", "n log n", "n"),
    "quick-sort": (False, True, "n log n", "n log n", "n²", "log n"),
    "heap-sort": (False, True, "n log n", "n log n", "n log n", "1"),
    "intro-sort radix-exchange-sort": (False, True, "n log n", "n log n", "n log n", "log n"),
    "tree-sort": (True, False, "n log n", "n log n", "n²", "n"),
    "counting-sort lsd-radix-sort": (True, False, "n", "n", "n", "n"),
}


def test_every_algorithm_has_its_published_properties():
    costs = ("best", "average", "worst", "space")
    assert {
        name: (holds(name, "stable"), holds(name, "in-place"), *(fact(name, c) for c in costs))
        for name in ALGORITHMS
    } == {name: row for names, row in PUBLISHED.items() for name in names.split()}


def test_o_is_an_upper_bound_omega_a_lower_one_and_theta_tight():
    assert holds("merge-sort", "worst-o-n2")
    assert not holds("merge-sort", "worst-theta-n2")
    assert holds("bubble-sort", "worst-omega-nlogn")
    assert not holds("counting-sort", "worst-omega-nlogn")


def test_quick_sort_is_in_place_but_not_in_constant_space_and_the_reason_says_books_differ():
    assert holds("quick-sort", "in-place")
    assert not holds("quick-sort", "constant-space")
    assert "Some books" in reason("quick-sort", "in-place")


def test_a_reason_gives_the_true_growth_the_claim_and_the_cause():
    assert reason("quick-sort", "worst-o-nlogn") == (
        "Quick sort takes Θ(n²) steps at worst, more than O(n log n) allows: "
        "on sorted input each pivot splits off only itself."
    )


def test_every_pairing_has_a_one_line_reason_that_names_its_algorithm():
    for algorithm, special in product(ALGORITHMS, SPECIALS):
        line = reason(algorithm, special)
        assert line.startswith(CARDS[algorithm].title)
        assert re.fullmatch(r".{40,240}\.", line)


def test_ids_are_plain_and_faces_are_short_and_distinct():
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) for name in CARDS)
    assert all(len(each.title) <= 16 and len(each.caption) <= 22 for each in CARDS.values())
    assert len({(each.title, each.caption) for each in CARDS.values()}) == len(CARDS)


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_four_players_get_three_full_rounds_and_every_card_can_capture(deck):
    assert min(len(deck.blue), len(deck.red)) > 11 + 2 * 8
    assert all(any(holds(blue, red) for red in deck.red) for blue in deck.blue)
    assert all(any(holds(blue, red) for blue in deck.blue) for red in deck.red)


def test_the_standard_deck_has_every_card_and_the_beginner_deck_six_algorithms():
    assert set(DECKS["standard"].blue + DECKS["standard"].red) == set(CARDS)
    assert min(len(ALGORITHMS), len(SPECIALS)) >= 16
    assert set(DECKS["beginner"].blue) == {
        f"{name}-sort" for name in ("bubble", "insertion", "selection", "merge", "quick", "heap")
    }


def test_a_card_is_found_in_any_letter_case():
    assert card(" Quick-Sort ") is CARDS["quick-sort"]


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [("quicksort", "quick-sort"), ("heap", "heap-sort"), ("inplace", "in-place")],
)
def test_an_unknown_card_suggests_the_nearest_id(typed, nearest):
    with pytest.raises(Unreadable, match=f"did you mean {nearest}"):
        card(typed)
