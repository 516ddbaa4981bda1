"""Schemathesis against the OpenAPI document, with a real token, tables and rooms mixed in."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.client import Person
from tests.support.command import Server
from tests.support.postgres import on_both
from tests.support.rooms import Room

pytestmark = pytest.mark.slow

# A rate limit would turn most cases away before they reached the code.
UNHURRIED = (
    "from fewest.server.http import limits; limits.RateLimiter.spend = lambda *_: None; "
    "from fewest.cli.app import main; main()"
)
# Each DELETE has a player, a table or a room of its own, so that the other cases keep theirs.
SETTINGS = """
headers = {{ Authorization = "Bearer {token}" }}
[dictionaries.tables]
values = {tables}
[dictionaries.rooms]
values = {rooms}
[parameters]
"path.room" = {{ dictionary = "rooms", probability = 0.9 }}
"path.id" = {{ dictionary = "tables", probability = 0.8 }}

[dictionaries.spare]
values = {spare}
[[operations]]
include-name = ["DELETE /api/tables/{{id}}", "DELETE /api/rooms/{{room}}"]
parameters = {{ "path.id" = {{ dictionary = "spare" }}, "path.room" = {{ dictionary = "spare" }} }}
[[operations]]
include-name = "DELETE /api/me"
headers = {{ Authorization = "Bearer {erased}" }}
[[operations]]
include-name = "DELETE /api/devices/current"
headers = {{ Authorization = "Bearer {signed_out}" }}
"""


@on_both
def test_schemathesis_finds_no_server_error(database, tmp_path):
    with (
        Server(database, [sys.executable, "-c", UNHURRIED]) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        ana, ben = Person(http), Person(http)
        tables = [
            ana.open("casino", "me", "open", "open"),
            ana.play(ben.join(ana.open("sorting", "me", "open")), "01234"),
            ana.do(ana.open("perry", "easy", "me"), "resign"),
        ]
        ids = [table["id"] for table in tables]
        rooms = [Room.open(http, "Cem", "Dee", "Eve") for _ in range(2)]
        for room in rooms:
            room.do("hosts", ana, key=room.key)
            room.do("join", ana, name="Ana")
        rooms[0].do("tournament", game="sorting")
        erased, signed_out = Person(http), Person(http)
        erased.open("sorting", "easy", "me")
        spare = {
            "tables": ana.open("sorting", "me", "open")["id"],
            "rooms": ana.post("/api/rooms", title="Spare").json()["id"],
        }
        settings = SETTINGS.format(
            token=ana.token,
            tables=ids,
            rooms=[room.id for room in rooms],
            spare=list(spare.values()),
            erased=erased.token,
            signed_out=signed_out.token,
        )
        (tmp_path / "schemathesis.toml").write_text(settings)
        # The two databases differ in the values that they refuse, which fuzzing finds.
        phases = "coverage,fuzzing" if database.startswith("postgres") else "fuzzing"
        done = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run"),
                f"{server.url}/openapi.json",
                *("--checks", "not_a_server_error,response_schema_conformance"),
                *("--phases", phases, "--max-examples", "10", "--seed", "1"),
                *("--request-timeout", "120", "--suppress-health-check", "all"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout[-6000:] + done.stderr
        assert [ana.get(table)["revision"] for table in tables] != [t["revision"] for t in tables]
        for kind, deleted in spare.items():
            assert http.get(f"/api/{kind}/{deleted}").status_code == 404
        for person in (erased, signed_out):
            assert http.get("/api/me", headers=person.headers).status_code == 401
