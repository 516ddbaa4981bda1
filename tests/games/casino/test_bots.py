from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.casino import play, wilson
from fewest.core.game import HOUSE, LEVELS
from fewest.games.casino.beliefs import misconceptions
from fewest.games.casino.bots import BOTS, greedy
from fewest.games.casino.cards import DECKS
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import Won, captures, without


def dealt(seed=0, seats=2, deck="standard"):
    state = CASINO.start({"deck": deck}, seats)
    return CASINO.play(state, HOUSE, CASINO.house_move(state, Random(seed)))


def position(table, *hands, **changes):
    hands = tuple(tuple(hand.split()) for hand in hands)
    return replace(dealt(), table=tuple(table.split()), hands=hands, **changes)


def moves(level, state, seat=0, tries=5):
    return Counter(BOTS[level](CASINO.view(state, seat), Random(seed)) for seed in range(tries))


def share_won(one, other, deals):
    results = [play([one, other], seed).winners == (0,) for seed in range(deals)]
    results += [play([other, one], seed).winners == (1,) for seed in range(deals)]
    return sum(results) / len(results)


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.slow
def test_a_table_of_mixed_levels_plays_legal_moves_to_the_end(deck, seats):
    for seed in range(3):
        bots = [BOTS[LEVELS[(seed + seat) % 3]] for seat in range(seats)]
        assert play(bots, seed, deck).turns >= 4 * seats


@pytest.mark.slow
def test_each_level_beats_the_one_below_and_hard_beats_a_greedy_player():
    assert share_won(BOTS["medium"], BOTS["easy"], deals=40) > 0.65
    assert share_won(BOTS["hard"], BOTS["medium"], deals=8) > 0.8
    assert share_won(BOTS["hard"], greedy, deals=20) >= 0.8


def mistakes(level):
    """How many plays in 300 took a wrong card, and how many missed a right one."""
    wrong = missed = 0
    for seed in range(300 if level != "hard" else 30):
        state = dealt(seed)
        _, played, *taken = BOTS[level](CASINO.view(state, 0), Random(seed)).split()
        valid = captures(played, state.table)
        wrong += bool(without(tuple(taken), valid))
        missed += bool(without(valid, taken))
    return wrong, missed


def test_lower_levels_miss_captures_and_make_wrong_ones_and_hard_does_neither():
    for easy, medium, hard in zip(*map(mistakes, LEVELS), strict=True):
        assert easy > 1.5 * medium > 10
        assert hard == 0


def test_the_misconceptions_are_those_of_students():
    assert True in misconceptions("quick-sort", "worst-o-nlogn")
    assert True in misconceptions("quick-sort", "constant-space")
    assert True in misconceptions("selection-sort", "stable")
    assert False in misconceptions("merge-sort", "worst-o-n2")
    assert False not in misconceptions("bubble-sort", "stable")


def test_a_learner_does_not_repeat_a_mistake_that_a_dispute_explained():
    state = position("stable", "selection-sort selection-sort", "heap-sort")
    assert moves("easy", state, tries=40)["capture selection-sort stable"] > 10
    for seat, move in [(0, "capture selection-sort stable"), (1, "dispute"), (1, "pass")]:
        state = CASINO.play(state, seat, move)
    assert set(moves("easy", replace(state, turn=0), tries=40)) == {"place selection-sort"}


def test_hard_disputes_a_wrong_capture_and_then_claims_what_was_missed():
    state = position("stable in-place recursive", "quick-sort", "heap-sort")
    state = CASINO.play(state, 0, "capture quick-sort stable recursive")
    assert set(moves("hard", state, seat=1)) == {"dispute stable"}
    state = CASINO.play(state, 1, "dispute stable")
    assert set(moves("hard", state, seat=1)) == {"claim in-place"}


def test_hard_lets_a_right_and_full_capture_pass_but_easy_sometimes_disputes_it():
    state = position("worst-o-n2 in-place", "merge-sort", "heap-sort")
    state = CASINO.play(state, 0, "capture merge-sort worst-o-n2")
    assert set(moves("hard", state, seat=1)) == {"pass"}
    assert "dispute worst-o-n2" in moves("easy", state, seat=1, tries=40)


def test_on_an_empty_table_hard_places_the_colour_that_its_rival_cannot_sweep():
    state = position("", "stable bubble-sort", "heap-sort merge-sort")
    assert set(moves("hard", state)) == {"place bubble-sort"}


def test_hard_takes_a_sweep():
    state = position("stable in-place", "merge-sort bubble-sort", "heap-sort tree-sort")
    assert set(moves("hard", state)) == {"capture bubble-sort stable in-place"}


@pytest.mark.parametrize(("leader", "move"), [(0, "draw red"), (1, "draw blue")])
def test_hard_ends_the_game_when_ahead_and_keeps_it_going_when_behind(leader, move):
    pile = (Won("gnome-sort", 0), Won("stable", 0))
    piles = (pile, ()) if leader == 0 else ((), pile)
    hands = ("heap-sort tree-sort merge-sort", "bubble-sort " * 2 + "in-place " * 2)
    state = position("recursive", *hands, phase="draw", lead=1, red=("stable",), piles=piles)
    assert set(moves("hard", state)) == {move}


def test_hard_can_finish_a_game_that_was_dealt_from_a_larger_deck():
    state = dealt()
    state = replace(state, blue=state.blue * 3, red=state.red * 3)
    (move,) = moves("hard", state, tries=1)
    assert CASINO.play(state, 0, move).phase == "respond"


def test_the_benchmarks_interval_is_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe, 1998
