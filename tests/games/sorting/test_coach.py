from itertools import permutations
from random import Random

import pytest

import fewest
from fewest.games.sorting.answers import known_order
from fewest.games.sorting.plain import search as plain_search
from fewest.games.sorting.rules import OrderBoard
from tests.games.sorting.naive import Naive

EXAMPLE = ["AB=A", "AC=C", "CD=C", "CE=C", "ED=D", "AD=D", "BE=E", "AE=E"]


def hint(turns="", **options):
    return fewest.hint("sorting", turns.split(), **options)


def test_at_the_start_every_question_is_as_good():
    advice = hint()
    assert (advice.left, advice.expected, advice.guaranteed) == (120, 832 / 120, 7)
    assert (advice.move, len(advice.best), advice.exact) == ("AB", 10, True)


def test_the_example_game_loses_regains_and_loses_the_guarantee_of_seven():
    advice = [fewest.hint("sorting", EXAMPLE[:n], goal="worst") for n in range(9)]
    assert [a.left for a in advice] == [120, 60, 20, 15, 12, 6, 3, 2, 1]
    assert [asked + a.guaranteed for asked, a in enumerate(advice)] == [7, 7, 7, 7, 8, 8, 8, 8, 8]
    assert advice[1].best == ("CD", "CE", "DE")
    assert advice[3].best == ("AE",)
    assert advice[8].move == "10432"


def test_the_two_goals_can_have_no_best_question_in_common():
    turns = "A>D B>E B>F C>E D>F F>G H>B H>C"
    by_mean, by_worst = (hint(turns, columns=8, goal=goal) for goal in ("expected", "worst"))
    assert (by_mean.best, by_worst.best) == (("CD",), ("AH",))
    assert (by_mean.expected, by_mean.guaranteed) == (by_worst.expected, by_worst.guaranteed)
    assert "give up the guarantee of 7" in by_mean.note
    naive = Naive(known_order(8, [OrderBoard(8).read_turn(t) for t in turns.split()]).secrets())
    assert naive.costs_asking(naive.everything, "CD") == (577, 8)
    total, worst = naive.costs_asking(naive.everything, "AH")
    assert (total > 577, worst) == (True, 7)


def test_repeated_and_needless_questions_change_nothing():
    assert hint("A>B B>C AB=A C<A") == hint("A>B B>C")


def test_ten_columns_are_exact_given_time():
    advice = hint(columns=10, seconds=600)
    assert (advice.expected, advice.guaranteed) == (79268096 / 3628800, 22)
    assert (len(advice.best), advice.exact) == (45, True)


@pytest.mark.parametrize("engine", ["plain", "compiled"])
def test_without_time_the_advice_is_heuristic_and_its_figures_are_bounds(engine):
    plain_search.shared_searcher.cache_clear()
    hasty = hint("A>B C>D", columns=9, seconds=1e-9, engine=engine)
    exact = hint("A>B C>D", columns=9, seconds=600)
    assert not hasty.exact
    assert "no time" in hasty.note
    assert hasty.left == exact.left == 90720
    assert "AC" in hasty.best
    assert hasty.expected <= exact.expected <= hasty.expected + hasty.margin
    assert exact.margin == 0 < hasty.margin
    assert hasty.guaranteed >= exact.guaranteed


@pytest.mark.parametrize("engine", ["auto", "plain", "compiled"])
def test_eight_columns_are_exact_however_short_the_time(engine):
    assert hint("A>B C>D A>C", columns=8, seconds=1e-9, engine=engine).exact


@pytest.mark.parametrize(
    ("turns", "left"), [("A>B 10432=right", 1), ("A>B 10432=wrong", 59), ("A>B 01234=wrong", 60)]
)
def test_a_statement_ends_the_game(turns, left):
    advice = hint(turns)
    assert (advice.left, advice.move, advice.best) == (left, None, ())


def test_no_turn_follows_a_statement():
    with pytest.raises(fewest.Illegal, match="ended at turn 1"):
        hint("10432=wrong A>B")


@pytest.mark.parametrize(
    ("turns", "message", "suspects"),
    [
        ("A>B B>C C>A", "Turns 1, 2 and 3 .* A>B, B>C and C>A", [(1, "B"), (2, "C"), (3, "A")]),
        ("A>B D>E B>A", "Turns 1 and 3 ", [(1, "B"), (3, "A")]),
        ("A>B A>B B>A", "Turns 1 and 3 ", [(3, "A")]),
        ("A>B B>A D>E E>D", "Turns 1 and 2 ", []),
        ("A>B 01234=right", "A>B and the values 01234", [(1, "B"), (2, "wrong")]),
    ],
)
def test_contradictory_answers_name_the_turns_that_clash(turns, message, suspects):
    with pytest.raises(fewest.Contradiction, match=message) as raised:
        hint(turns)
    assert [(s.turn, *s.answers) for s in raised.value.suspects] == suspects


def test_the_only_order_left_cannot_be_wrong():
    with pytest.raises(fewest.Contradiction, match=r"Turns 1, 2 and 3 .* other than 210"):
        hint("A>B B>C 210=wrong", columns=3)


@pytest.mark.parametrize("seed", range(40))
def test_random_answers_are_judged_as_by_trying_every_secret(seed):
    random, board = Random(seed), OrderBoard(5)
    questions = random.choices(["".join(pair) for pair in permutations("ABCDE", 2)], k=6)
    turns = [(question, random.choice(question)) for question in questions]
    lies = [
        [n for n, (question, answer) in enumerate(turns, 1) if board.answer(s, question) != answer]
        for s in board.secrets()
    ]
    text = " ".join(map("=".join, turns))
    if [] in lies:
        assert hint(text).left == lies.count([])
    else:
        with pytest.raises(fewest.Contradiction) as raised:
            hint(text)
        assert {s.turn for s in raised.value.suspects} == {n[0] for n in lies if len(n) == 1}
