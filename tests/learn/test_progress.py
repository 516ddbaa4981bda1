"""What a player's record adds up to, and what it advises."""

from datetime import date

import pytest

from fewest.games.course import course
from fewest.learn.progress import FinishedPuzzle, GameRecord, GradedGame, Progress

TODAY = date(2031, 3, 4)


def result(game, accuracy=90.0, **faults):
    faults = {name.replace("_", "-"): count for name, count in faults.items()}
    return GradedGame("table", 1, game, 0.0, True, 0, 5, accuracy, faults, False)


def finished(*lessons):
    return {name: frozenset(range(1, len(course().lessons[name].steps) + 1)) for name in lessons}


def advised(**record):
    return [(one.what, one.grade) for one in Progress(course(), TODAY, **record).suggestions()]


def test_a_newcomer_gets_the_first_lesson_the_daily_and_an_easy_puzzle():
    assert advised() == [("reading-keys", None), ("daily", None), ("code", "easy")]


def test_a_lesson_that_is_begun_comes_before_one_that_is_not():
    assert advised(steps={"bounds": frozenset({1})})[0] == ("bounds", None)


def test_the_commonest_recent_fault_comes_first_with_its_count():
    results = [result("bulls-and-cows", ignored_answer=1), result("casino", worst=1, stable=3)]
    first, *others = Progress(course(), TODAY, results=results).suggestions()
    assert (first.what, first.reason) == (
        "stable",
        "3 times in your last game: a mistake about stability.",
    )
    assert {one.what for one in others} == {"staying-consistent", "bounds"}


def test_a_fault_that_has_not_come_back_in_ten_games_is_forgotten():
    results = [result("sorting", gamble=1)] + [result("sorting")] * 10
    assert advised(results=results) == advised()


def test_after_the_lesson_the_cure_is_the_next_lesson_and_then_a_puzzle_at_ones_grade():
    results = [result("sorting", weak_move=2)]
    solved = [FinishedPuzzle(str(n), "question", "easy", True) for n in range(3)]
    assert advised(results=results)[0] == ("eight-questions", None)
    steps = finished("eight-questions")
    assert advised(results=results, steps=steps)[0] == ("seven-questions", None)
    steps = finished("eight-questions", "seven-questions")
    assert advised(results=results, steps=steps, puzzles=solved)[0] == ("question", "medium")


@pytest.mark.parametrize(
    ("days", "streak"),
    [("", 0), ("4", 1), ("2 3", 2), ("1 3 4", 2), ("2", 0), ("2 3 4x", 0), ("2 3x 4", 1)],
)
def test_a_streak_lasts_until_a_day_is_skipped_or_missed(days, streak):
    dailies = [
        FinishedPuzzle(f"2031-03-0{day[0]}", "code", "easy", "x" not in day) for day in days.split()
    ]
    assert Progress(course(), TODAY, puzzles=dailies).streak == streak


def test_the_trend_compares_later_games_with_earlier_ones():
    results = [result("perry", accuracy) for accuracy in (10, 60, 70, 80, 90)]
    assert GameRecord("perry", results).trend == 20
    assert GameRecord("perry", results[:3]).trend is None
