"""Among equally rated players, ratings keep the order of the results."""

from itertools import combinations, product
from random import Random

import pytest
from openskill.models import PlackettLuce

from fewest.play import ratings
from fewest.play.ratings import Rating
from fewest.play.tournaments.record import PairingResult

EQUALS = [Rating(), Rating(31.0, 2.5, 40), Rating(12.0, 6.0, 5)]


def patterns_of_ties(players):
    """The scores for every way to tie so many players, in shuffled seats."""
    for gaps in product((0, 1), repeat=players - 1):
        scores = [sum(gaps[:seat]) for seat in range(players)]
        Random(str(gaps)).shuffle(scores)
        yield tuple(scores)


def check_order(before, result):
    after = ratings.after((before,) * len(result.scores), result)
    ranked = sorted(enumerate(after), key=lambda one: result.points(one[0]))
    for (low_seat, low), (high_seat, high) in combinations(ranked, 2):
        if result.points(low_seat) == result.points(high_seat):
            assert low == high
        else:
            assert low.mu < high.mu
            assert low.shown <= high.shown
    won, lost = ratings.after((before, before), PairingResult((1, 0)))
    assert all(lost.mu - 1e-9 <= one.mu <= won.mu + 1e-9 for one in after)
    assert [one.sigma for one in after] == pytest.approx([won.sigma] * len(after))


@pytest.mark.parametrize("before", EQUALS)
@pytest.mark.parametrize("players", range(2, 7))
def test_every_pattern_of_ties_keeps_the_order_and_moves_no_further_than_a_duel(players, before):
    for scores in patterns_of_ties(players):
        check_order(before, PairingResult(scores))


@pytest.mark.parametrize("places", [2, 5, 40])
def test_a_race_of_forty_keeps_the_order_and_moves_no_further_than_a_duel(places):
    scores = Random(places).choices(range(places), k=40)
    check_order(Rating(), PairingResult(tuple(scores), out=(3, 17)))


def test_two_who_share_first_place_rate_above_the_third():
    after = ratings.after((Rating(),) * 4, PairingResult((2, 2, 1, 0)))
    assert [one.shown for one in after] == [1102, 1102, 997, 927]


@pytest.mark.parametrize("scores", [(1, 0), (0, 1), (1, 1)])
def test_a_duel_is_rated_as_openskill_rates_it(scores):
    model, before = PlackettLuce(), (Rating(), Rating(30.0, 3.0))
    rated = model.rate([[model.rating(one.mu, one.sigma)] for one in before], scores=list(scores))
    expected = tuple(Rating(one.mu, one.sigma, matches=1) for (one,) in rated)
    assert ratings.after(before, PairingResult(scores)) == expected


def test_a_player_gains_by_each_place_whoever_the_rivals_are():
    random = Random(1)
    before = tuple(Rating(random.uniform(15, 35), random.uniform(2, 8)) for _ in range(5))
    own = [ratings.after(before, PairingResult((score, 1, 3, 3, 5)))[0] for score in range(7)]
    levels = [one.mu - 3 * one.sigma for one in own]
    assert levels == sorted(levels)
    assert len(set(levels)) == len(levels)


def test_a_result_that_was_rated_as_one_field_replays_to_the_same_ratings():
    after = ratings.after((Rating(),) * 4, PairingResult((2, 2, 1, 0)), by_duels=False)
    assert [one.shown for one in after] == [1046, 1046, 1057, 908]
