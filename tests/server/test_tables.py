from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from fewest import games
from tests.support.client import Person


@pytest.fixture
def duel(ana, ben):
    """Ana has hidden 3456, and Ben is to guess."""
    return ana.play(ben.join(ana.open("mastermind", "me", "open")), "3456")


@pytest.mark.parametrize("name", games.manifests())
@pytest.mark.slow
def test_a_match_against_the_computer_is_played_to_its_end(ana, name):
    table, bot, random = ana.open(name, "medium", "me", games=2), games.bot(name, "easy"), Random(1)
    while table["status"] == "playing":
        assert table["to_move"] == [1]
        table = ana.play(table, bot(table["view"], random))
    assert (table["status"], table["to_move"], len(table["finished"])) == ("over", [], 2)
    assert table["scores"][0] == sum(game["scores"][0] for game in table["finished"])
    assert table["winners"]


def test_a_table_waits_for_its_open_seat(ana, ben, http):
    table = ana.open("sorting", "me", "open")
    assert (table["status"], table["to_move"]) == ("waiting", [])
    assert "every seat is taken" in ana.send(table, "01234").json()["error"]
    assert ana.join(table)["status"] == "waiting"
    assert (ben.join(table)["status"], ben.join(table)["seat"]) == ("playing", 1)
    assert "no open seat" in Person(http).join(table)["error"]


def test_the_secret_is_the_hiders_alone_until_the_end(duel, ana, ben, http):
    path = f"/api/tables/{duel['id']}"
    seen = [
        ben.play(duel, "1122"),
        ben.get(duel),
        http.get(path).json(),
        ben.send(duel, "x").json(),
    ]
    assert "'3456'" not in str(seen)
    assert ana.get(duel)["view"]["secret"] == "3456"
    assert http.get(f"{path}?seat=0", headers=ben.headers).status_code == 403
    assert ben.play(ben.get(duel), "3456")["view"]["secret"] == "3456"


def test_a_guess_sent_twice_is_one_row_and_the_same_reply(duel, ben):
    first = ben.send(duel, "1122")
    assert ben.send(duel, "1122").json() == ben.send(duel, "Red red 2 2").json() == first.json()
    assert len(first.json()["view"]["history"]) == 1
    assert ben.send(duel, "1123").status_code == 409
    assert ben.send(duel | {"version": 99}, "1123").status_code == 409


def test_of_simultaneous_guesses_exactly_one_is_played(duel, ben):
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda colour: ben.send(duel, colour * 4), "123456"))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5


def test_a_refused_move_costs_no_turn(duel, ana, ben, http):
    assert ben.send(duel, "112").json() == {"error": "A code has 4 pegs, not 3."}
    assert ana.send(duel, "1122").json() == {"error": "It is not your turn."}
    assert ana.send(duel, "1122", seat=1).status_code == 403
    assert Person(http).send(duel, "1122").status_code == 403
    assert ben.get(duel)["version"] == duel["version"]


def test_a_rivals_guess_in_a_race_makes_no_move_stale(ana, ben):
    table = ben.join(ana.open("mastermind", "easy", "me", "open", pegs=8))
    ana.play(table, "11111111", "22222222")
    assert len(ben.play(table, "12345612")["view"]["history"]) == 1


def test_another_seats_pass_makes_no_move_stale(ana, ben, http):
    cem, table = Person(http), ana.open("casino", "me", "open", "open", window=0)
    ben.join(table), cem.join(table)
    table = ana.get(table)
    table = ana.play(table, f"place {table['view']['hand'][0]}")
    ben.play(table, "pass")
    assert cem.play(table, "pass")["view"]["phase"] == "play"


def test_a_shared_device_sees_the_view_of_whoever_is_to_move(ana):
    table = ana.play(ana.open("perry", "me", "me"), "1n1n1n2n/2n2n3n3n/3n4n4n4n")
    assert (table["seat"], table["view"]["secret"]) == (1, None)


def test_practice_takes_a_move_back_once_however_often_it_is_asked(ana):
    table = ana.play(ana.open("sorting", "easy", "me", practice=True), "AB", "CD")
    for _ in range(2):
        undone = ana.post(f"/api/tables/{table['id']}/undo", version=table["version"]).json()
        assert [turn["move"] for turn in undone["view"]["history"]] == ["AB"]
    assert ana.send(table, "DE").status_code == 409
    assert ana.play(undone, "DE")["view"]["questions"] == 2


def test_only_practice_has_undo(duel, ana):
    reply = ana.post(f"/api/tables/{duel['id']}/undo", version=duel["version"])
    assert "only in practice" in reply.json()["error"]


def test_the_socket_sends_the_table_at_once_and_after_each_change(ana, http):
    table = ana.open("sorting", "me", "hard")
    with http.websocket_connect(f"/api/tables/{table['id']}/live") as spectator:
        assert spectator.receive_json()["version"] == 0
        end = ana.play(table, "10432")
        seen = [spectator.receive_json() for _ in range(end["version"])]
    assert [one["version"] for one in seen] == list(range(1, end["version"] + 1))
    assert [one["view"]["secret"] for one in seen] == [None] * (len(seen) - 1) + ["10432"]


def test_a_window_runs_out_by_itself(ana, http):
    table = ana.open("casino", "me", "me", window=1)
    table = ana.play(table, f"place {table['view']['hand'][0]}")
    with http.websocket_connect(f"/api/tables/{table['id']}/live") as socket:
        while (table := socket.receive_json())["view"]["phase"] == "respond":
            assert 0 <= table["seconds_left"] <= 1
    assert table["view"]["log"][-1]["move"] == "expire"
