import json

import pytest

from fewest.core.refusals import Unreadable
from fewest.games.casino import cards
from fewest.games.casino.referee import facts


@pytest.mark.parametrize("algorithm", cards.ALGORITHMS)
@pytest.mark.slow
def test_the_evidence_supports_exactly_the_cards_that_hold(algorithm):
    answer = json.loads(json.dumps(facts(algorithm)))
    supported = [card for card, shown in answer["evidence"].items() if shown["supports"]]
    assert supported == answer["holds"] == facts()["holds"][algorithm]
    assert all(("film" in shown) != ("plot" in shown) for shown in answer["evidence"].values())


def test_the_evidence_does_not_follow_a_wrong_cell(monkeypatch):
    monkeypatch.setitem(cards._DATA["algorithms"]["heap-sort"], "stable", [True, "flipped"])
    ruling = facts("heap-sort", "stable")
    assert ruling["holds"]
    assert not ruling["evidence"]["supports"]


def test_instability_is_shown_on_a_smallest_input():
    evidence = facts("selection-sort", "stable")["evidence"]
    assert evidence["film"]["keys"] == [2, 2, 1]
    assert evidence["summary"].startswith("2a 2b 1 comes out as 1 2b 2a")


def test_a_broken_bound_is_shown_as_counted_steps_leaving_the_claimed_curve():
    evidence = facts("quick-sort", "worst-o-nlogn")["evidence"]
    plot = evidence["plot"]
    assert plot["input"] == "sorted"
    assert plot["values"] == [n * (n - 1) // 2 for n in plot["sizes"]]
    assert plot["claim"]["values"][0] == plot["values"][0]
    assert plot["claim"]["values"][-1] < plot["values"][-1] / 8
    assert "do not prove" in evidence["caveat"]


def test_in_place_is_shown_as_extra_memory_against_n():
    plot = facts("merge-sort", "in-place")["evidence"]["plot"]
    assert all(extra > n for n, extra in zip(plot["sizes"], plot["values"], strict=True))


def test_cards_may_come_in_either_order_and_any_letter_case():
    assert facts("Stable", "MERGE-SORT") == facts("merge-sort", "stable")
    assert facts("compares-digits")["holds"] == ["lsd-radix-sort", "radix-exchange-sort"]


@pytest.mark.parametrize(
    ("named", "message"),
    [
        (("quicksort", "stable"), "did you mean quick-sort"),
        (("heap-sort", "merge-sort"), "both algorithms"),
        (("stable", "in-place"), "both special cards"),
        (("",), "no card"),
    ],
)
def test_a_question_that_is_not_about_a_pairing_is_refused(named, message):
    with pytest.raises(Unreadable, match=message):
        facts(*named)
