import pytest

from fewest.games.casino.referee.film import LIFTED, film
from fewest.sorts import SORTS
from fewest.sorts.steps import watch

KEYS = [31, 4, 15, 92, 4, 0, 65, 31, 8]


@pytest.mark.parametrize("algorithm", SORTS)
def test_a_film_keeps_items_apart_ends_sorted_and_counts_what_the_run_did(algorithm):
    reel, run = film(algorithm, KEYS), watch(SORTS[algorithm], KEYS)
    for frame in reel["frames"]:
        assert len({tuple(place) for place in frame["places"]}) == len(KEYS)
    last = reel["frames"][-1]
    assert [last["places"][item] for item in run.order] == [[0, i] for i in range(len(KEYS))]
    counted = (last["comparisons"], last["looks"], last["moves"])
    assert counted == (run.comparisons, run.looks, run.moves)
    compares = [frame for frame in reel["frames"] if frame["kind"] == "compare"]
    assert all(" < " in reel["code"][frame["line"]] for frame in compares)


def test_a_film_tells_its_story_in_words():
    assert [frame["say"] for frame in film("selection-sort", [2, 2, 1])["frames"]] == [
        "Start with 2a 2b 1.",
        "Compare 2b with 2a.",
        "Compare 1 with 2a.",
        "Swap 1 and 2a.",
        "Compare 2a with 2b.",
        "Sorted: 1 2b 2a.",
    ]


def test_insertion_sort_lifts_an_item_while_others_shift():
    places = [frame["places"] for frame in film("insertion-sort", [2, 1])["frames"]]
    assert places[2:4] == [[[0, 1], [LIFTED, 1]], [[0, 1], [0, 0]]]


def test_a_radix_sort_says_which_digit_it_looks_at():
    decimal = {frame["say"] for frame in film("lsd-radix-sort", [42, 7])["frames"]}
    binary = {frame["say"] for frame in film("radix-exchange-sort", [5, 2])["frames"]}
    assert {"The ones digit of 42 is 2.", "The tens digit of 7 is 0."} <= decimal
    assert {"Bit 2 of 5 (101) is 1.", "Bit 2 of 2 (010) is 0."} <= binary
