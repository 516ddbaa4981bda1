import linecache
from itertools import combinations
from random import Random

import pytest

from fewest.sorts import COMPARISON_SORTS, SORTS, sort_by_asking
from fewest.sorts.steps import watch

KEYS = Random(3).sample(range(40), 40)


def test_bubble_sort_makes_one_swap_for_each_pair_out_of_order():
    inversions = sum(a > b for a, b in combinations(KEYS, 2))
    assert watch(SORTS["bubble-sort"], KEYS).moves == 2 * inversions


def test_cycle_sort_moves_each_misplaced_item_once():
    misplaced = sum(key != place for place, key in enumerate(KEYS))
    assert watch(SORTS["cycle-sort"], KEYS).moves == misplaced


@pytest.mark.parametrize("name", COMPARISON_SORTS)
def test_the_counted_comparisons_are_the_questions_of_the_sorting_game(name):
    asked = []
    sort_by_asking(name, len(KEYS), lambda i, j: asked.append((i, j)) or KEYS[i] < KEYS[j])
    run = watch(SORTS[name], KEYS, script=True)
    assert [step.items for step in run.script if step.kind == "compare"] == asked
    assert (run.comparisons, run.looks) == (len(asked), 0)


@pytest.mark.parametrize("name", SORTS)
def test_replaying_the_reported_moves_sorts_the_keys(name):
    run = watch(SORTS[name], KEYS, script=True)
    places = {item: (0, item) for item in range(len(KEYS))}
    places |= {step.items[0]: step.to for step in run.script if step.kind == "move"}
    assert places == {item: (0, key) for item, key in enumerate(KEYS)}
    assert len(run.script) == run.steps == run.comparisons + run.looks + run.moves


def test_a_step_names_the_line_that_made_it():
    compare, move, _ = watch(SORTS["bubble-sort"], [2, 1], script=True).script
    lines = [linecache.getline(step.code.co_filename, step.line) for step in (compare, move)]
    assert [line.strip() for line in lines] == [
        "if a[i + 1] < a[i]:",
        "a[i], a[i + 1] = a[i + 1], a[i]",
    ]
