"""Two server processes on one PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import httpx
import pytest
from websockets.sync.client import connect

from fewest import games
from tests.support.client import Person, at_once
from tests.support.command import Server
from tests.support.rooms import Room, points_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def clients(postgres):
    db = postgres.new_database()
    with ExitStack() as stack:
        # They start together, so both find the database empty and want to migrate it.
        with ThreadPoolExecutor(2) as pool:
            servers = [stack.enter_context(server) for server in pool.map(Server, [db, db])]
        yield [stack.enter_context(httpx.Client(base_url=s.url, timeout=60)) for s in servers]


@pytest.fixture
def ana(clients):
    return Person(clients[0], "Ana")


@pytest.fixture
def ben(clients):
    return Person(clients[1], "Ben")


def watch(person, table):
    address = person.http.base_url.copy_with(scheme="ws", path=f"/api/tables/{table['id']}/live")
    return connect(str(address), additional_headers=person.headers)


def pushed(socket, revision):
    while (table := json.loads(socket.recv(60)))["revision"] < revision:
        pass
    return table


def test_players_on_different_processes_play_a_game_from_their_sockets_alone(ana, ben):
    table = ben.join(ana.open("casino", "me", "open", "easy", window=0, deck="beginner"))
    bot, random, revision = games.bot("casino", "easy"), Random(1), 0
    with watch(ana, table) as hers, watch(ben, table) as his:
        sockets = [hers, his]
        seen = [pushed(socket, 0) for socket in sockets]
        while True:
            seen = [
                own if own["revision"] >= revision else pushed(socket, revision)
                for own, socket in zip(seen, sockets, strict=True)
            ]
            newest = max(seen, key=lambda own: own["revision"])
            if newest["status"] == "over":
                break
            movers = [own for own in seen if own["seat"] in own["to_move"]]
            # With nobody to move, either a socket is behind or the computer is about to move.
            revision = newest["revision"] + (seen[0]["revision"] == seen[1]["revision"])
            if movers:
                reply = (ana, ben)[movers[0]["seat"]].send(
                    movers[0], bot(movers[0]["view"], random)
                )
                assert reply.status_code in (200, 409), reply.text
                revision = reply.json().get("revision", movers[0]["revision"] + 1)
    assert ana.get(table)["scores"] == ben.get(table)["scores"] == newest["scores"]


def test_what_one_process_acknowledges_the_other_shows_at_once(ana, ben, clients):
    table = ana.play(ben.join(ana.open("sorting", "me", "open")), "01234")
    for turn in range(20):
        table = ben.at(clients[turn % 2]).play(table, "AB")
        assert ben.at(clients[1 - turn % 2]).get(table) == table


def test_of_simultaneous_moves_at_one_version_exactly_one_wins(ana, ben, clients):
    table = ana.play(ben.join(ana.open("mastermind", "me", "open")), "1234")
    for row in range(1, 9):
        sending = [
            lambda n=n, table=table: ben.at(clients[n % 2]).send(table, str(n) * 4)
            for n in range(1, 7)
        ]
        assert sorted(reply.status_code for reply in at_once(*sending)) == [200] + [409] * 5
        table = ben.get(table)
        assert len(table["view"]["history"]) == row


def test_one_move_sent_to_both_processes_is_played_once(ana, ben, clients):
    table = ana.play(ben.join(ana.open("mastermind", "me", "open")), "1234")
    one, other = at_once(*(lambda http=http: ben.at(http).send(table, "1122") for http in clients))
    assert one.json() == other.json()
    assert len(one.json()["view"]["history"]) == 1


@pytest.mark.parametrize("round", range(5))
def test_of_simultaneous_claims_on_one_card_exactly_one_wins(ana, ben, clients, round):
    rivals = [ben, Person(clients[0]), Person(clients[1])]
    table = ana.open("casino", "me", "open", "open", "open", window=0)
    assert sorted(t["seat"] for t in at_once(*(lambda r=r: r.join(table) for r in rivals))) == [
        1,
        2,
        3,
    ]
    with watch(ana, table) as socket:
        table = pushed(socket, 4)
    table = ana.play(table, f"place {table['view']['hand'][0]}")
    claim = f"claim {ben.get(table)['view']['window']['claimable'][0]}"
    replies = at_once(*(lambda rival=rival: rival.send(table, claim) for rival in rivals))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409]
    assert sorted(ana.get(table)["scores"]) == [0, 0, 0, 1]


def test_sockets_go_on_after_postgresql_restarts(ana, ben, postgres):
    table = ben.join(ana.open("sorting", "me", "open"))
    with watch(ben, table) as socket:
        pushed(socket, 0)
        postgres.crash()
        try:
            refused, health = ana.send(table, "01234"), ana.http.get("/healthz")
        finally:
            postgres.start()
        assert (refused.status_code, health.status_code) == (503, 503)
        assert "does not answer" in refused.json()["error"]
        assert pushed(socket, ana.play(table, "01234")["revision"])["to_move"] == [1]


def test_a_room_is_one_room_on_both_processes(clients):
    room = Room.open(clients[0], kind="club")
    twins = [Room(room.host.at(http), room.id) for http in clients] * 3
    people = at_once(*(lambda twin=twin: twin.join(name="Sam") for twin in twins))
    assert len({member["name"] for member in room.seen()["members"]}) == 6
    room.do("tournament", game="sorting")
    room.enter_all(len)
    address = clients[1].base_url.copy_with(scheme="ws", path=f"{room.path}/live")
    with connect(str(address), additional_headers=room.host.headers) as socket:
        replies = at_once(*(lambda twin=twin: twin.do("rounds", number=2) for twin in twins))
        assert [reply["event"] for reply in replies] == [replies[0]["event"]] * 6
        while len(rounds := json.loads(socket.recv(60))["event"]["rounds"]) < 2:
            pass
    assert rounds == replies[0]["event"]["rounds"]

    prizes = [room.do("prizes", name=name, price=2)["prizes"][-1]["id"] for name in "ABCDEF"]
    buying = [
        lambda twin=twin, prize=prize: twin.ask("orders", people[0], prize=prize, had=0)
        for twin, prize in zip(twins, prizes, strict=True)
    ]
    assert sorted(reply.status_code for reply in at_once(*buying)) == [200] + [409] * 5
    assert points_of(people[0]) == 0
