from fractions import Fraction
from itertools import permutations, product
from math import factorial
from random import Random

import pytest

from fewest.sorts import COMPARISON_SORTS, SORTS, sort_by_asking


def questions(name, values):
    asked = []

    def less(i, j):
        asked.append((i, j))
        return values[i] < values[j]

    order = sort_by_asking(name, len(values), less)
    assert [values[i] for i in order] == sorted(values)
    return asked


def counts(name, n):
    return [len(questions(name, values)) for values in permutations(range(n))]


@pytest.mark.parametrize("name", SORTS)
def test_every_sort_agrees_with_sorted_on_all_short_lists_and_on_long_random_ones(name):
    random = Random(1)
    short = [keys for n in range(6) for keys in product(range(n), repeat=n)]
    long = [random.choices(range(random.choice((3, 50, 5000))), k=n) for n in range(6, 90, 3)]
    for keys in short + long:
        array = list(keys)
        SORTS[name](array)
        assert array == sorted(keys)


@pytest.mark.parametrize("name", COMPARISON_SORTS)
def test_a_comparison_sort_needs_only_answers_and_never_compares_an_item_with_itself(name):
    for values in permutations(range(5)):
        assert all(i != j for i, j in questions(name, values))


@pytest.mark.parametrize(
    ("n", "total", "worst"), [(3, 16, 3), (4, 112, 5), (5, 832, 7), (6, 6912, 10), (7, 62784, 13)]
)
def test_merge_insertion_has_its_published_total_and_worst_case(n, total, worst):
    asked = counts("merge-insertion", n)
    assert (sum(asked), max(asked)) == (total, worst)


def test_merge_insertion_sorts_twelve_items_within_thirty_questions():
    random = Random(2)
    samples = (random.sample(range(12), 12) for _ in range(500))
    assert max(len(questions("merge-insertion", values)) for values in samples) == 30


def test_mean_comparisons_match_the_textbook_formulas():
    n = 6
    harmonic = sum(Fraction(1, k) for k in range(1, n + 1))
    means = {
        "quick-sort": 2 * (n + 1) * harmonic - 4 * n,
        "tree-sort": 2 * (n + 1) * harmonic - 4 * n,
        "insertion-sort": Fraction(n * (n - 1), 4) + n - harmonic,
        "selection-sort": n * (n - 1) // 2,
    }
    assert {name: Fraction(sum(counts(name, n)), factorial(n)) for name in means} == means


@pytest.mark.parametrize("name", ["merge-sort", "binary-insertion-sort"])
def test_worst_cases_are_the_sorting_numbers(name):
    assert [max(counts(name, n)) for n in range(2, 7)] == [1, 3, 5, 8, 11]
