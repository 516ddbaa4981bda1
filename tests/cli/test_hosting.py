"""The operator's commands, against a server that keeps running."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from fewest.store.database import open_database
from tests.support.client import Person
from tests.support.command import json_lines, run
from tests.support.postgres import on_both
from tests.support.rooms import Room
from tests.support.site import client_for

pytestmark = pytest.mark.slow


def site(database, address="192.0.2.1"):
    """In-process, so the address is only a label."""
    return client_for(database, client=(address, 1))


def soon(status, request) -> httpx.Response:
    for _ in range(600):
        if (reply := request()).status_code == status:
            return reply
        time.sleep(0.1)
    raise AssertionError(reply.text)


@on_both
def test_a_reported_player_is_banned_and_let_back_in(database):
    with site(database) as http:
        ana, ben = Person(http), Person(http, "[red]Ben[/]")
        table = ben.do(ben.join(ana.open("sorting", "me", "open")), "chat", text="Rude\u200d")
        for subject in ({"message": 1}, {"message": 1}, {"seat": 1}):
            ana.do(table, "reports", **subject)
        reports = json_lines("reports", "--db", database)[0]["reports"]
        assert [(r["player"], r["text"]) for r in reports] == [
            (ben.id, None),
            (ben.id, "Rude\u200d"),
        ]
        assert '"[red]Ben[/]" said "Rude\\u200d"' in run("reports", "--db", database).stdout

        assert run("ban", ben.id, "--address", "--db", database).returncode == 0
        assert "banned" in soon(403, lambda: ben.ask(table, "join")).json()["error"]
        assert http.post("/api/players", json={"name": "Ben again"}).status_code == 403
        assert ana.play(table, "01234")["chat"]["messages"] == []
        assert http.get("/api/me/export", headers=ben.headers).status_code == 200

        assert run("ban", ben.id, "--lift", "--db", database).returncode == 0
        soon(200, lambda: ben.ask(table, "join"))
        assert http.post("/api/players", json={"name": "Cem"}).status_code == 200


@on_both
def test_a_backup_made_in_mid_play_is_whole_and_restores(database, tmp_path, postgres):
    copy, restored = str(tmp_path / "copy.db"), postgres.new_database()
    with site(database) as http, ThreadPoolExecutor(1) as pool:
        ana = Person(http, "Zoë")
        first = ana.play(ana.open("bulls-and-cows", "me", "me"), "0395", "0123")
        backup = pool.submit(json_lines, "backup", copy, "--db", database)
        while not backup.done():
            ana.play(ana.open("sorting", "me", "me"), "01234", "AB", "CD")
            time.sleep(0.1)
        [counts] = backup.result()
    assert json_lines("backup", restored, "--db", copy) == [counts]
    for where in (copy, restored):
        with site(where) as http:
            tables = http.get("/api/me/export", headers=ana.headers).json()["tables"]
            assert (tables[0], len(tables)) == (first, counts["tables"])
            assert all(table["version"] == table["revision"] for table in tables)
            assert ana.at(http).play(first, "0395")["status"] == "over"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["backup", "{db}", "--db", "{db}"], "exists already"),
        (["backup", "{new}/copy.db", "--db", "{db}"], "No such file"),
        (["backup", "{new}.copy", "--db", "{new}"], "no Fewest database"),
        (["reports", "--db", "{new}"], "no Fewest database"),
        (["ban", "\x1b[2J", "--db", "{db}"], "No player has the id"),
        (["reports", "--db", "postgresql://me:hunter2@/db?host={new}"], "Cannot use the database"),
    ],
)
def test_a_mistake_gets_one_line_and_makes_no_file(database, tmp_path, arguments, why):
    open_database(database).dispose()
    done = run(*(part.format(db=database, new=tmp_path / "new") for part in arguments))
    assert (done.returncode, done.stderr.count("\n"), why in done.stderr) == (2, 1, True)
    assert done.stderr[:-1].isprintable()
    assert "hunter2" not in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["fewest.db"]


def test_the_operator_makes_a_new_host_link_while_the_server_runs(database):
    with site(database) as http:
        room = Room.open(http, "Ana", "Ben")
        code = room.do("pupil-codes", members=[room.people[0].member])["codes"][0]["code"]
        assert "no such room" in run("host-link", "nothing", "--db", database).stderr
        url = "https://games.example.org"
        said = run("host-link", code[:7].lower(), "--public-url", url, "--db", database).stdout
        address, key = said.split()[-1].split("#")
        assert address == f"{url}/rooms/{room.id}/host"
        assert not room.seen()["hosting"]
        assert room.ask("hosts", key=room.key).status_code == 403
        # A room goes with its last host's data, but not with a pupil's while it has no host.
        assert http.delete("/api/me", headers=room.people[1].headers).status_code == 200
        assert room.do("hosts", key=key)["log"][0]["deed"] == "operator link"
        assert room.seen(room.join(code=code))["you"]["name"] == "Ana"
