"""compose.yaml, and the Caddyfile in a real Caddy, with the variables that Compose gives them."""

import os
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support.command import Server
from tests.support.postgres import free_port
from tests.support.proxies import (
    WITH_FEW_CONNECTIONS,
    Forwarder,
    Visitor,
    made_up_addresses,
    play_a_whole_game,
    status_with_many_connections,
)

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
CADDY_ADDRESS = "127.0.0.2"
"""Like an address on Compose's network, it is not among those that are trusted by default."""
ON_THIS_MACHINE_ALONE = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


def test_compose_keeps_the_data_and_lets_only_caddy_be_reached(compose_config):
    services = compose_config("games.example.org")["services"]
    fewest, caddy = services["fewest"], services["caddy"]
    dockerfile = (Path(fewest["build"]["context"]) / "Dockerfile").read_text("utf-8")
    # Every peer's forwarded headers are believed, so Caddy must be the only peer.
    assert not {"ports", "network_mode", "user", "healthcheck"} & {*fewest}
    assert {*services} == {"fewest", "caddy"}
    assert {port["published"] for port in caddy["ports"]} == {"80", "443"}
    assert caddy["depends_on"]["fewest"]["condition"] == "service_healthy"
    name, port = caddy["environment"]["UPSTREAM"].split(":")
    assert name == "fewest"
    assert f'"--host", "0.0.0.0", "--port", "{port}"' in dockerfile

    [data] = fewest["volumes"]
    assert data["type"] == "volume"
    assert f"VOLUME {data['target']}\n" in dockerfile
    mounts = {volume["target"]: volume["source"] for volume in caddy["volumes"]}
    assert mounts == {"/etc/caddy/Caddyfile": str(ROOT / "Caddyfile"), "/data": "certificates"}


def test_compose_asks_for_the_domain(compose_config):
    with pytest.raises(ValueError, match="Put DOMAIN="):
        compose_config("")


@pytest.fixture
def behind_caddy(program, compose_config, tmp_path):
    """Starts both services, less some of Fewest's variables. Gives the server and two visitors."""

    @contextmanager
    def start(without=()):
        port = free_port()
        services = compose_config(f"localhost:{port}")["services"]
        variables = services["fewest"]["environment"]
        variables = os.environ | {name: variables[name] for name in {*variables} - {*without}}
        with (
            Server(tmp_path / "fewest.db", WITH_FEW_CONNECTIONS, env=variables) as server,
            Forwarder(server.port, source=CADDY_ADDRESS) as network,
        ):
            variables = services["caddy"]["environment"] | {"UPSTREAM": f"127.0.0.1:{network.port}"}
            with caddy(program("caddy"), tmp_path, variables) as trust:
                site = f"https://localhost:{port}"
                yield server, *(Visitor(site, port, f"127.0.0.{n}", trust) for n in (3, 4))

    return start


@contextmanager
def caddy(executable, folder, variables):
    """Runs the repository's Caddyfile, and gives a context that trusts its certificate."""
    (folder / "Caddyfile").write_text(f'{ON_THIS_MACHINE_ALONE}import "{ROOT / "Caddyfile"}"\n')
    variables = variables | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    settings = {"cwd": folder, "env": variables, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([executable, "run"], **settings) as process:
        try:
            log = ""
            while "certificate obtained" not in log or "serving initial" not in log:
                log += (line := process.stderr.readline())
                assert line, log
            trust = ssl.create_default_context(cafile=next(folder.rglob("root.crt")))
            while not answers(f"https://{variables['DOMAIN']}/healthz", trust):
                assert process.poll() is None
                time.sleep(0.05)
            yield trust
        finally:
            process.kill()


def answers(url, trust):
    """Caddy logs a new certificate a moment before it uses it."""
    try:
        httpx.get(url, verify=trust, trust_env=False, timeout=60)
    except httpx.ConnectError:
        return False
    return True


def test_two_visitors_play_through_caddy_and_each_has_their_own_limit(behind_caddy):
    with behind_caddy() as (server, ana, ben):
        table = play_a_whole_game(ana.sign_in(), ben.sign_in("Ben"))
        link = ana.get(f"/api/tables/{table}/invitation").json()["link"]
        assert link == f"{ana.site}/tables/{table}"
        page = ana.get(f"/tables/{table}")
        assert (page.status_code, page.headers.get("content-encoding")) == (200, None)
        assert "Secure" in ana.set_cookie
        assert "Secure" in page.headers["set-cookie"]

        ana.use_up_rooms()
        assert ana.is_limited(claims=made_up_addresses())
        assert not ben.is_limited()
        assert status_with_many_connections(server.port, CADDY_ADDRESS) == 200


def test_the_trust_alone_makes_the_cookie_secure(behind_caddy):
    with behind_caddy(without=["FEWEST_PUBLIC_URL"]) as (_, ana, _):
        assert "Secure" in ana.sign_in().set_cookie


def test_without_the_trust_everyone_would_share_one_limit(behind_caddy):
    with behind_caddy(without=["FORWARDED_ALLOW_IPS"]) as (server, ana, ben):
        assert "Secure" in ana.sign_in().set_cookie  # The public URL sees to that.
        ana.use_up_rooms()
        assert ben.sign_in("Ben").is_limited()
        assert status_with_many_connections(server.port, CADDY_ADDRESS) == 429
