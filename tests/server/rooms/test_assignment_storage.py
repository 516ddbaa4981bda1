"""An assignment from being set to being deleted, on both databases."""

from functools import partial

from fewest.store import schema
from tests.support.assignments import (
    SMALL,
    assign,
    listed,
    next_table,
    on_two_devices,
    rows_of,
    secret_of,
    statuses,
    work,
)
from tests.support.client import at_once
from tests.support.clock import set_clock
from tests.support.postgres import on_both
from tests.support.rooms import Room, play_out
from tests.support.site import client_for


@on_both
def test_games_are_dealt_once_judged_by_the_clock_and_outlast_a_restart(database, monkeypatch):
    set_clock(monkeypatch, "2031-03-01T12:00Z")
    with client_for(database) as http:
        room = Room.open(http, "Ada", "Ben", "Cleo")
        ada, ben, cleo = room.people
        assign(room, "Undated", game="mastermind", secret="1122")
        pair = assign(room, "Pair", **SMALL, count=2, due="2031-03-06T17:00+01:00")
        assert statuses(room, ada) == {"Pair": "not-started", "Undated": "not-started"}
        assert [one["title"] for one in listed(room, ada)] == ["Pair", "Undated"]
        phone, laptop = on_two_devices(room, ada)
        taps = at_once(*(partial(next_table, room, who, pair) for who in (phone, laptop) * 2))
        assert len({table["id"] for table in taps}) == 1
        secrets = [play_out(taps[0], [None, laptop], "hard")["view"]["secret"]]
        last = next_table(room, phone, pair)
        room.deed("withdraw", ben)
        secrets.append(secret_of(ben, next_table(room, ben, pair)))
        assert statuses(room, ben)["Pair"] == "started"
        unfinished = next_table(room, ben, pair)
    with client_for(database) as http:
        room.http = http
        for person in (room.host, phone, ben, cleo):
            person.http = http
        set_clock(monkeypatch, "2031-03-06T16:00:00.5Z")
        secrets.append(secret_of(phone, last))
        set_clock(monkeypatch, "2031-03-06T16:00:01Z")
        room.do(f"assignments/{pair}", method="PATCH", closed=True)
        assert "closed" in room.ask("attempts", cleo, assignment=pair).json()["error"]
        assert next_table(room, ben, pair)["id"] == unfinished["id"]
        secrets.append(secret_of(ben, unfinished))
        assert len(set(secrets)) == 4
        assert next_table(room, phone, pair)["id"] == last["id"]
        played = [(game["won"], game["given_up"]) for game in work(room, phone, pair)["games"]]
        assert played == [(True, False), (False, True)]

        def judged():
            return [statuses(room, who)["Pair"] for who in (phone, ben, cleo)]

        assert judged() == ["done", "late", "not-started"]
        revision = room.seen(ben)["assignments_revision"]
        room.do(f"assignments/{pair}", method="PATCH", due="2031-03-05")
        assert judged() == ["late", "late", "not-started"]
        room.do(f"assignments/{pair}", method="PATCH", due=None, closed=False)
        assert room.seen(ben)["assignments_revision"] > revision
        next_table(room, cleo, pair)
        assert judged() == ["done", "done", "started"]
        counts = [(one["started"], one["finished"]) for one in listed(room, room.host)]
        assert counts == [(0, 0), (3, 2)]
        exported = http.get("/api/me/export", headers=ben.headers).json()
        assert [(one["title"], one["done"]) for one in exported["rooms"][0]["work"]] == [
            ("Pair", 2)
        ]
        assert http.delete("/api/me", headers=ben.headers).status_code == 200
        assert work(room, room.host, pair, member=ben.member)["status"] == "done"
        room.do(f"assignments/{pair}", method="DELETE")
        assert room.ask("attempts", cleo, assignment=pair).status_code == 404
        assert http.get(f"/api/tables/{last['id']}", headers=phone.headers).status_code == 404
        undated = listed(room, cleo)[0]["id"]
        assert secret_of(cleo, next_table(room, cleo, undated)) == "1122"
        room.do("attempts", cleo, assignment=assign(room, "Puzzles", puzzle="code"))
        room.do("", method="DELETE")
    kept = [name for name in schema.metadata.tables if name.startswith("assignment")]
    assert rows_of(database, "tables", *kept) == [[]] * 5
