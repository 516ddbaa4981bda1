from random import Random

import pytest

from fewest import games
from fewest.core.refusals import Illegal
from fewest.play import automatic, chat, leaving, requests, seating
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.play.table import open_table
from fewest.service.tables.table_view import view_table

ANA, BEN, CEM = (Player(name.lower(), name) for name in ("Ana", "Ben", "Cem"))


def seated(game, *seats, games=1, **options):
    """Ana is the host, and Ben and Cem have filled the open seats at time 100."""
    table = open_table("t", ANA, game, options, seats, games)
    for player in (BEN, CEM)[: seats.count("open")]:
        table = seating.join(table, player, 100)
    return until(table, 100)


def until(table, now):
    while (due := automatic.next_due(table)) and due.at <= now:
        text = automatic.choose(table, due.seat, Random(1)) if due.kind == "move" else ""
        table = automatic.carry_out(table, due, text, table.version, now)
    return table


def move(table, player, text, now=100):
    return requests.move(table, player, text, table.version, now)


@pytest.mark.parametrize("name", games.manifests())
@pytest.mark.parametrize("length", [1, 4])
@pytest.mark.parametrize("loser", [0, 1])
def test_resigning_gives_the_other_the_whole_match(name, length, loser):
    table = leaving.resign(seated(name, "me", "open", games=length), (ANA, BEN)[loser], 101)
    seen = view_table(table, None)
    assert (seen.status, seen.winners, seen.view["phase"]) == ("over", [1 - loser], "over")
    assert [game.winners for game in seen.finished] == [[1 - loser]]
    assert leaving.resign(table, (ANA, BEN)[loser], 102) is table


def test_a_lead_is_no_help_to_someone_who_resigns():
    table = seated("sorting", "me", "open", games=2)
    table = move(move(table, ANA, "01234"), BEN, "01234")
    assert (table.match.scores, leaving.resign(table, BEN, 101).winners) == ((0, 10), (0,))


def test_a_race_goes_on_without_those_who_leave():
    table = leaving.resign(seated("mastermind", "me", "open", "open", games=2), BEN, 101)
    with pytest.raises(Illegal, match="You are out"):
        move(table, BEN, "1111")
    for _ in range(2):
        table = move(table, ANA, "1234")
        assert table.to_move == (2,)
        table = move(table, CEM, "1234")
    assert (table.winners, table.last_exit) == ((2,), None)


def test_the_computer_hides_for_a_race_whose_hider_has_left():
    table = until(leaving.resign(seated("mastermind", "me", "open", "open"), ANA, 101), 101)
    assert table.to_move == (1, 2)


def test_the_computer_plays_the_cards_of_someone_who_left_and_cannot_win():
    table = leaving.resign(seated("casino", "me", "hard", "easy", window=0), ANA, 101)
    table = until(table, 101)
    assert any(entry.kind == "move" and entry.seat == 0 for entry in table.log)
    assert table.status == "over"
    assert set(table.winners) in ({1}, {2}, {1, 2})


def test_a_host_cannot_win_by_removing_the_rival():
    table = leaving.remove(seated("sorting", "me", "open"), ANA, 1, 101)
    assert (table.status, table.winners) == ("over", ())


def test_a_host_who_removes_one_rival_of_two_cannot_win():
    table = seated("mastermind", "easy", "me", "open", "open")
    secret = table.match.state.secret
    table = leaving.remove(move(table, ANA, secret), ANA, 2, 101)
    wrong = "1111" if secret != "1111" else "2222"
    assert move(move(table, CEM, wrong), CEM, secret).winners == (3,)


@pytest.mark.parametrize("length", [1, 2])
def test_a_race_that_nobody_solves_has_no_winner(length):
    table = seated("mastermind", "me", "open", "open", games=length, rows=1)
    for _ in range(length):
        table = move(move(move(table, ANA, "1234"), BEN, "1111"), CEM, "1111")
    seen = view_table(table, None)
    assert (seen.status, seen.winners, seen.finished[-1].winners) == ("over", [], [])


def test_a_chat_message_answers_a_call():
    called = leaving.call(seated("sorting", "me", "open"), BEN, 160)
    assert automatic.next_due(chat.say(called, BEN, "Hello?", 170)) == (220, 0, "gone")
    assert automatic.next_due(chat.say(called, ANA, "One moment…", 170)) is None


def test_the_clock_starts_with_the_match_and_afresh_with_each_move():
    table = seated("sorting", "me", "open", clock=30)
    assert automatic.next_due(table) == (130, 0, "time")
    table = move(move(table, ANA, "01234", 120), BEN, "AB", 140)
    assert until(table, 169.9).status == "playing"
    assert (until(table, 170).exits, until(table, 170).winners) == ({1: "time"}, (0,))


def test_a_rivals_guess_leaves_a_racers_clock_running():
    table = move(seated("mastermind", "easy", "me", "open", clock=30, pegs=8), ANA, "1" * 8, 120)
    assert {seat: due.at for seat, due in automatic.deadlines(table).items()} == {1: 150, 2: 130}


def test_the_clock_allows_for_reading_a_result():
    table = seated("sorting", "me", "open", games=2, clock=30)
    assert automatic.next_due(move(move(table, ANA, "01234"), BEN, "01234")) == (150, 1, "time")


def test_a_move_that_beats_the_clock_to_the_database_stands():
    table = seated("sorting", "me", "open", clock=30)
    moved = move(table, ANA, "01234", 130)
    assert automatic.carry_out(moved, automatic.next_due(table), "", table.version, 130) is moved


def test_someone_who_does_not_answer_a_call_has_gone():
    table = seated("sorting", "me", "open")
    assert automatic.next_due(table) is None
    with pytest.raises(Illegal, match="after 60 seconds"):
        leaving.call(table, BEN, 159)
    with pytest.raises(NotYours):
        leaving.call(table, CEM, 160)
    table = leaving.call(table, BEN, 160)
    assert leaving.call(table, BEN, 170) is table
    assert until(table, 219).status == "playing"
    assert (until(table, 220).exits, until(table, 220).winners) == ({0: "gone"}, (1,))


def test_an_answer_or_a_move_ends_a_call():
    table = seated("sorting", "me", "open")
    called = leaving.call(table, BEN, 160)
    answered = leaving.answer_call(called, ANA, 200)
    assert automatic.next_due(answered) is None
    with pytest.raises(Illegal, match="after 60 seconds"):
        leaving.call(answered, BEN, 259)
    assert automatic.next_due(requests.move(called, ANA, "01234", table.version, 200)) is None
