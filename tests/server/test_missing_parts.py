"""The API for an outside game that has no coach, lessons or puzzles, and that is then removed."""

import os
import shutil
from pathlib import Path

import httpx
import pytest

from tests.support.client import Person
from tests.support.command import Server
from tests.support.rooms import Room
from tests.support.site import client_for

pytestmark = pytest.mark.slow

GAME = "higher-lower"
EXAMPLE = Path(__file__).parents[2] / "examples" / GAME


def with_the_example(folder):
    """An environment with a copy of the example that opts out of the coach."""
    (info := folder / "example-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: example\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[fewest.games]\n{GAME} = higher_lower\n")
    package = shutil.copytree(EXAMPLE / "higher_lower", folder / "higher_lower")
    (package / "coach.py").write_text("COACHES = []")
    return os.environ | {"PYTHONPATH": str(folder)}


def test_what_a_game_lacks_is_refused_and_removing_it_breaks_nothing_else(database, tmp_path):
    with (
        Server(database, env=with_the_example(tmp_path)) as server,
        httpx.Client(base_url=server.url, timeout=120) as http,
    ):
        ana = Person(http)
        playing, over = ana.open(GAME, "easy", "me"), ana.open(GAME, "easy", "me")
        ana.do(over, "resign")
        coach, version = "/api/coach", playing["version"]
        for reply in (
            ana.post(f"{coach}/tables/{playing['id']}/hints", version=version, step=1),
            ana.post(f"{coach}/tables/{playing['id']}/warnings", version=version, move="1"),
            http.get(f"{coach}/tables/{over['id']}/review"),
            ana.post(f"{coach}/review", game=GAME, secret="1", moves=["1"]),
            ana.post(f"{coach}/help", game=GAME),
            ana.post("/api/learn/fork", game=GAME, move="1"),
        ):
            assert (reply.status_code, "has no coach" in reply.json()["error"]) == (400, True)
        assert not playing["hints_allowed"]
        assert ana.post("/api/learn/puzzles", kind=GAME, grade="easy").status_code == 400
        assert http.get(f"/api/learn/strategy?board={GAME}&strategy=optimal").status_code == 400
        assert ana.post(f"/api/learn/lessons/{GAME}", step=0, deal=0, moves=[]).status_code == 404
        assert ana.post(f"{coach}/warm/{GAME}").status_code == 200
        assert ana.post("/api/learn/gradings").json() == {"waiting": 0}

        room = Room.open(http, "Ben")
        room.do("challenge", game=GAME)
        assert room.do("end")["event"]["perfect"] is None
        assert room.do("report")["waiting"] == 0
        ana.do(ana.open(GAME, "easy", "me"), "resign")

    with client_for(database, headers=ana.headers) as http:
        assert http.get(f"/api/tables/{playing['id']}").status_code == 404
        for path in ("/", "/me", "/progress", "/api/me/export", "/api/me/rewards"):
            assert http.get(path).status_code == 200, path
        assert http.post("/api/learn/gradings").json() == {"waiting": 0}
        assert http.delete("/api/me").status_code == 200
