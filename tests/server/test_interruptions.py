"""What a server does when a solver dies, its machine sleeps, or it is told to stop."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import httpx
import psutil
import pytest

from fewest.play import automatic, leaving, requests, seating
from fewest.play.table import open_table
from fewest.server import lifecycle
from fewest.server import pool as pools
from fewest.service.tables import loaded_table, table_manager
from fewest.service.workers import CoachFailed, Job
from fewest.store import players
from fewest.store.database import open_database
from fewest.store.storage import SqlStorage
from tests.support.client import Person
from tests.support.command import Server

pytestmark = pytest.mark.slow

# The coach's work never ends, a fourth job is refused, and connections are accepted as on Windows.
STUCK = """
import time
from functools import partial
from fewest.server import lanes, lifecycle, pool
from fewest.play import requests
from fewest.service import coach, workers
lifecycle.ACCEPTS_BY_ITSELF = True
pool.LONG_WORKERS, lanes.JOBS_WAITING = 1, 2
coach.Job = lambda *_: workers.Job(partial(time.sleep, 600), "hint", "long")
requests.move = lambda *_: 1 / 0
from fewest.cli.app import main
main()
"""


def job(work, *arguments):
    return Job(partial(work, *arguments), "hint", "long")


def test_a_killed_solver_fails_no_job(monkeypatch, caplog):
    async def scenario():
        pool = pools.WorkerPool()
        try:
            victim = await pool.run(job(os.getpid))
            os.kill(victim, signal.SIGSTOP)
            jobs = [asyncio.create_task(pool.run(job(pow, 2, n))) for n in range(5)]
            await asyncio.sleep(0)
            os.kill(victim, signal.SIGKILL)
            assert await asyncio.gather(*jobs) == [1, 2, 4, 8, 16]
            assert caplog.text.count("A solver process died") == 1

            jobs = [pool.run(job(os._exit, 1)), pool.run(job(pow, 2, 5))]
            deadly, queued = await asyncio.gather(*jobs, return_exceptions=True)
            assert (type(deadly), queued) == (CoachFailed, 32)
        finally:
            pool.close()

    monkeypatch.setattr(pools, "LONG_WORKERS", 1)
    asyncio.run(scenario())


def test_a_bug_is_logged_once_and_ctrl_c_is_quiet_with_jobs_waiting(database):
    command = [sys.executable, "-c", STUCK]
    with (
        Server(database, command, stderr=subprocess.PIPE, start_new_session=True) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
        ThreadPoolExecutor(4) as threads,
        socket.create_connection(("127.0.0.1", server.port), timeout=60) as slow,
    ):
        slow.sendall(b"POST /api/players HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
        ana = Person(http)
        assert ana.send(ana.open("sorting", "me", "me"), "01234").status_code == 503
        asked = [threads.submit(ana.post, "/api/coach/help", game="sorting") for _ in range(4)]
        while not any(one.done() for one in asked):
            time.sleep(0.01)
        children = psutil.Process(server.process.pid).children()
        solvers = [child for child in children if "spawn_main" in str(child.cmdline())]
        os.killpg(server.process.pid, signal.SIGINT)  # as a terminal does
        replies = sorted((one.result().status_code, one.result().json()["error"]) for one in asked)
        assert replies[1:] == [(503, "The server is stopping. Try again when it is back.")] * 3
        slow.sendall(b"        ")
        log = server.process.stderr.read()
        assert server.process.wait() == 0
    entries = [line.partition("] ")[2] for line in log.splitlines() if not line.startswith(" ")]
    assert entries == ["A bug stopped this request.", f"Refused with 429: {replies[0][1]}"]
    assert log.count("ZeroDivisionError") == 1
    assert not any(solver.is_running() for solver in solvers)


def test_a_request_that_is_cut_off_by_the_shutdown_gets_json(ana, http, monkeypatch):
    async def cancelled(*_):
        raise asyncio.CancelledError

    monkeypatch.setattr(table_manager.TableManager, "get", cancelled)
    reply = http.get("/api/tables/any")
    assert (reply.status_code, "is stopping" in reply.json()["error"]) == (503, True)


def test_a_connection_that_is_reset_while_it_is_accepted_leaves_the_listener_open(monkeypatch):
    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    async def scenario(listener):
        loop = asyncio.get_running_loop()
        accept = loop.sock_accept

        async def reset_once(_):
            monkeypatch.setattr(loop, "sock_accept", accept)
            raise OSError(64, "The specified network name is no longer available")

        monkeypatch.setattr(loop, "sock_accept", reset_once)
        accepting = asyncio.create_task(lifecycle.keep_accepting(listener, Greeter))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        assert await asyncio.wait_for(reader.read(), 60) == b"hello"
        writer.close()
        accepting.cancel()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        asyncio.run(scenario(listener))


@pytest.mark.parametrize("timer", ["clock", "call", "window"])
@pytest.mark.parametrize("first_awake", ["timer", "request"])
def test_a_sleeping_machine_costs_nobody_their_time(database, monkeypatch, timer, first_awake):
    clock = SimpleNamespace(now=time.time(), time=lambda: clock.now, monotonic=time.monotonic)
    for module in (table_manager, loaded_table):
        monkeypatch.setattr(module, "time", clock)

    async def start(manager):
        (ana, _), (ben, _) = [
            await manager.storage.run(players.add, name) for name in ("Ana", "Ben")
        ]
        game, options = {
            "clock": ("sorting", {"clock": 10}),
            "call": ("sorting", {}),
            "window": ("casino", {"window": 10}),
        }[timer]
        await manager.add(open_table("t", ana, game, options, ["me", "open"], 1, clock.now))
        table = await manager.change("t", lambda t: seating.join(t, ben, clock.now))
        if timer == "call":
            for _ in range(120):
                clock.now += 1
                await manager.get("t")
            await manager.change("t", lambda t: leaving.call(t, ben, clock.now))
        if timer == "window":
            move = f"place {table.match.view(0)['hand'][0]}"
            await manager.change("t", lambda t: requests.move(t, ana, move, t.version, clock.now))

    async def scenario(manager):
        await start(manager)
        async with manager.watch("t") as updates:
            before = await updates.get()
            allowed = automatic.next_due(before).at - clock.now
            clock.now += allowed + 4
            if first_awake == "timer":
                manager._schedule(manager._loaded["t"])
            else:
                await manager.change("t", lambda table: table)
            after = await asyncio.wait_for(updates.get(), 60)
            assert after.log == before.log
            assert automatic.next_due(after).at == pytest.approx(clock.now + allowed, abs=0.01)
            # Time that passes while the server is awake does count.
            for _ in range(round(allowed) + 1):
                clock.now += 1
                await manager.change("t", lambda table: table)
            assert (await manager.get("t")).version > before.version

    async def run():
        manager = table_manager.TableManager(SqlStorage(open_database(database)))
        try:
            await scenario(manager)
        finally:
            await manager.close()
            manager.storage.close()

    asyncio.run(run())
