from math import inf
from random import Random

import pytest

from fewest.core.game import HOUSE
from fewest.core.refusals import Illegal
from fewest.play import automatic, leaving, requests, seating, self_timing
from fewest.play.players import Player
from fewest.play.table import Entry, open_table

ANA, BEN = Player("1", "Ana"), Player("2", "Ben")


def settled(table, now):
    """Makes the automatic moves that are due by then."""
    random = Random(1)
    while (due := automatic.next_due(table)) and due.at <= now:
        text = automatic.choose(table, due.seat, random)
        table = table.after(Entry("move", due.seat, text, table.version, now))
    return table


def first_window(*seats, **options):
    """Ana has placed a card at time 100, and her second seat may respond."""
    table = settled(open_table("t", ANA, "casino", options, ["me", "me", *seats], 1), 0)
    return requests.move(table, ANA, f"place {table.match.view(0)['hand'][0]}", 1, now=100)


def test_a_window_runs_out_after_its_seconds():
    table = first_window(window=7)
    assert automatic.next_due(table) == (107, HOUSE, "move")
    assert settled(table, 106.9).version == table.version
    assert settled(table, 107).log[-1].text == "expire"


def test_bots_leave_a_person_time_to_respond_and_lower_levels_leave_more():
    assert automatic.next_due(first_window("easy")) == (109, 2, "move")
    assert automatic.next_due(first_window("easy", "hard")) == (105, 3, "move")


def test_in_an_untimed_window_bots_wait_until_the_people_have_passed():
    table = first_window("hard", window=0)
    assert automatic.next_due(table) is None
    assert automatic.next_due(requests.move(table, ANA, "pass", 2, now=500)) == (-inf, 2, "move")


def test_a_claim_restarts_the_clock_and_a_pass_does_not():
    table = first_window("me")
    card = table.match.view(1)["window"]["claimable"][0]
    assert automatic.next_due(requests.move(table, ANA, "pass", 2, now=104)).at == 110
    assert automatic.next_due(requests.move(table, ANA, f"claim {card}", 2, now=104)).at == 114


def test_the_next_game_of_a_match_has_no_clock_until_a_person_is_back():
    table = settled(open_table("t", ANA, "casino", {}, ["me", "easy"], 2), 0)
    while table.match.number == 1:
        view = table.match.view(0)
        move = {"draw": "draw red", "respond": "pass"}.get(
            view["phase"]
        ) or f"place {view['hand'][0]}"
        table = settled(requests.move(table, ANA, move, table.version, now=0), 0)
    assert (table.match.view(0)["phase"], automatic.next_due(table)) == ("respond", None)


def solo_window(*seats, **options):
    """Ana has played, and a computer's play now waits for her response."""
    table = settled(open_table("t", ANA, "casino", options, ["me", *seats], 1), 0)
    while not (table.match.state.window and 0 in table.to_move):
        move = f"place {table.match.view(0)['hand'][0]}"
        table = settled(requests.move(table, ANA, move, table.version, now=100), 100)
    return table


def test_a_self_timed_table_waits_in_every_window_for_as_long_as_it_takes():
    table = solo_window("hard", "easy", window=7)
    assert settled(table, 107).version > table.version
    waiting = self_timing.turn_on(table, ANA, now=101)
    assert automatic.next_due(waiting) is None
    assert self_timing.turn_on(waiting, ANA, now=102) is waiting

    later = settled(requests.move(waiting, ANA, "pass", table.version, now=9000), inf)
    assert 0 in later.to_move and "expire" not in [entry.text for entry in later.log]


@pytest.mark.parametrize("options", [{"window": 0}, {"clock": 30}])
def test_an_untimed_table_or_one_with_a_clock_cannot_be_self_timed(options):
    with pytest.raises(Illegal, match="only when"):
        self_timing.turn_on(solo_window("easy", **options), ANA, now=101)


def test_nobody_can_keep_a_person_at_another_device_waiting():
    table = open_table("t", ANA, "casino", {}, ["me", "open", "easy"], 1)
    table = settled(seating.join(table, BEN, now=0), 0)
    with pytest.raises(Illegal, match="another device"):
        self_timing.turn_on(table, ANA, now=1)

    alone = leaving.resign(table, BEN, now=2)
    with pytest.raises(Illegal):
        self_timing.turn_on(alone, BEN, now=3)
    assert self_timing.is_on(self_timing.turn_on(alone, ANA, now=3))
