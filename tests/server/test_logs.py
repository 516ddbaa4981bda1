"""Every failure is logged with its time and place, and nothing private is."""

import asyncio
import io
import logging
import re
import time
from functools import partial

import pytest
from sqlalchemy import text

from fewest.play import automatic, requests
from fewest.server import lanes, log_handler, pool
from fewest.server.http import limits
from fewest.server.tables import sockets
from fewest.service import logs
from fewest.service.tables import table_manager
from fewest.service.workers import Job
from fewest.store import engines
from tests.support.postgres import on_both, on_postgresql
from tests.support.rooms import Room
from tests.support.site import client_for

pytestmark = pytest.mark.slow

TIME = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d\d:\d\d"
FORGERY = "Zed\n2026-01-01T00:00:00.000+00:00 ERROR [server] Forged"


class Log(io.StringIO):
    def entries(self):
        """Each entry with its traceback, and without its time."""
        before, *entries = re.split(f"^{TIME} ", self.getvalue(), flags=re.MULTILINE)
        assert before == ""
        return [entry.rstrip() for entry in entries]

    def wait_for(self, words):
        deadline = time.monotonic() + 60
        while words not in self.getvalue():
            assert time.monotonic() < deadline, self.getvalue()
            time.sleep(0.01)
        return next(entry for entry in self.entries() if words in entry)


@pytest.fixture
def log():
    stream = Log()
    stream.handler = log_handler.LogHandler(stream)
    logging.root.addHandler(stream.handler)
    yield stream
    logging.root.removeHandler(stream.handler)
    stream.handler.flush()


@pytest.fixture
def http(database):
    with client_for(database, raise_server_exceptions=False) as client:
        yield client


def failing_with(*private):
    """A bug that quotes private text in its message, its note and its cause."""

    def fail(*arguments, **named):
        try:
            {}[private[0]]
        except KeyError as error:
            bug = RuntimeError(f"{private} {arguments}")
            bug.add_note(private[0])
            raise bug from error

    return fail


def test_a_requests_bug_is_logged_with_its_place_and_nothing_private(ana, log, monkeypatch):
    table = ana.play(ana.open("mastermind", "me", "me", pegs=8), "61524361")
    key = ana.post("/api/me/link").json()["link"].partition("#")[2]
    monkeypatch.setattr(requests, "move", failing_with(ana.token, key, FORGERY))
    reply = ana.post(f"/api/tables/{table['id']}/moves?key={key}", move=FORGERY, version=1)
    assert (reply.status_code, list(reply.json())) == (503, ["error"])
    [entry] = log.entries()
    assert entry.startswith(f"ERROR [POST /api/tables/{{id}}/moves table={table['id']}] A bug")
    assert re.search(r"KeyError.*routes\.py.*in fail.*RuntimeError", entry, re.DOTALL)
    assert not re.search(f"{ana.token}|{key}|61524361|Ana|Forged", entry)


def test_a_rooms_bug_names_the_room_and_not_the_host_key(http, log, monkeypatch):
    room = Room.open(http)
    monkeypatch.setattr(
        http.app.state.services.room_manager, "change_as_host", failing_with(room.key)
    )
    assert room.ask("host-link", key=room.key).status_code == 503
    [entry] = log.entries()
    assert f"[POST /api/rooms/{{room}}/host-link room={room.id}]" in entry
    assert room.key not in entry


def test_a_sockets_bug_is_logged_and_closes_it(ana, http, log, monkeypatch):
    table = ana.open("sorting", "me", "me")
    monkeypatch.setattr(sockets, "view_table", failing_with(ana.token))
    with http.websocket_connect(f"/api/tables/{table['id']}/live") as socket:
        assert list(socket.receive_json()) == ["error"]
        assert socket.receive()["code"] == 4503
    [entry] = log.entries()
    assert f"[WS /api/tables/{{id}}/live table={table['id']}]" in entry
    assert ("in fail" in entry, ana.token in entry) == (True, False)


def test_a_bots_bug_names_its_table(ana, log, monkeypatch):
    monkeypatch.setattr(automatic, "choose", failing_with(ana.token))
    table = ana.open("sorting", "easy", "me")
    entry = log.wait_for("in fail")
    assert entry.startswith(f"ERROR [background table={table['id']}] The computer could not move.")
    assert ana.token not in entry


def test_a_background_task_logs_its_bug_and_goes_on(database, log, monkeypatch):
    async def sweep(_):
        sweeps.append(1)
        raise ValueError("first sweep") if len(sweeps) == 1 else ValueError("later sweep")

    sweeps = []
    monkeypatch.setattr(table_manager, "SWEEP_SECONDS", 0.01)
    monkeypatch.setattr(table_manager.TableManager, "evict_idle", sweep)
    with client_for(database):
        assert log.wait_for("ValueError: later sweep").startswith("ERROR [background]")


