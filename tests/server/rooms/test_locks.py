"""On PostgreSQL, a change to a room and a move that ends a game never wait for each other."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import text, update

from fewest.play import requests
from fewest.play.players import Player
from fewest.rooms import hosting
from fewest.store import rooms, schema, tables
from tests.support.postgres import on_postgresql
from tests.support.rooms import Room, points_of

CHANGES = {
    "chat off": (rooms.change, lambda room: hosting.change_settings(room, None, "off", None, None)),
    "end": (rooms.change, hosting.end),
    "delete": (rooms.discard,),
}


def wait_until_blocked(connection, job):
    waiting = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    while not connection.scalar(waiting):
        assert not job.done(), job.result()
        time.sleep(0.01)


@on_postgresql
@pytest.mark.parametrize("change", CHANGES)
def test_a_game_can_end_while_the_host_waits_for_its_table(http, change):
    room = Room.open(http, "Ana", kind="club")
    (ana,), engine = room.people, http.app.state.services.store.engine
    room.do("challenge", game="sorting", options={"columns": 3}, secret="210")
    ana.play(ana.get({"id": room.do("attempts", ana)["you"]["table"]}), "AB", "BC", "210")
    cake = room.do("prizes", name="Cake", price=1)["prizes"][0]["id"]
    room.do("orders", ana, prize=cake, had=0)
    room.do("end")
    room.do("challenge", game="sorting", options={"columns": 3}, secret="210")
    table_id = room.do("attempts", ana)["you"]["table"]

    def as_host():
        work, *arguments = CHANGES[change]
        with engine.begin() as connection:
            work(connection, room.id, *arguments)

    with ThreadPoolExecutor(1) as thread:
        with engine.begin() as move:
            before = tables.load(move, table_id)
            after = requests.move(before, Player(ana.id, ""), "210", before.version, time.time())
            # The move stops after its first statement, until the host is waiting for its table.
            move.execute(update(schema.tables).filter_by(id=table_id).values(said=0))
            move.execute(schema.room_earnings.delete())  # as before a pupil's first point
            wait_until_blocked(move, host := thread.submit(as_host))
            assert tables.save(move, before, replace(after, revision=before.revision + 1))
        host.result()
    assert points_of(ana) == (2 if change == "delete" else 1)
