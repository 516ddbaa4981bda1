from random import Random

import pytest

from fewest import games
from fewest.core.match import Match
from fewest.core.refusals import Unreadable
from tests.support.playing import played_out


def match(name, length, seats=2, **options):
    return Match.start(games.game(name), options, seats, length)


@pytest.mark.parametrize(
    ("started", "leads"),
    [
        (match("mastermind", 4), "0101"),
        (match("perry", 2), "01"),
        (match("mastermind", 3, seats=3), "000"),
        (match("sorting", 20), "00000111110000011111"),
        (match("sorting", 4), "0011"),
        (match("sorting", 4, block=1), "0101"),
        (match("casino", 6, seats=3), "012012"),
        (match("casino", 1, seats=4), "0"),
    ],
)
def test_roles_change_as_each_game_prescribes(started, leads):
    assert "".join(map(str, started.leads)) == leads


@pytest.mark.parametrize(
    ("name", "length", "more", "why"),
    [
        ("mastermind", 3, {}, "even number"),
        ("mastermind", 0, {}, "from 1 to 40"),
        ("mastermind", 42, {}, "from 1 to 40"),
        ("sorting", 6, {"block": 2}, "multiple of 4"),
        ("sorting", 1, {"seats": 3}, "takes 2 seats"),
        ("casino", 4, {"seats": 3}, "multiple of 3"),
        ("casino", 1, {"seats": 5}, "from 2 to 4 seats"),
        ("casino", 1, {"seats": 3, "players": 2}, "there are 3 seats"),
    ],
)
def test_unfair_terms_are_refused(name, length, more, why):
    with pytest.raises(Unreadable, match=why):
        match(name, length, **more)


def test_every_game_is_played_even_once_the_winner_is_certain():
    now = match("sorting", 4, block=1)
    for hider, statement in [(0, "01234"), (1, "43210"), (0, "01234")]:
        now = now.play(hider, "01234").play(1 - hider, statement)
    assert (now.scores, now.is_over, now.winners) == ((-1, 20), False, ())
    now = now.play(1, "01234").play(0, "01234")
    assert (now.scores, now.winners, len(now.finished)) == ((9, 20), (1,), 4)


def test_equal_totals_are_a_draw():
    now = match("mastermind", 2).play(0, "1111").play(1, "1111").play(1, "2222").play(0, "2222")
    assert (now.scores, now.winners) == ((1, 1), (0, 1))


def test_the_maker_of_a_race_is_no_contender():
    now = match("mastermind", 2, seats=3, rows=1)
    for guess in ("2222", "1111"):
        now = now.play(0, "1111").play(1, guess).play(2, guess)
    assert now.winners == (1, 2)


@pytest.mark.parametrize("name", games.manifests())
def test_the_totals_are_the_sum_of_the_score_sheet(name):
    end = played_out(match(name, 2), Random(1))
    first, second = map(end.game.scores, end.finished)
    assert end.scores == (first[0] + second[0], first[1] + second[1])