def test_limits_are_logged_with_their_repeats_and_ordinary_refusals_are_not(
    ana, http, log, monkeypatch
):
    table = ana.open("sorting", "me", "me")
    path = f"/api/tables/{table['id']}"
    assert ana.send(table, FORGERY).status_code == 400
    monkeypatch.setattr(lanes, "JOBS_WAITING", 0)
    assert [ana.post("/api/coach/help", game="perry").status_code for _ in range(3)] == [429] * 3
    assert http.post(f"{path}/chat", content=b"x" * 20_000).status_code == 413
    assert http.post("/%0A" + ana.token, content=b"x" * 20_000).status_code == 413
    monkeypatch.setattr(limits, "SOCKETS", limits.SOCKETS._replace(most=0))
    with http.websocket_connect(f"{path}/live") as socket:
        socket.receive_json()
    log.handler.flush()
    assert [re.sub(r": .*?\.", "", entry, count=1) for entry in log.entries()] == [
        "WARNING [POST /api/coach/help] Refused with 429",
        f"WARNING [POST /api/tables/{{id}}/chat table={table['id']}] Refused with 413",
        "WARNING [POST (no route)] Refused with 413",
        f"WARNING [WS /api/tables/{{id}}/live table={table['id']}] Refused with 429",
        "WARNING [POST /api/coach/help] Refused with 429 (Repeats since its last entry: 2.)",
    ]


def test_a_flood_of_refusals_is_cut_short_but_hides_no_bug(log, monkeypatch):
    monkeypatch.setattr(log_handler, "DISTINCT_ENTRIES", 2)
    for number in range(5):
        logs.log.warning("Refusal %d", number)
    with logs.bugs_logged("A bug."):
        raise ValueError
    log.handler.flush()
    assert [entry.splitlines()[0].partition("] ")[2] for entry in log.entries()] == [
        *("Refusal 0", "Refusal 1", "A bug.", "Entries left out in a flood: 3.")
    ]


def test_no_text_can_start_a_line_of_its_own(log):
    logs.log.error("It failed: %s", FORGERY + "\x1b[2J\u2028")
    [entry] = log.entries()
    assert entry.isprintable()


def test_a_librarys_entry_loses_the_values_that_it_quotes(ana, log):
    async def lose_a_callback():
        asyncio.get_running_loop().call_soon(int, ana.token)
        await asyncio.sleep(0)

    asyncio.run(lose_a_callback())
    [entry] = log.entries()
    assert ("Exception in callback" in entry, "ValueError" in entry) == (True, True)
    assert ana.token not in entry


def test_health_fails_while_sqlite_can_only_be_read(ana, http, log):
    def allow_writes(allowed):
        pragma = text(f"PRAGMA query_only = {not allowed}")
        store = http.app.state.services.store
        http.portal.call(store.run, lambda connection: connection.execute(pragma))

    assert http.get("/healthz").json() == {"ok": True}
    with http.app.state.services.store.engine.connect() as connection:
        assert connection.scalars(text("SELECT name FROM players")).all() == ["Ana"]
    allow_writes(False)
    assert http.get("/healthz").status_code == 503
    assert "readonly database" in log.wait_for("[GET /healthz] The database failed")


@on_both
def test_a_bad_statement_is_logged_without_its_parameters(ana, http, log, monkeypatch):
    def bad_statement(connection, player, name):
        values = {"a": name, "b": {name} if engines.is_sqlite(connection) else name}
        connection.execute(text("SELECT CAST(:a AS integer), CAST(:b AS text)"), values)

    store = http.app.state.services.store
    monkeypatch.setattr(store, "rename_player", partial(store.run, bad_statement))
    name = ana.token[:30]
    assert http.patch("/api/me", json={"name": name}, headers=ana.headers).status_code == 503
    [entry] = log.entries()
    assert ("[PATCH /api/me]" in entry, "in bad_statement" in entry) == (True, True)
    assert name not in entry


@on_postgresql
def test_a_lost_database_is_logged_without_its_password(database, postgres, log):
    with client_for(database.replace("@", ":hunter2@")) as http:
        postgres.crash()
        try:
            assert http.get("/healthz").status_code == 503
            log.wait_for("sends no news")
        finally:
            postgres.start()
    assert "[GET /healthz] The database failed" in log.getvalue()
    assert "hunter2" not in log.getvalue()


def test_a_solvers_bug_is_logged_from_its_own_process(ana, log):
    async def scenario():
        solvers = pool.WorkerPool()
        try:
            with logs.bugs_logged("It failed."):
                work = partial(re.compile, f"(?P<{ana.token}!>)")
                await solvers.run(Job(work, "hint", "short"))
        finally:
            solvers.close()

    asyncio.run(scenario())
    [entry] = log.entries()
    assert re.search("in compile.*in a solver process.*in scenario", entry, re.DOTALL)
    assert ana.token not in entry
