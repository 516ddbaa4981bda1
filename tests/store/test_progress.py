"""Puzzles and progress, in both databases."""

from dataclasses import replace
from datetime import date

from fewest.games.course import course
from fewest.learn import puzzles
from fewest.learn.progress import FinishedPuzzle
from fewest.store import players, progress
from fewest.store.database import open_database
from tests.support.postgres import on_both


@on_both
def test_the_first_puzzle_of_a_day_stays_and_a_repeat_counts_once(database):
    first, engine = (
        puzzles.make("2031-03-06", course().kind("code"), "easy"),
        open_database(database),
    )
    with engine.begin() as connection:
        player, _ = players.add(connection, "Ana")
        for puzzle in (first, replace(first, answer="none")):
            progress.add_puzzle(connection, puzzle)
            progress.pass_step(connection, player, "pairs", 2)
            progress.try_puzzle(connection, player, first, first.answer)
        assert progress.find_puzzle(connection, first.id) == first
        assert progress.attempt_at(connection, player, first.id).tries == (first.answer,)
        record = progress.load(connection, player, date(2031, 3, 6))
    engine.dispose()
    assert record.steps == {"pairs": {2}}
    assert (record.daily, record.streak) == (FinishedPuzzle(first.id, "code", "easy", True), 1)
