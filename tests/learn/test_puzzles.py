"""Each puzzle has one answer, by brute force, and keeps it to itself until the end."""

import json
from dataclasses import asdict
from datetime import date, timedelta
from itertools import combinations, permutations
from random import Random
from statistics import fmean

import pytest

from fewest import games
from fewest.core.board import Turn
from fewest.core.refusals import Illegal, Unreadable
from fewest.games.casino.referee import facts
from fewest.games.course import course
from fewest.games.mastermind.puzzles import deductions
from fewest.learn import puzzles
from fewest.learn.puzzle_kind import GRADES
from fewest.learn.puzzles import Attempt, Puzzle
from tests.games.mastermind import naive
from tests.games.sorting.naive import Naive

every_grade = pytest.mark.parametrize("grade", GRADES)

KINDS = course().kinds


def generated(kind, grade, count):
    return [KINDS[kind].generate(grade, Random(seed)) for seed in range(count)]


def orders_left(position):
    board = games.game("sorting").board({"columns": position["columns"]})
    return naive.fitting(board, position["turns"])


@every_grade
@pytest.mark.slow
def test_one_code_fits_and_every_row_is_needed(grade):
    board = naive.board_of(4, 6)
    for position, answer in generated("code", grade, 4):
        rows = position["turns"]
        assert list(naive.fitting(board, rows)) == [answer]
        assert answer not in [guess for guess, _ in rows]
        assert all(
            len(naive.fitting(board, some)) > 1 for some in combinations(rows, len(rows) - 1)
        )
        assert (
            KINDS["code"].walkthrough(position, answer).lines[-1].endswith(f"[{answer}] is left.")
        )


def test_only_harder_codes_need_rows_weighed_together():
    def together(grade):
        walks = (KINDS["code"].walkthrough(*puzzle).lines for puzzle in generated("code", grade, 4))
        return fmean(sum("together" in line for line in lines) for lines in walks)

    assert together("easy") == 0 < together("medium") < together("hard")


@pytest.mark.slow
def test_a_walkthrough_leaves_out_no_step():
    for position, answer in generated("code", "medium", 40):
        lines = KINDS["code"].walkthrough(position, answer).lines
        steps = deductions(tuple(Turn(*turn) for turn in position["turns"]))
        assert len(lines) == len(list(steps))
        assert sum("together" in line for line in lines) == 1
        assert not any(line.endswith(": .") for line in lines)


@every_grade
def test_one_question_keeps_the_guarantee(grade):
    for position, answer in generated("question", grade, 10):
        orders, most = Naive(orders_left(position)), 10 if grade == "hard" else 7
        left, spare = orders.everything, most - len(position["turns"])
        splitting = [
            question for question, side in orders.first_bigger.items() if 0 != side != left
        ]
        assert [q for q in splitting if orders.costs_asking(left, q)[1] <= spare] == [answer]
        assert orders.costs(left)[1] == spare
        assert len(splitting) >= 3
        assert f"within {most} " in KINDS["question"].task(position)


def test_an_easy_question_leaves_fewer_orders_than_any_other():
    easy, medium, hard = (
        [len(orders_left(position)) for position, _ in generated("question", grade, 10)]
        for grade in GRADES
    )
    assert max(easy) < min(medium + hard)


@every_grade
def test_one_card_sweeps(grade):
    pairs = {frozenset((blue, red)) for blue, reds in facts()["holds"].items() for red in reds}
    for position, answer in generated("sweep", grade, 20):
        hand, table = position["hand"], position["table"]
        left = {card: sum(frozenset((card, t)) not in pairs for t in table) for card in hand}
        assert [card for card in hand if not left[card]] == [answer]
        assert grade != "hard" or sorted(left.values()) == [0, 1, 1, 1]


def code_puzzle():
    return Puzzle("2031-03-04", "code", "medium", *generated("code", "medium", 1)[0])


