"""A few rounds of what `python -m benchmarks.faults` does a hundred times."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.support.client import Person
from tests.support.command import Server
from tests.support.faults import play_through
from tests.support.postgres import on_both, on_postgresql

pytestmark = pytest.mark.slow


@on_both
def test_killing_the_server_loses_no_move_and_doubles_none(database):
    with Server(database) as server:
        tally = play_through(server.url, server.crash_and_restart, rounds=2)
    assert tally.acknowledged > 0
    assert (tally.lost, tally.doubled) == (0, 0)


@on_postgresql
def test_restarting_postgresql_loses_no_move_and_doubles_none(database, postgres):
    with Server(database) as server:
        tally = play_through(server.url, postgres.crash_and_restart, rounds=3)
    assert tally.acknowledged > 0
    assert (tally.lost, tally.doubled) == (0, 0)


def test_a_response_window_and_its_claims_survive_a_restart(database):
    with Server(database) as server, httpx.Client(base_url=server.url, timeout=60) as http:
        ana, ben, cem = (Person(http) for _ in range(3))
        long, short = (ana.open("casino", "me", "open", "open", window=w) for w in (120, 1))
        for table in (long, short):
            ben.join(table), cem.join(table)
            ana.play(seen := ana.get(table), f"place {seen['view']['hand'][0]}")
        table = ben.get(long)
        claim = f"claim {table['view']['window']['claimable'][0]}"
        ben.play(table, claim)
        server.crash_and_restart()

        assert (cem.send(table, claim).status_code, ben.send(table, claim).status_code) == (
            409,
            200,
        )
        assert (cem.get(table)["scores"], cem.get(table)["view"]["phase"]) == ([0, 1, 0], "respond")
        with connect(f"ws://127.0.0.1:{server.port}/api/tables/{short['id']}/live") as socket:
            while (view := json.loads(socket.recv(60))["view"])["phase"] == "respond":
                pass
        assert view["log"][-1]["move"] == "expire"


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk_refuses_the_move_and_harms_nothing(database):
    with (
        Server(database, stderr=subprocess.PIPE) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        ana, process = Person(http), psutil.Process(server.process.pid)
        table = ana.play(ana.open("sorting", "me", "me"), "01234", "AB")
        roomy = process.rlimit(psutil.RLIMIT_FSIZE)
        # There is room for the first half of a move.
        process.rlimit(
            psutil.RLIMIT_FSIZE, (Path(f"{database}-wal").stat().st_size + 6000, roomy[1])
        )
        for _ in range(2):
            refused = ana.send(table, "CD")
            assert (refused.status_code, "disk is full" in refused.json()["error"]) == (503, True)
            assert ana.get(table) == table
        assert http.get("/healthz").status_code == 503
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        table = ana.play(table, "DE")
        assert http.get("/healthz").status_code == 200
        server.process.kill()
        log = server.process.stderr.read()
        assert f"/moves table={table['id']}] The database failed" in log
        assert ana.token not in log
        server.crash_and_restart()
        assert [turn["move"] for turn in ana.get(table)["view"]["history"]] == ["AB", "DE"]
    with closing(sqlite3.connect(database)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
