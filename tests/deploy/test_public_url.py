"""`fewest serve --public-url`, behind each kind of tunnel."""

from itertools import cycle

import pytest
import segno
from websockets.exceptions import InvalidStatus

from fewest.core.refusals import Unreadable
from fewest.server.http.links import QUIET_ZONE
from fewest.server.http.public_url import read_public_url
from tests.support.command import Server, run
from tests.support.proxies import (
    WITH_FEW_CONNECTIONS,
    Forwarder,
    Visitor,
    made_up_addresses,
    play_a_whole_game,
    rewriting,
    status_with_many_connections,
)

PUBLIC = "https://games.example.org"
TUNNELS = {
    "raw": None,
    "forwarded": rewriting(forwarded=True),
    "another host": rewriting(host="localhost:8765"),
    "another host, forwarded": rewriting(host="localhost:8765", forwarded=True),
}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" HTTPS://Games.Example.ORG/ ", PUBLIC),
        ("https://games.example.org:443", PUBLIC),
        ("http://games.example.org:443/", "http://games.example.org:443"),
        ("http://192.0.2.7:80", "http://192.0.2.7"),
        ("http://[2001:DB8:0::7]:8080", "http://[2001:db8::7]:8080"),
        ("https://Spaß.example", "https://xn--spa-7ka.example"),
    ],
)
def test_the_url_is_read_as_a_browser_writes_its_origin(typed, read):
    assert read_public_url(typed) == read


@pytest.mark.parametrize(
    ("why", "urls"),
    [
        ("must start with", ["", "games.example.org", "localhost:8765", "ftp://example.org"]),
        ("a path", [f"{PUBLIC}/fewest", f"{PUBLIC}?a=1", f"{PUBLIC}/#a", f"https://{PUBLIC}"]),
        ("a password", ["https://ana:secret@example.org", "https://ana@example.org/a"]),
        ("a port", [f"{PUBLIC}:0", f"{PUBLIC}:65536", f"{PUBLIC}:https", "https://", "http://[::"]),
        (
            "a host",
            ["https://a b", "https://a..b", "https://☃\x00", 'https://a"b', "http://\udcff"],
        ),
        ("a host", ["http://0.0.0.0:8765", "http://[::]", "https://" + "a." * 200 + "org"]),
    ],
)
def test_an_unusable_url_is_refused_with_the_reason(why, urls):
    for url in urls:
        with pytest.raises(Unreadable, match=why):
            read_public_url(url)


@pytest.mark.slow
def test_the_command_refuses_it_in_one_line_before_it_makes_a_database(tmp_path):
    url, db = "https://ana:secret@example.org", tmp_path / "fewest.db"
    done = run("serve", "--port", 0, "--db", db, "--public-url", url)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "secret" not in done.stderr
    assert not db.exists()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    db = tmp_path_factory.mktemp("public") / "fewest.db"
    with Server(db, options=["--public-url", "HTTPS://Games.example.org/"]) as running:
        assert running.process.stdout.readline() == f"Invitations lead to {PUBLIC}\n"
        yield running


@pytest.mark.slow
@pytest.mark.parametrize("kind", TUNNELS)
def test_a_guest_in_a_tunnel_plays_the_host_at_localhost(server, kind):
    with Forwarder(server.port, rewrite=TUNNELS[kind]) as tunnel:
        host = Visitor(f"http://localhost:{server.port}", server.port).sign_in()
        guest = Visitor(PUBLIC, tunnel.port).sign_in("Ben")
        assert "Secure" in guest.set_cookie
        assert "Secure" not in host.set_cookie
        play_a_whole_game(host, guest)
        path = f"/api/tables/{play_a_whole_game(guest, host)}"

        # Only a tunnel that leaves no trace at all keeps a page from renewing the cookie.
        renewals = guest.get("/").headers.get_list("set-cookie")
        assert renewals == ([] if kind == "another host" else [guest.set_cookie])
        assert guest.get("/join/?code=ABC").headers["location"] == "/join?code=ABC"

        for origin in ("https://elsewhere.example", f"{PUBLIC}.example", f"{PUBLIC}:8443"):
            reply = guest.request("POST", "/api/me/link", headers={"Origin": origin})
            assert reply.status_code == 403
            with pytest.raises(InvalidStatus, match="403"):
                guest.watch(path, origin)


@pytest.mark.slow
def test_every_link_that_the_host_is_given_carries_the_url(server):
    host = Visitor(f"http://localhost:{server.port}", server.port).sign_in()
    table = host.post("/api/tables", game="sorting", seats=["me", "open"])["id"]
    opened = host.post("/api/rooms", title="7b")
    room, key = opened["id"], opened["host_key"]
    links = {
        f"/tables/{table}": host.get(f"/api/tables/{table}/invitation").json(),
        f"/rooms/{room}": host.get(f"/api/rooms/{room}/invitation").json(),
        f"/rooms/{room}/host#{key}": host.post(f"/api/rooms/{room}/host-link", key=key),
        "/me#": host.post("/api/me/link"),
    }
    for path, link in links.items():
        assert link["link"].startswith(PUBLIC + path)
        assert (link["local"], link["alternatives"]) == (False, [])
        rows = segno.make_qr(link["link"], error="m").matrix_iter(border=QUIET_ZONE)
        dark = [f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on]
        assert link["qr"] == "".join(dark)


@pytest.mark.slow
def test_a_tunnel_that_names_its_visitors_gives_each_a_limit(server):
    with Forwarder(server.port, rewrite=TUNNELS["forwarded"]) as tunnel:
        ana, ben = (Visitor(PUBLIC, tunnel.port, f"127.0.0.{n}").sign_in() for n in (3, 4))
        ana.use_up_rooms()
        assert ana.is_limited(claims=made_up_addresses())
        assert not ben.is_limited()


@pytest.mark.slow
def test_a_visitor_cannot_pass_for_this_machine_or_for_no_address(server):
    with Forwarder(server.port) as tunnel:
        visitor = Visitor(f"http://localhost:{server.port}", tunnel.port).sign_in()
        for claims in (["::1"], ["localhost", "nobody", "1.2.3"]):
            assert visitor.rooms_allowed(100, cycle(claims)) < 100


@pytest.mark.slow
def test_the_visitors_of_a_raw_tunnel_share_one_limit_and_no_ban(tmp_path):
    options = ["--public-url", "http://games.example.org:8080", "--no-proxy-headers"]
    with (
        Server(tmp_path / "fewest.db", WITH_FEW_CONNECTIONS, options) as server,
        Forwarder(server.port) as tunnel,
    ):
        ana, ben = (Visitor(options[1], tunnel.port, f"127.0.0.{n}").sign_in() for n in (3, 4))
        assert "Secure" not in ana.set_cookie
        assert ana.get("/").headers["set-cookie"] == ana.set_cookie
        ana.use_up_rooms()
        assert ben.is_limited(claims=made_up_addresses())
        assert status_with_many_connections(tunnel.port, "127.0.0.3") == 429
        # A ban on the tunnel's address would keep out everyone, and the host too.
        assert "no address to ban" in run("ban", ana.id, "--address", "--db", server.db).stderr