def test_an_open_puzzle_shows_nothing_that_depends_on_its_answer():
    for kind in KINDS:
        position, answer = generated(kind, "medium", 1)[0]
        shown, other = (
            puzzles.scene_of(KINDS[kind], Puzzle("1", kind, "medium", position, stored), Attempt())
            for stored in (answer, "")
        )
        assert shown == other
        assert shown[0].view.get("secret") is None
    puzzle = code_puzzle()
    scene, walkthrough = puzzles.scene_of(
        KINDS[puzzle.kind], puzzle, puzzles.tried(KINDS[puzzle.kind], puzzle, Attempt(), "1111")
    )
    assert puzzle.answer not in json.dumps([asdict(scene), walkthrough])


def test_tries_run_out_but_a_repeat_or_a_typo_costs_none():
    puzzle, attempt = code_puzzle(), Attempt()
    with pytest.raises(Unreadable):
        puzzles.tried(KINDS[puzzle.kind], puzzle, attempt, "111")
    for text in ("1111", "red red red red", "2222"):
        attempt = puzzles.tried(KINDS[puzzle.kind], puzzle, attempt, text)
    assert attempt == Attempt(("1111", "2222"), "open")
    assert puzzles.tried(KINDS[puzzle.kind], puzzle, attempt, puzzle.answer).outcome == "solved"
    missed = puzzles.tried(KINDS[puzzle.kind], puzzle, attempt, "3333")
    assert puzzles.scene_of(KINDS[puzzle.kind], puzzle, missed)[0].view["secret"] == puzzle.answer
    with pytest.raises(Illegal, match="finished"):
        puzzles.tried(KINDS[puzzle.kind], puzzle, missed, puzzle.answer)


def test_a_shared_result_tells_only_the_tries():
    puzzle = code_puzzle()
    assert puzzles.share_text(
        KINDS[puzzle.kind], puzzle, Attempt(("1111", puzzle.answer), "solved")
    ) == ("Fewest daily, 2031-03-04\nFind the code (medium)\n✗ ✓ ○ 2/3")
    assert puzzles.share_text(KINDS[puzzle.kind], puzzle, Attempt((), "missed")).endswith(
        "○ ○ ○ X/3"
    )


def test_three_weeks_of_dailies_have_every_kind_and_grade():
    days = [date(2031, 3, 1) + timedelta(days=n) for n in range(21)]
    assert set(map(course().daily_terms, days)) == {(k, g) for k in KINDS for g in GRADES}


def test_a_repeated_try_is_the_one_that_gets_explained():
    puzzle, attempt = code_puzzle(), Attempt()
    for text in ("1111", "6666", "1111"):
        attempt = puzzles.tried(KINDS[puzzle.kind], puzzle, attempt, text)
        assert puzzles.scene_of(KINDS[puzzle.kind], puzzle, attempt)[0].remark.startswith(
            f"If [{text}] were"
        )
    assert (len(attempt.tries), attempt.outcome) == (2, "open")


def test_a_code_that_is_a_row_of_the_board_costs_no_try():
    puzzle = code_puzzle()
    for row, (guess, _) in enumerate(puzzle.position["turns"], 1):
        with pytest.raises(Illegal, match=f"Row {row} is that very code"):
            puzzles.tried(KINDS[puzzle.kind], puzzle, Attempt(), guess)


@every_grade
def test_a_question_costs_a_try_just_if_its_answer_is_still_open(grade):
    for position, answer in generated("question", grade, 3):
        puzzle, orders = Puzzle("1", "question", grade, position, answer), orders_left(position)
        for x, y in permutations(range(position["columns"]), 2):
            question = "ABCDEF"[x] + "ABCDEF"[y]
            if len({order[x] > order[y] for order in orders}) == 2:
                assert (
                    len(puzzles.tried(KINDS[puzzle.kind], puzzle, Attempt(), question).tries) == 1
                )
            else:
                with pytest.raises(Illegal, match="did not cost you a try"):
                    puzzles.tried(KINDS[puzzle.kind], puzzle, Attempt(), question)
