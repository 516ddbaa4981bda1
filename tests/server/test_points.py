"""Each finished game earns each person one point, and no point is spent twice."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from random import Random

import httpx
import pytest

from fewest import games
from fewest.core.refusals import Illegal
from fewest.play.goodies import GOODIES
from fewest.store import points
from tests.support.client import Person, at_once
from tests.support.command import Server
from tests.support.postgres import on_both
from tests.support.rewards import balances, grant, race, read, transaction

pytestmark = [on_both, pytest.mark.slow]


def test_each_game_of_a_match_earns_the_winner_and_the_loser_one_point(ana, ben):
    table = ana.play(ben.join(ana.open("mastermind", "me", "open", games=2, rows=2)), "1234")
    table = ben.play(table, "6666")
    assert balances(ana, ben) == [0, 0]
    for _ in range(2):
        assert ben.send(table, "5555").status_code == 200
        assert balances(ana, ben) == [1, 1]

    table = ben.play(ben.get(table), "1234")
    for _ in range(2):
        assert ana.send(table, "1234").json()["winners"] == [0]
    ana.do(table, "chat", text="Thanks")
    ben.do(table, "rematch")
    assert balances(ana, ben) == [2, 2]


def test_a_game_earns_one_point_on_a_shared_device_and_when_the_computer_ends_it(ana):
    ana.play(ana.open("sorting", "me", "me"), "01234", "43210")
    assert balances(ana) == [1]
    table = ana.play(ana.open("mastermind", "me", "easy", rows=1), "1234")
    while table["status"] != "over":
        table = ana.get(table)
    assert balances(ana) == [2]


def test_a_race_pays_those_who_stay_to_its_end_and_its_hider(http, ana, ben):
    cleo, dan = Person(http), Person(http)
    table = ben.play(race(ana, ben, cleo, dan), "1234")
    cleo.play(table, "6666", "1234")
    assert balances(ana, ben, cleo, dan) == [0, 0, 0, 0]
    assert dan.do(table, "resign")["status"] == "over"
    assert balances(ana, ben, cleo, dan) == [1, 1, 1, 0]

    table = race(ana, ben, cleo)
    ben.do(table, "resign")
    assert cleo.do(table, "resign")["status"] == "over"
    assert balances(ana, ben, cleo) == [1, 1, 1]


def test_a_game_cut_short_by_resigning_earns_nothing(ana, ben):
    ana.do(ana.open("perry", "easy", "me"), "resign")
    table = ben.join(ana.open("sorting", "me", "open", games=4, block=1))
    table = ben.play(ana.play(table, "01234"), "01234", "43210")
    assert ana.do(table, "resign")["status"] == "over"
    assert balances(ana, ben) == [1, 1]


def test_a_casino_game_that_goes_on_without_a_player_pays_the_others(http, ana, ben):
    cleo, bot, random = Person(http), games.bot("casino", "easy"), Random(1)
    table = ben.join(ana.open("casino", "me", "open", "open", window=0, deck="beginner"))
    table = cleo.do(cleo.join(table), "resign")
    while table["status"] != "over":
        mover = ana if 0 in table["to_move"] else ben
        if (table := mover.get(table))["seat"] in table["to_move"]:
            mover.send(table, bot(table["view"], random))
    assert balances(ana, ben, cleo) == [1, 1, 0]


def test_spending_stops_at_the_balance_and_a_free_thing_needs_none(database, ana):
    with transaction(database) as connection:
        points.spend(connection, ana.id, 0)
        points.earn(connection, [ana.id], 3, None)
        with pytest.raises(Illegal, match="That costs 4 points, and you have 3"):
            points.spend(connection, ana.id, 4)
        points.spend(connection, ana.id, 3)
        points.refund(connection, ana.id, 2)
    assert read(ana, "me/rewards") == {"balance": 2, "earned": 3, "ratings": []}


def test_two_processes_and_a_restart_pay_once_and_charge_once(database):
    with ExitStack() as stack:
        with ThreadPoolExecutor(2) as pool:
            servers = [stack.enter_context(one) for one in pool.map(Server, [database] * 2)]
        clients = [stack.enter_context(httpx.Client(base_url=s.url, timeout=60)) for s in servers]
        ana = Person(clients[0])
        both = [ana.at(http) for http in clients]

        table = ana.play(ana.open("mastermind", "me", "me"), "1234")
        replies = at_once(*(partial(one.send, table, "1234", seat=1) for one in both * 2))
        servers[0].crash_and_restart()
        replies.append(ana.send(table, "1234", seat=1))
        assert [reply.status_code for reply in replies] == [200] * 5
        assert balances(*both) == [1, 1]

        grant(database, ana.id, 9)
        replies = at_once(*(partial(one.post, "/api/goodies/sweets/buy") for one in both * 4))
        assert {(reply.status_code, reply.json()["balance"]) for reply in replies} == {(200, 7)}

        buying = [partial(one.post, f"/api/goodies/{name}/buy") for name in GOODIES for one in both]
        assert {reply.status_code for reply in at_once(*buying)} == {200, 422}
        shop = read(ana, "goodies")
        assert 0 <= shop["balance"] < 3
        assert sum(one["price"] for one in shop["goodies"] if one["owned"]) == 10 - shop["balance"]

        grant(database, ana.id, 100)
        for deed in ("buy", "wear"):
            names = ("sweets", "chips", "owls", "jewels")
            asking = [partial(one.post, f"/api/goodies/{n}/{deed}") for n in names for one in both]
            assert {reply.status_code for reply in at_once(*asking)} == {200}
            assert sum(one["worn"] for one in read(ana, "goodies")["goodies"][:4]) == 1
