from itertools import product

import pytest

from fewest.games.casino.cards import ALGORITHMS, CRITERIA, GROWTHS, fact
from fewest.games.casino.referee import trials
from fewest.games.casino.referee.growth import CURVES, SIZES, nearest_growth
from fewest.games.casino.referee.inputs import SHAPES, with_ties
from fewest.sorts import COMPARISON_SORTS, SORTS, sort_by_asking

pytestmark = pytest.mark.slow

QUESTIONS = sorted({criterion.asks for criterion in CRITERIA.values()})


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_cell_of_the_card_table_is_what_running_the_code_shows(algorithm):
    stated = {asks: fact(algorithm, asks) for asks in QUESTIONS}
    assert stated == {asks: trials.observed(algorithm, asks) for asks in QUESTIONS}


def test_lower_order_terms_and_constants_do_not_change_the_name_of_a_growth():
    assert tuple(CURVES) == GROWTHS
    for slower, growth in zip(("1", *GROWTHS), GROWTHS, strict=False):
        values = [7 * CURVES[growth](n) + 3 * CURVES[slower](n) for n in SIZES]
        assert nearest_growth(values) == growth


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_an_order_of_distinct_keys(shape):
    assert all(sorted(SHAPES[shape](n)) == list(range(1, n + 1)) for n in (1, 2, 12, 96))


def test_the_patterns_with_ties_are_all_weak_orders_but_the_strict_ones():
    ordered_bell, factorials = 3 + 13 + 75 + 541, 2 + 6 + 24 + 120
    assert len(set(with_ties(5))) == ordered_bell - factorials


class Tagged(int):
    """A key whose identity tells it from an equal one."""


def keeps_ties_in_order(algorithm, keys):
    items = [Tagged(key) for key in keys]
    expected = sorted(items)
    SORTS[algorithm](items)
    return all(a is b for a, b in zip(items, expected, strict=True))


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if not fact(name, "stable")])
def test_the_counterexample_to_stability_is_real_and_none_is_shorter(algorithm):
    keys = trials.reordering(algorithm).keys
    assert not keeps_ties_in_order(algorithm, keys)
    shorter = (keys for n in range(len(keys)) for keys in product(range(8), repeat=n))
    assert all(keeps_ties_in_order(algorithm, keys) for keys in shorter)


def comparisons_against_an_adversary(algorithm, n):
    """McIlroy's adversary fixes each key as late as it can, and makes every likely pivot small."""
    keys, fixed, suspect, asked = [n] * n, 0, 0, 0

    def less(i, j):
        nonlocal fixed, suspect, asked
        asked += 1
        if keys[i] == keys[j] == n:
            keys[i if i == suspect else j] = fixed
            fixed += 1
        suspect = i if keys[i] == n else j if keys[j] == n else suspect
        return keys[i] < keys[j]

    sort_by_asking(algorithm, n, less)
    return asked


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name in COMPARISON_SORTS])
def test_an_adversary_finds_no_input_dearer_than_the_referees_worst(algorithm):
    worst = trials.steps(algorithm, "worst").values[SIZES.index(128)]
    assert comparisons_against_an_adversary(algorithm, 128) <= 1.05 * worst
