"""The nginx configuration in docs/hosting.md, run by a real nginx on loopback."""

import json
import re
import shutil
import ssl
import subprocess
import time
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.command import Server, run
from tests.support.postgres import free_port

pytestmark = pytest.mark.slow

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
    "-keyout privkey.pem -out fullchain.pem -subj /CN=fewest -addext subjectAltName=IP:127.0.0.1"
)


@pytest.fixture
def proxy(tmp_path, database):
    """The site's HTTPS address, and a context that trusts its certificate."""
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    assert nginx, "This test needs nginx."
    subprocess.run(SELF_SIGNED.split(), cwd=tmp_path, check=True, capture_output=True)
    trust, port = ssl.create_default_context(cafile=tmp_path / "fullchain.pem"), free_port()
    with Server(database) as server:
        site = re.search(r"```nginx\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        site = site.replace("/etc/letsencrypt/live/games.example.org", str(tmp_path))
        site = site.replace(":8765", f":{server.port}")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {} "
            f"http {{ access_log access.log; gzip on; {folders} {site} }}"
        )
        with subprocess.Popen(
            [nginx, "-p", tmp_path, "-e", "stderr", "-c", "nginx.conf"]
        ) as process:
            try:
                while not (tmp_path / "nginx.pid").exists():
                    assert process.poll() is None
                    time.sleep(0.05)
                yield f"https://127.0.0.1:{port}", trust
            finally:
                process.terminate()


def test_a_browser_plays_through_https(proxy, database, tmp_path):
    url, trust = proxy
    headers = {"Origin": url, "X-Forwarded-For": "192.0.2.1"}
    with httpx.Client(base_url=url, verify=trust, headers=headers, timeout=60) as http:
        signed_in = http.post("/api/players", json={"name": "Ana"})
        cookie = signed_in.headers["set-cookie"]
        assert "Secure" in cookie
        table = http.post("/api/tables", json={"game": "sorting", "seats": ["easy", "me"]}).json()
        path = f"/api/tables/{table['id']}"
        assert http.get(f"{path}/invitation").json()["link"] == f"{url}/tables/{table['id']}"
        page = http.get(f"/tables/{table['id']}")
        assert "content-encoding" not in page.headers
        script = http.get(re.search(r'"(/static/\w+/api.js)"', page.text)[1])
        assert script.headers["content-encoding"] == "gzip"
        assert "immutable" in script.headers["cache-control"]

        live = f"{url.replace('https', 'wss')}{path}/live"
        as_browser = {"ssl": trust, "additional_headers": {"Cookie": cookie.partition(";")[0]}}
        with connect(live, origin=url, **as_browser) as socket:
            assert json.loads(socket.recv(60))["seat"] == 1
            http.post(f"{path}/moves", json={"move": "AB", "version": table["version"]})
            assert json.loads(socket.recv(60))["view"]["questions"] == 1
        with pytest.raises(InvalidStatus, match="403"):
            connect(live, origin="https://elsewhere.example", **as_browser)

    identity = signed_in.json()
    assert identity["token"] not in (tmp_path / "access.log").read_text()
    # The address that the client claimed for itself was not believed.
    assert "own machine" in run("ban", identity["id"], "--address", "--db", database).stderr
