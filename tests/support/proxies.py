"""Stand-ins for tunnels, and a browser's requests through a proxy. All of it is on loopback."""

import json
import re
import socket
import sys
from contextlib import ExitStack, suppress
from itertools import count
from threading import Thread
from urllib.parse import urlsplit

import httpx
from websockets.sync.client import connect

from fewest.server.http import limits

MOST_CONNECTIONS = 20
WITH_FEW_CONNECTIONS = [
    sys.executable,
    "-c",
    "from fewest.cli.app import main; from fewest.server.http import limits; "
    f"limits.ADDRESS_CONNECTIONS = limits.ADDRESS_CONNECTIONS._replace(most={MOST_CONNECTIONS}); "
    "main()",
]


class Forwarder:
    """Passes bytes on from the address `source`, as `ssh -R` does.

    `rewrite` is given the first request of each connection, with the address that it came from.
    """

    def __init__(self, target_port, source="127.0.0.1", rewrite=None):
        self.target_port, self._source, self._rewrite = target_port, source, rewrite
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                Thread(target=self._forward, args=self._listener.accept(), daemon=True).start()

    def _forward(self, client, address):
        target, source = ("127.0.0.1", self.target_port), (self._source, 0)
        with suppress(OSError), client, socket.create_connection(target, None, source) as server:
            if self._rewrite:
                server.sendall(self._rewrite(client.recv(65_536), address[0]))
            replying = Thread(target=_copy, args=(server, client), daemon=True)
            replying.start()
            _copy(client, server)
            replying.join()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self._listener, suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)


def _copy(source, target):
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65_536):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def rewriting(host=None, forwarded=False):
    """A `rewrite` that replaces Host, or adds the headers of a proxy that has ended HTTPS."""

    def rewrite(request, address):
        if host:
            request = re.sub(rb"(?im)^host: [^\r]*", f"Host: {host}".encode(), request, count=1)
        if forwarded:
            added = f"\r\nX-Forwarded-For: {address}\r\nX-Forwarded-Proto: https\r\n\r\n"
            request = request.replace(b"\r\n\r\n", added.encode(), 1)
        return request

    return rewrite


class Visitor:
    """A browser at `address` that has `site` in its address bar, and reaches it at a local port.

    It speaks TLS only if it is given a context to trust. Each request has its own connection.
    """

    def __init__(self, site, port, address="127.0.0.1", trust=None):
        self.site, self._port, self._address, self._trust = site, port, address, trust
        self._headers = {"Host": urlsplit(site).netloc, "Connection": "close"}
        self._transport = httpx.HTTPTransport(verify=trust or False, local_address=address)

    def request(self, method, path, body=None, headers=None):
        url = f"https://localhost:{self._port}" if self._trust else f"http://127.0.0.1:{self._port}"
        origin = {} if method == "GET" else {"Origin": self.site}
        headers = self._headers | origin | {"Accept-Encoding": "gzip, zstd"} | (headers or {})
        reply = self._transport.handle_request(
            httpx.Request(method, url + path, json=body, headers=headers)
        )
        reply.read()
        return reply

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, **body):
        reply = self.request("POST", path, body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def sign_in(self, name="Ana"):
        reply = self.request("POST", "/api/players", {"name": name})
        self.id, self.set_cookie = reply.json()["id"], reply.headers["set-cookie"]
        self._headers["Cookie"] = self.set_cookie.partition(";")[0]
        return self

    def watch(self, path, origin=None):
        return connect(
            f"{'wss' if self._trust else 'ws'}://{self._headers['Host']}{path}/live",
            sock=socket.create_connection(("127.0.0.1", self._port), None, (self._address, 0)),
            ssl=self._trust,
            origin=origin or self.site,
            additional_headers={"Cookie": self._headers["Cookie"]},
        )

    def rooms_allowed(self, tries, claims=None):
        """How many of so many new rooms are opened. Each try claims the next of these addresses."""
        for opened in range(tries):
            claim = {"X-Forwarded-For": next(claims)} if claims else {}
            reply = self.request("POST", "/api/rooms", {"title": "7b"}, claim)
            if reply.status_code != 200:
                assert limits.NEW_ROOMS.excess in reply.text
                return opened
        return tries

    def use_up_rooms(self):
        assert self.rooms_allowed(2 * limits.NEW_ROOMS.burst) < 2 * limits.NEW_ROOMS.burst

    def is_limited(self, claims=None):
        """A limit gives a little back as time passes, so one room that opens proves nothing."""
        return self.rooms_allowed(10, claims) < 10


def made_up_addresses():
    return (f"192.0.2.{n}" for n in count(1))


def play_a_whole_game(hider, seeker):
    """The hider follows every move on a WebSocket. Returns the table's id."""
    table = hider.post("/api/tables", game="bulls-and-cows", seats=["me", "open"], games=1)
    path = f"/api/tables/{table['id']}"
    table = seeker.post(f"{path}/join")
    with hider.watch(path) as live:
        for player, move in ((hider, "0395"), (seeker, "0123"), (seeker, "0395")):
            table = player.post(f"{path}/moves", move=move, version=table["version"])
            while (seen := json.loads(live.recv(60)))["version"] < table["version"]:
                pass
            assert (seen["seat"], seen["view"]["secret"]) == (0, "0395")
    assert seen["status"] == "over"
    return table["id"]


def status_with_many_connections(port, source):
    """The status of a request from an address that already holds as many connections as it may."""
    with ExitStack() as held:
        for _ in range(MOST_CONNECTIONS + 1):
            last = socket.create_connection(("127.0.0.1", port), 60, (source, 0))
            held.enter_context(last).sendall(b"GET /api/lobby HTTP/1.1\r\nHost: localhost\r\n\r\n")
            if (status := int(last.recv(65_536).split()[1])) != 200:
                break
        return status
