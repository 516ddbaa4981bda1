"""Swiss pairing, against brute force and against an algebraic test for perfect matchings."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fewest.core.refusals import Illegal
from fewest.play.tournaments.pairing import next_round
from fewest.play.tournaments.standings import standings
from tests.play.tournaments.playing import by_seed, field, played_out, scored, tables_of

PRIME = 2**61 - 1


def can_all_be_paired(nodes, allowed, random):
    """Tutte: they can if a random skew matrix on the allowed pairs is not singular."""
    rows = [[0] * len(nodes) for _ in nodes]
    for (i, one), (j, other) in combinations(enumerate(nodes), 2):
        if allowed(one, other):
            rows[i][j] = random.randrange(PRIME)
            rows[j][i] = PRIME - rows[i][j]
    for column in range(len(nodes)):
        if (pivot := next((row for row in rows if row[column]), None)) is None:
            return False
        rows.remove(pivot)
        inverse = pow(pivot[column], -1, PRIME)
        for row in rows:
            if factor := row[column] * inverse % PRIME:
                row[:] = [(a - factor * b) % PRIME for a, b in zip(row, pivot, strict=True)]
    return True


def history(tournament):
    tables = [pairing.entrants for played in tournament.rounds for pairing in played]
    return Counter(map(frozenset, tables)), Counter(t[0] for t in tables if len(t) == 1)


def rounds_with_withdrawals(count, rounds, seed):
    random, tournament = Random(seed), field("swiss", count, rounds)
    while not tournament.is_over:
        yield tournament, (following := next_round(tournament))
        tournament = scored(following, lambda _: random.randrange(3))
        leaving = {one for one in tournament.entrants if random.random() < 0.06}
        tournament = replace(tournament, withdrawn=tournament.withdrawn | leaving)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(2, 64), st.integers(1, 9), st.integers(0, 10**6))
def test_byes_go_round_and_no_rematch_is_made_that_could_be_avoided(count, rounds, seed):
    for before, after in rounds_with_withdrawals(count, min(rounds, count - 1 + count % 2), seed):
        (met, byes), tables = history(before), [one.entrants for one in after.rounds[-1]]
        staying = [one for one in before.entrants if one not in before.withdrawn]
        assert sorted(one for table in tables for one in table) == staying
        resting = [table[0] for table in tables if len(table) == 1]
        fewest = min(byes[one] for one in staying)
        assert [byes[one] for one in resting] == [fewest] * (len(staying) % 2)

        def allowed(one, other, met=met, byes=byes, fewest=fewest):
            return byes[one] == fewest if other is None else not met[frozenset((one, other))]

        if any(met[frozenset(table)] for table in tables if len(table) == 2):
            assert not can_all_be_paired(staying + [None] * len(resting), allowed, Random(seed))


def every_pairing(people):
    if not people:
        yield []
    for other in people[1:]:
        rest = [one for one in people[1:] if one != other]
        yield from ([(people[0], other), *more] for more in every_pairing(rest))


@pytest.mark.parametrize("count", range(3, 11))
def test_the_last_round_is_the_best_of_all_pairings(count):
    for seed in range(12):
        *_, (before, after) = rounds_with_withdrawals(count, min(count - 1, 2 + seed % 4), seed)
        if len(after.rounds) < after.length:
            continue
        met, byes = history(before)
        points = {s.entrant: s.points for s in standings(before) if s.entrant in before.active}

        def cost(tables, met=met, byes=byes, points=points):
            pairs = [table for table in tables if None not in table and len(table) == 2]
            resting = [table[0] for table in tables if table not in pairs]
            return (
                sum(byes[one] for one in resting),
                sum(met[frozenset(pair)] for pair in pairs),
                -sum(list(points).index(one) for one in resting),
                sum((points[one] - points[other]) ** 2 for one, other in pairs),
            )

        best = min(map(cost, every_pairing([*points, *[None] * (len(points) % 2)])))
        assert cost([one.entrants for one in after.rounds[-1]]) == best


def test_a_bye_is_a_win_for_the_lowest_placed_who_has_had_none():
    tournament = played_out(field("swiss", 3, 3), by_seed)
    assert [played[-1].entrants for played in tournament.rounds] == [("p02",), ("p01",), ("p00",)]
    assert [(s.entrant, s.points) for s in standings(tournament)] == [
        ("p00", 3),
        ("p01", 2),
        ("p02", 1),
    ]


def test_four_players_all_meet_in_three_rounds_and_a_fourth_is_refused():
    tournament = played_out(field("swiss", 4, 3), by_seed)
    assert set().union(*map(tables_of, tournament.rounds)) == set(
        map(frozenset, combinations(tournament.entrants, 2))
    )
    with pytest.raises(Illegal, match="Everyone has met everyone"):
        next_round(replace(tournament, length=4))
    with pytest.raises(Illegal, match="round 4 would be all rematches"):
        field("swiss", 4, 4)


@pytest.mark.parametrize("count", range(5, 11))
def test_a_swiss_as_long_as_a_round_robin_steers_clear_of_dead_ends(count):
    for random in map(Random, range(15)):
        tournament = field("swiss", count, count - 1 + count % 2)
        met, _ = history(played_out(tournament, lambda _, r=random: r.randrange(3)))
        assert set(met.values()) == {1}


def test_a_round_waits_for_the_results_of_the_last():
    with pytest.raises(Illegal, match="Round 1 still has matches"):
        next_round(next_round(field("swiss", 4)))
