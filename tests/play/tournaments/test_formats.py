"""Round robins, knockouts, larger tables and tie-breaks."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from fewest.core.refusals import Refusal
from fewest.play.tournaments.pairing import next_round
from fewest.play.tournaments.record import Pairing, PairingResult, Tournament
from fewest.play.tournaments.standings import standings
from tests.play.tournaments.playing import by_seed, field, played_out, scored, tables_of


def meetings(tournament):
    pairs = (combinations(sorted(one.entrants), 2) for one in tournament.pairings())
    return Counter(pair for some in pairs for pair in some)


@pytest.mark.parametrize("count", [*range(2, 13), 31])
def test_a_round_robin_pairs_each_two_once_in_the_fewest_rounds(count):
    tournament = played_out(field("round-robin", count), by_seed)
    assert meetings(tournament) == Counter(combinations(tournament.entrants, 2))
    assert len(tournament.rounds) == count - 1 + count % 2
    assert [s.points for s in standings(tournament)] == list(reversed(range(count)))


@pytest.mark.parametrize("count", range(4, 10))
def test_a_round_robin_fits_in_a_latecomer_and_does_without_one_who_left(count):
    tournament = scored(next_round(field("round-robin", count)), by_seed)
    entrants = (*tournament.entrants, "p99")
    tournament = replace(tournament, entrants=entrants, withdrawn=frozenset({"p01"}))
    met = meetings(played_out(tournament, by_seed))
    assert set(met.values()) == {1}
    assert set(combinations(tournament.active, 2)) <= set(met)


@pytest.mark.parametrize("count", range(2, 20))
def test_a_knockout_gives_byes_to_the_best_seeds_and_keeps_the_best_two_apart(count):
    tournament = played_out(field("knockout", count), by_seed)
    assert sum(meetings(tournament).values()) == count - 1
    assert sorted(tournament.byes.elements()) == list(
        tournament.entrants[: 2 ** len(tournament.rounds) - count]
    )
    assert tables_of(tournament.rounds[-1]) == {frozenset({"p00", "p01"})}
    assert [(s.entrant, s.place) for s in standings(tournament)[:2]] == [("p00", 1), ("p01", 2)]


def test_a_drawn_knockout_match_goes_to_the_better_seed():
    assert standings(played_out(field("knockout", 6), lambda _: 0))[0].entrant == "p00"


def test_a_knockout_ranks_by_the_round_reached_even_after_a_forfeit():
    tournament = scored(next_round(field("knockout", 4)), by_seed)
    final = next_round(tournament)
    seat = final.rounds[-1][0].entrants.index("p00")
    placed = standings(final.with_result(2, 1, PairingResult((0, 0), out=(seat,))))
    assert [s.entrant for s in placed[:2]] == ["p01", "p00"]


@pytest.mark.parametrize("size", [3, 4])
@pytest.mark.parametrize("format", ["round-robin", "swiss", "knockout"])
def test_larger_tables_seat_everyone_evenly(format, size):
    for count in range(2, 18):
        random = Random(count)
        tournament = played_out(field(format, count, None, size), lambda _, r=random: r.random())
        for played in tournament.rounds:
            sizes = [len(one.entrants) for one in played]
            assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= size
            assert len({who for one in played for who in one.entrants}) == sum(sizes)
            assert sum(sizes) == count or format == "knockout"
        if format == "round-robin":
            assert set(meetings(tournament)) == set(combinations(tournament.entrants, 2))
        if format == "knockout":
            assert len(tournament.active) == 1


def test_a_class_at_tables_of_four_has_no_rematch_in_three_rounds():
    for random in map(Random, range(10)):
        tournament = played_out(field("swiss", 30, 3, 4), lambda _, r=random: r.randrange(40))
        assert set(meetings(tournament).values()) == {1}


def test_a_table_is_worth_the_share_of_rivals_outscored():
    result = PairingResult((9, 4, 4, 20), out=(3,))
    assert [result.points(seat) for seat in range(4)] == [1, 0.5, 0.5, 0]
    assert [PairingResult((0, 0), out=(0, 1)).points(seat) for seat in range(2)] == [0, 0]


def test_tie_breaks_on_a_table_worked_by_hand():
    def match(pair, *scores):
        return Pairing(tuple(pair), PairingResult(scores))

    rounds = (
        (match("AB", 5, 4), match("CD", 9, 2), match("EF", 3, 3)),
        (match("AC", 4, 6), match("BE", 7, 3), match("DF", 5, 4)),
    )
    tournament = Tournament("swiss", tuple("ABCDEF"), 2, rounds=rounds)
    table = [
        (s.entrant, s.place, s.points, s.buchholz, s.berger, s.margin)
        for s in standings(tournament)
    ]
    assert table == [
        ("C", 1, 2, 2, 2, 9),
        ("A", 2, 1, 3, 1, -1),
        ("D", 3, 1, 2.5, 0.5, -6),
        ("B", 4, 1, 1.5, 0.5, 3),
        ("F", 5, 0.5, 1.5, 0.25, -1),
        ("E", 6, 0.5, 1.5, 0.25, -4),
    ]
    without = standings(replace(tournament, disqualified=frozenset("C")))
    assert [(s.entrant, s.place) for s in (without[0], without[-1])] == [("A", 1), ("C", None)]


def test_a_bye_counts_in_the_tie_breaks_as_a_win_over_a_rival_with_ones_own_score():
    rounds = tuple(
        tuple(
            Pairing(tuple(who), PairingResult((1, 0)) if len(who) == 2 else None)
            for who in one.split()
        )
        for one in ("CA DB E", "CE AD B", "BC AE D")
    )
    placed = standings(Tournament("swiss", tuple("ABCDE"), 3, rounds=rounds))
    assert {s.entrant: (s.points, s.buchholz, s.berger) for s in placed} == {
        "A": (2, 5, 3),
        "B": (2, 6, 4),
        "C": (2, 5, 3),
        "D": (2, 6, 4),
        "E": (1, 5, 1),
    }


def test_a_rest_in_a_round_robin_adds_nothing_to_the_tie_breaks():
    placed = standings(played_out(field("round-robin", 3), by_seed))
    assert [(s.points, s.buchholz, s.berger) for s in placed] == [(2, 1, 1), (1, 2, 0), (0, 3, 0)]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("ladder", 4), "round-robin, swiss or knockout"),
        (("swiss", 1), "from 2 to 256"),
        (("swiss", 257), "from 2 to 256"),
        (("swiss", 4, 0), "1 or more"),
        (("knockout", 4, 2), "takes no rounds"),
        (("swiss", 8, 2, 5), "from 2 to 4"),
    ],
)
def test_a_plan_that_cannot_work_is_refused(arguments, why):
    with pytest.raises(Refusal, match=why):
        field(*arguments)
