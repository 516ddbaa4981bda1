"""Staying signed in, signing out, and what is left on disk after a deletion."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fewest.server.http.auth import COOKIE_SECONDS
from tests.support.client import Person
from tests.support.postgres import on_both
from tests.support.rooms import Room

pytestmark = pytest.mark.slow

OUR_PAGE = {"Origin": "http://testserver"}


def on_disk(database):
    return b"".join(path.read_bytes() for path in Path(database).parent.glob("fewest.db*"))


def test_each_visit_to_a_page_renews_the_cookie(http):
    first = http.post("/api/players", json={"name": "Ana"}, headers=OUR_PAGE).headers["set-cookie"]
    assert f"Max-Age={COOKIE_SECONDS}" in first
    assert [http.get(page).headers["set-cookie"] for page in ("/", "/me")] == [first] * 2
    for shared_or_racing in ("/static/api.js", "/api/me"):
        assert "set-cookie" not in http.get(shared_or_racing).headers
    http.delete("/api/me", headers={"Authorization": f"Bearer {next(iter(http.cookies.values()))}"})
    assert "set-cookie" not in http.get("/").headers


@on_both
def test_signing_out_ends_only_this_devices_token(ana, ben, http):
    table = ana.play(ben.join(ana.open("sorting", "me", "open")), "01234")
    key = ana.post("/api/me/link").json()["link"].partition("#")[2]
    assert http.get("/api/devices", headers=ana.headers).json() == {"count": 1}
    borrowed = http.post("/api/devices", json={"key": key}, headers=OUR_PAGE).json()["token"]
    assert http.get("/api/devices").json() == {"count": 2}
    with http.websocket_connect(f"/api/tables/{table['id']}/live") as left_open:
        assert left_open.receive_json()["view"]["secret"] == "01234"
        elsewhere = {"Origin": "http://elsewhere.example"}
        assert http.delete("/api/devices/current", headers=elsewhere).status_code == 403
        assert http.delete("/api/devices/current", headers=OUR_PAGE).json() == {"ok": True}
        ben.play(table, "AB")
        assert left_open.receive_json()["view"]["secret"] is None
    assert not http.cookies
    assert http.get("/api/me", headers={"Authorization": f"Bearer {borrowed}"}).status_code == 401
    assert http.get("/api/devices", headers=ana.headers).json() == {"count": 1}
    assert ana.get(table)["seat"] == 0


def test_a_deleted_player_or_room_leaves_no_name_in_any_file(database, ben, http):
    zelda, room = Person(http, "Zelda Quux"), Room.open(http, "Yorick Frob")
    zelda.do(ben.join(zelda.open("sorting", "me", "open")), "chat", text="12 Elm Street")
    for words, path, who in [
        ([b"Zelda Quux", b"Elm Street"], "/api/me", zelda),
        ([b"Yorick Frob", b"Class 7b"], room.path, room.host),
    ]:
        assert all(word in on_disk(database) for word in words)
        assert http.delete(path, headers=who.headers).status_code == 200
        assert not any(word in on_disk(database) for word in words)


def test_what_a_backup_was_reading_is_erased_by_the_next_sweep(database, http):
    zelda = Person(http, "Zelda Quux")
    with closing(sqlite3.connect(database)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM players").fetchall()
        assert http.delete("/api/me", headers=zelda.headers).status_code == 200
        assert b"Zelda Quux" in on_disk(database)
    http.portal.call(http.app.state.services.store.erase_traces)
    assert b"Zelda Quux" not in on_disk(database)
