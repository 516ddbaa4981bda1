from dataclasses import replace
from random import Random

import pytest

from fewest.core.game import HOUSE
from fewest.core.match import Match
from fewest.games.casino import hints
from fewest.games.casino.review import review as review_of
from fewest.games.casino.rules import CASINO
from tests.support.playing import next_move

# Three for the table, two for each hand, and one for the stack.
BLUE = "heap-sort tree-sort cycle-sort merge-sort quick-sort bubble-sort gnome-sort intro-sort"
RED = "stable recursive in-place unstable unstable best-o-n best-o-n stable"


def after(*moves):
    state = CASINO.play(CASINO.start({}), HOUSE, f"deal {BLUE} {RED}")
    for move in moves:
        state = CASINO.play(state, int(move[0]), move[2:])
    return state


def mistakes(state, seat):
    found = (m for decision in review_of(state, seat).moves for m in decision.mistakes)
    return [(mistake.kind, mistake.special) for mistake in found]


def test_wrong_and_missed_cards_are_grouped_by_concept():
    state = after("0 capture merge-sort stable in-place", "1 pass")
    review = review_of(state, 0)
    assert mistakes(state, 0) == [("wrong", "in-place"), ("missed", "recursive")]
    assert review.faults == {"space": 1, "recursive": 1}
    assert review.accuracy == pytest.approx(100 / 3)
    assert review.moves[0].options["quick-sort"] == ("recursive", "in-place")


def test_letting_mistakes_pass_counts_and_catching_them_does_not():
    played = "0 capture merge-sort stable in-place"
    assert mistakes(after(played, "1 pass"), 1) == [
        ("unclaimed", "recursive"),
        ("undisputed", "in-place"),
    ]
    caught = after(played, "1 dispute", "1 claim recursive", "0 dispute", "0 pass")
    assert (mistakes(caught, 1), review_of(caught, 1).accuracy) == ([], 100)
    assert mistakes(caught, 0)[-1] == ("lost-dispute", "recursive")


def test_the_hard_player_makes_no_mistake_and_the_easy_one_does():
    accuracy = {}
    for level in ("easy", "hard"):
        match, random = Match.start(CASINO, {}), Random(1)
        while not match.is_over:
            match = match.play(*next_move(CASINO, match.state, random, level))
        accuracy[level] = review_of(match.state, 0).accuracy
    assert accuracy["easy"] < accuracy["hard"] == 100


def test_a_stand_ins_moves_are_not_held_against_the_player_who_left():
    state = CASINO.play(CASINO.start({}, 3), HOUSE, f"deal {BLUE} {BLUE} {RED} {RED}")
    state = CASINO.withdraw(state, frozenset([0]))
    review = review_of(CASINO.play(state, 0, "capture merge-sort in-place"), 0)
    assert (review.moves, review.faults, review.stand_in) == ((), {}, True)


def test_someone_who_has_left_neither_leads_nor_wins():
    state = replace(CASINO.start({}, 3), phase="draw", sweeps=(1, 5, 0))
    state = replace(state, blue=("heap-sort",) * 20, red=("stable",) * 20)
    state = CASINO.withdraw(state, frozenset([1]))
    assert "You lead by 3 points." in hints.hint_steps(CASINO.view(state, 0))[1]
    assert CASINO.winners(state) == (0,)


def test_hints_end_in_a_legal_move():
    state = after("0 capture merge-sort stable in-place")
    count, fact, move = hints.hint_steps(CASINO.view(state, 1))
    assert count == "There are 2 mistakes to catch."
    assert "not in-place" in fact
    assert CASINO.play(state, 1, move).log[-1].verdict.upheld
