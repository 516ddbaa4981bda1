"""A real server, and clients that are slow, silent or send too much."""

import socket
import sys

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.command import Server

pytestmark = pytest.mark.slow

IMPATIENT = (
    "from fewest.server.http import limits; limits.REQUEST_SECONDS = 1; "
    "from fewest.cli.app import main; main()"
)
UPGRADE = (
    "GET {} HTTP/1.1\r\nHost: fewest\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("slow") / "fewest.db") as s:
        httpx.get(f"{s.url}/healthz", timeout=60)
        yield s


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    """It waits only a second for a request, so no test may need one to arrive in time."""
    database = tmp_path_factory.mktemp("impatient") / "fewest.db"
    with Server(database, [sys.executable, "-c", IMPATIENT]) as running:
        yield running


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, timeout=60) as client:
        yield client


HALF_THE_BODY = "POST /api/players HTTP/1.1\r\nHost: fewest\r\nContent-Length: 9\r\n\r\n{"


@pytest.mark.parametrize(
    ("sent", "reply"),
    [("", b""), ("GET / HTTP/1.1\r\nHost: few", b""), (HALF_THE_BODY, b"HTTP/1.1 408")],
    ids=["silence", "half the headers", "half the body"],
)
def test_a_request_that_never_ends_is_dropped(impatient, sent, reply):
    with socket.create_connection(("127.0.0.1", impatient.port), timeout=60) as slow:
        slow.sendall(sent.encode())
        assert slow.recv(12) == reply


def test_a_slow_client_holds_up_nobody_and_endless_headers_are_refused(server, http):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as slow:
        slow.sendall(b"GET / HTTP/1.1\r\nCookie: ")
        assert http.get("/healthz").status_code == 200
        slow.sendall(b"x" * 33_000)
        assert slow.recv(12) == b"HTTP/1.1 431"


@pytest.mark.parametrize(
    ("size", "status"), [(32_768, b"200"), (32_769, b"431"), (102_400, b"431"), (10**6, b"431")]
)
def test_headers_that_arrive_in_one_write_keep_to_the_limit(server, size, status):
    head = b"GET /healthz HTTP/1.1\r\nHost: fewest\r\nX: ".ljust(size - 4, b"x") + b"\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as client:
        client.sendall(head)
        assert client.recv(12) == b"HTTP/1.1 " + status


def test_trailers_keep_to_the_limit_of_headers(server):
    head = b"POST /api/players HTTP/1.1\r\nHost: fewest\r\nTransfer-Encoding: chunked\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as client:
        client.sendall(head + b"2\r\n{}\r\n0\r\nX: " + b"x" * 40_000 + b"\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 431"


def test_a_huge_body_gets_its_refusal(http):
    assert http.post("/api/players", content=b"x" * 5_000_000).status_code == 413


def test_a_watcher_who_reads_nothing_holds_up_nobody(server, ana):
    table = ana.open("mastermind", *["me"] * 41, games=4)
    live = f"/api/tables/{table['id']}/live"
    with socket.socket() as deaf, connect(f"ws://127.0.0.1:{server.port}{live}") as watcher:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(UPGRADE.format(live).encode())
        sent = len(watcher.recv(60))
        # More than the sockets' buffers hold, so that the server's writes to the deaf one block.
        while sent < 6_000_000:
            table = ana.play(table, "1111" if table["view"]["phase"] == "hide" else "2222")
            update = watcher.recv(60)
            assert f'"version":{table["version"]},' in update
            sent += len(update)


def test_a_socket_that_floods_is_closed(server, ana):
    live = f"ws://127.0.0.1:{server.port}/api/tables/{ana.open('sorting', 'me', 'me')['id']}/live"
    with connect(live) as flooder, pytest.raises(ConnectionClosed) as closed:
        while True:
            flooder.send("x")
    assert closed.value.rcvd is None or closed.value.rcvd.code == 4429
