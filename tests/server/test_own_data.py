"""A player's name, devices, history, export and deletion."""

import re

import pytest
from sqlalchemy import select

from fewest.store import players, schema
from fewest.web.pages import own
from tests.support.postgres import on_both

pytestmark = [on_both, pytest.mark.slow]


def everything_stored(http):
    with http.app.state.services.store.engine.connect() as connection:
        return str([connection.execute(select(t)).all() for t in schema.metadata.sorted_tables])


def link_key(person):
    return person.post("/api/me/link").json()["link"].partition("/me#")[2]


def test_a_new_nickname_shows_at_every_table(ana, ben, http):
    table = ben.do(ben.join(ana.open("sorting", "me", "open")), "chat", text="Hello")
    http.patch("/api/me", json={"name": "Benno"}, headers=ben.headers)
    seen = ben.get(table)
    assert (seen["seats"][1]["name"], seen["chat"]["messages"][0]["name"]) == ("Benno", "Benno")
    assert (seen["seat"], http.get("/api/me", headers=ben.headers).json()["name"]) == (1, "Benno")


def test_a_private_link_brings_a_player_to_one_more_device(ana, http):
    table, replaced, key = ana.open("sorting", "easy", "me"), link_key(ana), link_key(ana)
    assert http.get("/api/me", headers={"Authorization": f"Bearer {key}"}).status_code == 401
    assert key not in everything_stored(http)
    token = http.post("/api/devices", json={"key": key}).json()["token"]
    there = http.get(f"/api/tables/{table['id']}", headers={"Authorization": f"Bearer {token}"})
    assert there.json() == ana.get(table)
    for useless in (key, replaced, ana.token):
        assert http.post("/api/devices", json={"key": useless}).status_code == 401


def test_a_private_link_expires(ana, http, monkeypatch):
    monkeypatch.setattr(players, "LINK_SECONDS", -1)
    assert "expired" in http.post("/api/devices", json={"key": link_key(ana)}).json()["error"]


def test_the_history_comes_in_pages_with_the_latest_first(ana, http, monkeypatch):
    monkeypatch.setattr(own, "TABLES_ON_A_PAGE", 2)
    ids = [ana.do(ana.open("sorting", "easy", "me"), "resign")["id"] for _ in range(3)]
    first = http.get("/me", headers=ana.headers).text
    second = http.get(re.search(r'href="(/me\?before=.*?)"', first)[1], headers=ana.headers).text
    assert re.findall(r"/tables/(\w+)/review", first + second) == ids[::-1]
    assert first.count(">Lost<") == 2


def test_an_export_holds_ones_own_games_and_words(ana, ben, http):
    table = ana.play(ben.join(ana.open("bulls-and-cows", "me", "open")), "0395")
    ana.do(table, "chat", text="Mine")
    ben.do(table, "chat", text="His")
    ben.open("sorting", "me", "easy")
    export = http.get("/api/me/export", headers=ana.headers).json()
    assert (export["player"]["name"], export["tables"]) == ("Ana", [ana.get(table)])
    assert export["tables"][0]["view"]["secret"] == "0395"
    assert [message["text"] for message in export["messages"]] == ["Mine"]


def test_names_that_nobody_chose_are_translated_but_not_in_an_export(ana, ben, http):
    http.patch("/api/me", json={"name": "Player"}, headers=ana.headers)
    table = ben.join(ana.open("sorting", "me", "open"))
    http.delete("/api/me", headers=ben.headers)
    spanish = ana.headers | {"Accept-Language": "es"}
    seats = http.get(f"/api/tables/{table['id']}", headers=spanish).json()["seats"]
    assert {seat["name"] for seat in seats}.isdisjoint({"Player", "Former player"})
    export = http.get("/api/me/export", headers=spanish).json()
    assert export == http.get("/api/me/export", headers=ana.headers).json()
    assert [seat["name"] for seat in export["tables"][0]["seats"]] == ["Player", "Former player"]


def test_progress_is_stored_exported_and_deleted(ana, http):
    for _ in range(2):
        ana.post("/api/learn/lessons/reading-keys", step=1, deal=0, moves=["1,1"])
    puzzle = ana.post("/api/learn/puzzles", kind="sweep", grade="easy").json()["id"]
    ana.post(f"/api/learn/puzzles/{puzzle}", move=None)
    ana.play(ana.open("sorting", "easy", "me", columns=3), "AB", "012")
    assert ana.post("/api/learn/gradings").json()["waiting"] == 0
    assert http.get("/progress", headers=ana.headers).status_code == 200
    export = http.get("/api/me/export", headers=ana.headers).json()
    assert [len(export[kind]) for kind in ("lesson_steps", "puzzle_attempts", "gradings")] == [
        1
    ] * 3
    http.delete("/api/me", headers=ana.headers)
    assert ana.id not in everything_stored(http)


def test_deleting_a_player_leaves_only_the_games_of_others_without_the_name(ana, ben, http):
    alone = ana.open("sorting", "easy", "me")
    shared = ana.play(ben.join(ana.open("sorting", "me", "open")), "01234")
    waiting = ana.join(ben.open("casino", "me", "open", "open"))
    ana.do(shared, "chat", text="My address is")
    ben.do(shared, "reports", message=1)
    with http.websocket_connect(f"/api/tables/{alone['id']}/live") as socket:
        socket.receive_json()
        assert http.delete("/api/me", headers=ana.headers).status_code == 200
        while "error" not in (last := socket.receive_json()):
            pass
    assert last == ben.get(alone) == {"error": "There is no such table."}
    assert http.get("/api/me", headers=ana.headers).status_code == 401
    assert not re.search(f"Ana|My address|{ana.id}", everything_stored(http))
    kept = ben.get(shared)
    assert (kept["seats"][0]["name"], kept["winners"]) == ("Former player", [1])
    assert (kept["chat"]["messages"], ben.get(waiting)["seats"][1]["name"]) == ([], None)
    http.delete("/api/me", headers=ben.headers)
    assert not re.search(f"{shared['id']}|{waiting['id']}|Former", everything_stored(http))
