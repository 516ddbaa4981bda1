"""The stated limits. The clients are in-process, so their addresses are only labels."""

import asyncio
import gc
from contextlib import ExitStack

import pytest

from fewest.server.http import limits
from fewest.service.tables import table_manager
from fewest.store import tables
from tests.support.client import Person
from tests.support.site import client_for

pytestmark = pytest.mark.slow


@pytest.fixture
def http(database):
    with client_for(database, client=("192.0.2.1", 1)) as client:
        yield client


def lower(monkeypatch, name, number):
    old = getattr(limits, name)
    new = (
        old._replace(most=number)
        if isinstance(old, limits.Cap)
        else limits.Rate(old.excess, number, 1)
    )
    monkeypatch.setattr(limits, name, new)


def test_a_rate_allows_its_burst_and_then_its_pace(monkeypatch):
    now, limiter = 0.0, limits.RateLimiter()
    monkeypatch.setattr(limits.time, "monotonic", lambda: now)
    for _ in range(limits.MESSAGES.burst):
        limiter.spend(limits.MESSAGES, "ana")
    with pytest.raises(limits.RateLimited, match="30 a minute") as refusal:
        limiter.spend(limits.MESSAGES, "ana")
    limiter.spend(limits.MESSAGES, "ben")
    now += refusal.value.seconds
    limiter.spend(limits.MESSAGES, "ana")
    for _ in range(10_000):
        now += 1 / 30
        limiter.spend(limits.REQUESTS, "ana")


@pytest.mark.parametrize(
    ("host", "key"),
    [
        ("127.0.0.1", None),
        ("::1", None),
        ("::ffff:127.0.0.1", None),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::1:2", "2001:db8::/64"),
    ],
)
def test_an_address_is_counted_as_its_owner_holds_it(host, key):
    assert limits.address_key(host) == key


def test_a_class_behind_one_address_uses_under_a_quarter_of_its_limits(http, monkeypatch):
    for name in ("ANONYMOUS_REQUESTS", "NEW_PLAYERS", "NEW_TABLES", "WRONG_CODES"):
        lower(monkeypatch, name, getattr(limits, name).burst // 4)
    lower(monkeypatch, "ADDRESS_SOCKETS", limits.ADDRESS_SOCKETS.most // 4)
    table = Person(http).open("mastermind", "easy", *["open"] * 40, pegs=8)
    with ExitStack() as sockets:
        for _ in range(40):
            assert http.get("/api/codes/WRONG").status_code == 404
            pupil = Person(http)
            pupil.join(table), pupil.open("sorting", "me", "me")
            live = http.websocket_connect(f"/api/tables/{table['id']}/live", headers=pupil.headers)
            assert sockets.enter_context(live).receive_json()["seat"]


@pytest.mark.parametrize(
    ("name", "act"),
    [
        ("REQUESTS", lambda ana, table: ana.ask(table, "join")),
        ("MESSAGES", lambda ana, table: ana.ask(table, "chat", text="Hi")),
        ("CHORES", lambda ana, _: ana.http.get("/api/me/export", headers=ana.headers)),
        ("ANONYMOUS_REQUESTS", lambda ana, _: ana.http.get("/static/icon.svg")),
        ("NEW_PLAYERS", lambda ana, _: ana.post("/api/players", name="Ben")),
        ("NEW_TABLES", lambda ana, _: ana.post("/api/tables", game="perry", seats=["me", "me"])),
        ("WRONG_CODES", lambda ana, _: ana.http.get("/api/codes/WRONG")),
    ],
)
def test_past_a_rate_the_refusal_says_when_to_come_back(ana, monkeypatch, name, act):
    table = ana.open("sorting", "me", "me")
    lower(monkeypatch, name, 2)
    replies = [act(ana, table) for _ in range(3)]
    assert [reply.status_code == 429 for reply in replies] == [False, False, True]
    assert getattr(limits, name).excess in replies[2].json()["error"]
    assert 0 < int(replies[2].headers["retry-after"]) <= 60


def test_players_do_not_use_up_their_shared_address(ana, monkeypatch):
    table = ana.open("sorting", "me", "me")
    lower(monkeypatch, "ANONYMOUS_REQUESTS", 2)
    assert [ana.get(table) for _ in range(5)] == [table] * 5


@pytest.mark.parametrize("name", ["SOCKETS", "ADDRESS_SOCKETS", "PLAYER_SOCKETS"])
def test_past_a_cap_a_socket_is_refused_until_one_closes(ana, http, monkeypatch, name):
    lower(monkeypatch, name, 1)
    live = f"/api/tables/{ana.open('sorting', 'me', 'me')['id']}/live"
    for _ in range(2):
        with http.websocket_connect(live, headers=ana.headers) as first:
            assert "view" in first.receive_json()
            with http.websocket_connect(live, headers=ana.headers) as second:
                assert second.receive_json() == {"error": getattr(limits, name).refusal}


def test_spectators_never_keep_a_player_from_the_table(ana, http, monkeypatch):
    monkeypatch.setattr(table_manager, "SPECTATORS", 0)
    live = f"/api/tables/{ana.open('sorting', 'me', 'me')['id']}/live"
    for headers, expected in [({}, "error"), (ana.headers, "view")]:
        with http.websocket_connect(live, headers=headers) as socket:
            assert expected in socket.receive_json()


def test_a_player_may_leave_only_so_many_tables_unfinished(ana, monkeypatch):
    monkeypatch.setattr(tables, "UNFINISHED_IN_A_DAY", 1)
    table = ana.open("sorting", "easy", "me")
    assert ana.post("/api/tables", game="sorting", seats=["easy", "me"]).status_code == 429
    ana.do(table, "resign")
    ana.open("sorting", "easy", "me")


def test_idle_tables_leave_memory_and_watched_ones_stay(ana, http):
    watched, idle = (ana.play(ana.open("sorting", "me", "me"), "01234") for _ in range(2))
    with http.websocket_connect(f"/api/tables/{watched['id']}/live") as socket:
        socket.receive_json()
        http.portal.call(http.app.state.services.table_manager.evict_idle, 0)
        http.portal.call(asyncio.sleep, 0)
        gc.collect()
        assert len(http.app.state.services.table_manager) == 1
    assert ana.get(idle) == idle
