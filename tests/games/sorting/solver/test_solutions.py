from itertools import product
from math import factorial

import pytest

import fewest
from fewest.games.sorting.strategies import classics
from fewest.sorts import COMPARISON_SORTS

LEAST_WORST = dict(enumerate([3, 5, 7, 10, 13, 16, 19, 22, 26, 30, 34], 3))
LEAST_TOTAL = dict(enumerate([16, 112, 832, 6896, 62416, 620160, 6733312, 79268096], 3))
MERGE_INSERTION_TOTAL = dict(enumerate([16, 112, 832, 6912, 62784, 623232], 3))


@pytest.mark.parametrize("engine", ["plain", "compiled"])
@pytest.mark.parametrize("columns", LEAST_TOTAL)
def test_the_least_total_is_the_published_one(columns, engine):
    solution = fewest.solve("sorting", "optimal", columns=columns, engine=engine)
    assert (solution.total, solution.optimal) == (LEAST_TOTAL[columns], True)
    assert solution.worst == LEAST_WORST[columns]
    assert solution.secrets == sum(solution.histogram) == factorial(columns)


@pytest.mark.parametrize(
    ("columns", "engine"),
    # The proof for 13 columns is too long for every run: `benchmarks.sorting --large` checks it.
    [*((n, "compiled") for n in range(3, 13)), *((n, "plain") for n in (*range(3, 11), 12))],
)
def test_the_least_worst_case_is_the_published_one(columns, engine):
    solution = fewest.solve("sorting", "optimal-worst", columns=columns, engine=engine)
    assert (solution.worst, solution.optimal) == (LEAST_WORST[columns], True)
    assert solution.secrets == factorial(columns)


def test_twelve_columns_need_one_more_question_than_counting_says():
    assert factorial(12) < 2**29
    with pytest.raises(fewest.Untrue, match="within 29 questions; it takes at least 30"):
        fewest.solve("sorting", "optimal-worst", columns=12, max_guesses=29)


@pytest.mark.parametrize("columns", MERGE_INSERTION_TOTAL)
def test_merge_insertion_has_its_published_total(columns):
    solution = fewest.solve("sorting", "merge-insertion", columns=columns)
    assert solution.total == MERGE_INSERTION_TOTAL[columns]


@pytest.mark.parametrize("columns", range(3, 9))
def test_the_short_count_of_merge_insertion_equals_running_every_secret(columns):
    every = classics.lengths("merge-insertion", columns, lambda done: None)
    assert classics.merge_insertion_lengths(columns) == every


@pytest.mark.parametrize(
    ("strategy", "total", "worst"),
    [
        ("selection-sort", 120 * 10, 10),  # every pair, always
        ("insertion-sort", 926, 10),  # n!(n(n − 1)/4 + n − H(n))
        ("tree-sort", 888, 10),  # n!(2(n + 1)H(n) − 4n)
    ],
)
def test_classic_sorts_ask_what_the_textbook_formulas_say(strategy, total, worst):
    solution = fewest.solve("sorting", strategy)
    assert (solution.total, solution.worst, solution.optimal) == (total, worst, False)


@pytest.mark.parametrize(
    ("strategy", "columns", "engine"),
    [
        *((name, 5, "plain") for name in COMPARISON_SORTS),
        *product(["optimal", "optimal-worst"], [7], ["plain", "compiled"]),
    ],
)
def test_a_strategy_file_replays_to_the_figures_claimed(strategy, columns, engine, tmp_path):
    out = tmp_path / "s.json"
    solution = fewest.solve("sorting", strategy, columns=columns, engine=engine, out=out)
    replayed = fewest.verify(out)
    assert (replayed.total, replayed.worst) == (solution.total, solution.worst)
    assert solution.tree()["move"] == solution.first


def test_a_limit_that_can_be_met_costs_nothing():
    solution = fewest.solve("sorting", columns=7, max_guesses=13)
    assert (solution.total, solution.worst, solution.optimal) == (62416, 13, True)


def test_out_of_time_the_answer_is_merge_insertion_and_not_called_optimal():
    solution = fewest.solve("sorting", columns=8, seconds=1e-9)
    assert (solution.total, solution.lower_bound, solution.optimal) == (623232, 619904, False)
    assert "merge insertion" in solution.note


@pytest.mark.parametrize(
    ("asked", "refusal", "cause"),
    [
        ({"columns": 12}, fewest.Unreadable, "from 3 to 11, not 12"),
        ({"strategy": "optimal-worst", "columns": 14}, fewest.Unreadable, "from 3 to 13"),
        ({"strategy": "quick-sort", "columns": 11}, fewest.Unreadable, "from 3 to 10"),
        ({"columns": 11, "engine": "plain"}, fewest.Refusal, "at most 10 columns"),
        (
            {"strategy": "optimal-worst", "columns": 13, "engine": "plain"},
            fewest.Refusal,
            "most 12",
        ),
        ({"columns": 2}, fewest.Unreadable, "from 3 to"),
        ({"pegs": 4}, fewest.Unreadable, "no option 'pegs'"),
        ({"strategy": "quicksort"}, fewest.Unreadable, "did you mean quick-sort"),
        ({"strategy": "knuth"}, fewest.Unreadable, "choose optimal, optimal-worst"),
        ({"strategy": "counting-sort"}, fewest.Unreadable, "compare"),
        ({"scheduler": "somewhere"}, fewest.Unreadable, "takes no scheduler"),
        ({"strategy": "heap-sort", "seconds": 1e-9}, fewest.Unreadable, "allow more seconds"),
        ({"max_guesses": 6}, fewest.Untrue, "at least 7"),
        ({"strategy": "bubble-sort", "max_guesses": 7}, fewest.Untrue, "10 questions"),
    ],
)
def test_what_cannot_be_built_is_refused_with_the_cause(asked, refusal, cause):
    with pytest.raises(refusal, match=cause):
        fewest.solve("sorting", **asked)


def test_ten_columns_have_no_strategy_file(tmp_path):
    with pytest.raises(fewest.Unreadable, match="at most 9 columns"):
        fewest.solve("sorting", columns=10, out=tmp_path / "s.json")
    assert not list(tmp_path.iterdir())
