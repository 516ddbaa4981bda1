"""Finding a table, filling it, and playing again."""

import hashlib

import pytest
import segno

from fewest import games
from fewest.server.http import links
from fewest.server.serve import addresses
from fewest.store import lobby
from tests.support.client import Person
from tests.support.postgres import on_both

pytestmark = pytest.mark.slow


@on_both
def test_a_short_code_leads_to_its_table_until_the_match_is_over(ana, ben, http):
    table = ana.open("sorting", "me", "open")
    invitation = http.get(f"/api/tables/{table['id']}/invitation").json()
    assert http.get(f"/api/tables/{table['id']}/invitation").json() == invitation
    typed = f" {invitation['code'][:3].lower()}-{invitation['code'][3:]}"
    assert http.get(f"/api/codes/{typed}").json()["id"] == table["id"]
    assert str(http.get("/join", params={"code": typed}).url) == invitation["link"]
    ben.do(ben.join(table), "resign")
    assert http.get(f"/api/codes/{typed}").status_code == 404
    assert http.get("/api/codes/%00").status_code == 404


def test_the_qr_code_holds_a_link_that_other_devices_can_open(ana, http):
    path = f"/tables/{ana.open('sorting', 'me', 'open')['id']}"
    assert http.get(f"http://localhost/api{path}/invitation").json()["local"]
    http.app.state.shared_address = "http://192.168.1.7:8765"
    invitation = http.get(f"http://localhost/api{path}/invitation").json()
    assert (invitation["link"], invitation["local"]) == (f"http://192.168.1.7:8765{path}", False)
    rows = segno.make_qr(invitation["link"], error="m").matrix_iter(border=links.QUIET_ZONE)
    dark = {f"{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, bit in enumerate(row) if bit}
    assert set(invitation["qr"].split("M")[1:]) == dark


def test_only_a_server_beyond_loopback_has_an_address_to_share(monkeypatch):
    monkeypatch.setattr(links, "lan_address", lambda: "192.168.1.7")
    assert addresses("127.0.0.1", 80) == ("http://127.0.0.1:80", None)
    assert addresses("::1", 80) == ("http://[::1]:80", None)
    assert addresses("0.0.0.0", 80) == ("http://127.0.0.1:80", "http://192.168.1.7:80")


@on_both
def test_the_lobby_shows_each_hosts_newest_listed_table_while_it_has_room(ana, ben, http):
    ben.open("perry", "me", "open")
    ana.open("perry", "me", "open", listed=True)
    table = ana.open("sorting", "me", "open", games=2, clock=60, listed=True)
    [offer] = http.get("/api/lobby").json()
    assert (offer["id"], offer["host"], offer["open"]) == (table["id"], "Ana", 1)
    assert offer["terms"] == ["2 games", "Columns: 5", "Seconds for each move: 60"]
    ben.join(table)
    assert [offer["game"] for offer in http.get("/api/lobby").json()] == ["perry"]


def test_a_table_stays_in_the_lobby_only_while_its_host_waits_at_it(ana, ben, http):
    kept, _ = (host.open("sorting", "me", "open", listed=True) for host in (ana, ben))
    services = http.app.state.services
    long_ago = lobby.tables.update().values(advertised=0)
    http.portal.call(services.store.run, lambda connection: connection.execute(long_ago))
    with http.websocket_connect(f"/api/tables/{kept['id']}/live", headers=ana.headers) as socket:
        socket.receive_json()
        http.portal.call(services.lobby.advertise)
    assert [offer["id"] for offer in http.get("/api/lobby").json()] == [kept["id"]]


@on_both
def test_the_host_can_seat_a_bot_and_start_with_those_who_came(ana, ben, http):
    table = ben.join(ana.open("casino", "me", "open", "open", "open", players=4, window=0))
    assert ben.ask(table, "bots", seat=2, level="hard").status_code == 403
    assert ben.ask(table, "start").status_code == 403
    assert ana.ask(table, "bots", seat=1, level="hard").status_code == 409
    assert "0 to 3" in ana.ask(table, "bots", seat=9, level="hard").json()["error"]
    ana.do(table, "bots", seat=3, level="hard")
    started = ana.do(table, "start")
    assert [seat["name"] or seat["level"] for seat in started["seats"]] == ["Ana", "Ben", "hard"]
    assert (started["status"], started["options"]["players"]) == ("playing", 3)
    http.portal.call(http.app.state.services.table_manager.evict_idle, 0)
    assert ana.get(table) == started


@pytest.mark.parametrize(
    ("game", "seats", "length", "why"),
    [
        ("mastermind", ["me", "open", "open"], 1, "two players at least"),
        ("mastermind", ["open", "me", "easy"], 1, "hider's seat"),
        ("mastermind", ["easy", "me", "open"], 1, "two racers at least"),
    ],
)
def test_an_early_start_that_breaks_the_terms_is_refused(ana, game, seats, length, why):
    assert why in ana.ask(ana.open(game, *seats, games=length), "start").json()["error"]


@on_both
@pytest.mark.parametrize(("offered", "played"), [(1, 1), (4, 3), (8, 6)])
def test_an_early_start_keeps_each_players_number_of_deals(ana, http, offered, played):
    table = ana.open("casino", "me", "easy", "easy", "open", games=offered, window=0)
    assert ana.do(table, "start")["games"] == played
    http.portal.call(http.app.state.services.table_manager.evict_idle, 0)
    assert ana.get(table)["games"] == played


def test_the_lobby_says_that_a_table_is_a_race(ana, http):
    ana.open("mastermind", "easy", "me", "open", listed=True)
    assert http.get("/api/lobby").json()[0]["terms"][0].startswith("A race")


@pytest.mark.parametrize("seats", [["easy", "me"], ["easy", "me", "open"]])
def test_options_that_clash_are_named_as_the_form_names_them(ana, seats):
    options = {"hider_answers": True, "devious": len(seats) == 2}
    reply = ana.post("/api/tables", game="mastermind", seats=seats, options=options)
    assert "turn off “The hider answers by hand”" in reply.json()["error"]


def test_a_seat_given_up_or_taken_away_is_open_again(ana, ben, http):
    table = ben.join(ana.open("casino", "me", "open", "open"))
    assert ben.do(table, "resign")["seat"] is None
    assert ben.join(table)["seat"] == 1
    assert ben.ask(table, "remove", seat=0).status_code == 403
    assert ana.do(table, "remove", seat=1)["seats"][1]["name"] is None
    assert "removed you" in ben.join(table)["error"]
    assert (ben.get(table)["removed"], ana.get(table)["removed"]) == (True, False)
    assert Person(http).join(table)["seat"] == 1


@on_both
def test_the_host_can_close_a_table_until_play_begins(ana, ben, http):
    waiting, begun = ana.open("sorting", "me", "open"), ben.join(ana.open("sorting", "me", "open"))
    attempts = [(ben, waiting), (ana, begun), (ana, waiting), (ana, waiting)]
    replies = [http.delete(f"/api/tables/{t['id']}", headers=who.headers) for who, t in attempts]
    assert [reply.status_code for reply in replies] == [403, 409, 200, 404]
    assert ben.join(waiting) == {"error": "There is no such table."}


def test_forty_breakers_race_and_see_only_each_others_progress(ana, http):
    table = ana.open("mastermind", "me", *["open"] * 40)
    racers = [Person(http, name) for name in ["Sam", "sam "] * 20]
    assert [racer.join(table)["seat"] for racer in racers] == list(range(1, 41))
    table = ana.play(ana.get(table), "6543")
    for racer in racers[2:]:
        racer.play(table, "1122", "6543")
    seen = racers[0].play(table, "6543")
    assert [rival["moves"] for rival in seen["view"]["race"]] == [1, 0] + [2] * 38
    assert "'1122'" not in str(seen) + str(http.get(f"/api/tables/{table['id']}").json())
    assert racers[1].play(table, "6543")["winners"] == [1, 2]


@on_both
def test_a_rematch_swaps_the_roles_and_starts_when_both_accept(ana, ben, http):
    table = ben.join(ana.open("sorting", "me", "open", columns=4, clock=600))
    assert "once this match is over" in ben.ask(table, "rematch").json()["error"]
    ben.do(table, "resign")
    offered = ben.do(table, "rematch")
    assert (offered["status"], offered["seat"], offered["host"]) == ("waiting", 0, "Ana")
    assert ben.do(table, "rematch") == offered
    offer = {"table": offered["id"], "seat": 1, "status": "waiting"}
    assert ana.get(table)["rematch"] == offer | {"mine": False, "invited": True, "seated": False}
    assert Person(http).ask(table, "rematch").status_code == 403
    assert "no open seat" in Person(http).join(offered)["error"]
    accepted = ana.do(table, "rematch")
    assert (accepted["id"], accepted["status"], accepted["seat"]) == (offered["id"], "playing", 1)
    assert accepted["options"] == table["options"]


def test_the_rematch_of_a_race_has_room_for_latecomers(ana, ben, http):
    cem, table = Person(http), ana.open("mastermind", "easy", *["open"] * 5)
    ben.join(table), cem.join(table), ana.do(table, "start")
    ben.do(table, "resign"), cem.do(table, "resign")
    rematch = ben.do(table, "rematch")
    assert (Person(http).join(rematch)["seat"], ana.do(table, "rematch")["seat"]) == (3, None)
    assert [seat["level"] for seat in ana.do(rematch, "start")["seats"]] == ["easy", None, None]


@pytest.mark.parametrize("name", games.manifests())
def test_the_secret_or_shuffle_is_committed_to_first_and_revealed_last(ana, name):
    table, other = (ana.open(name, "easy", "me") for _ in range(2))
    assert (table["seal"]["salt"], table["seal"]["text"]) == (None, None)
    [game] = ana.do(table, "resign")["finished"]
    salt, text = game["seal"]["salt"], game["seal"]["text"]
    assert hashlib.sha256(f"{salt}:{text}".encode()).hexdigest() == table["seal"]["commitment"]
    assert game["view"].get("secret", text) == text
    assert ana.do(other, "resign")["seal"]["salt"] != salt


def test_a_clock_runs_out_with_nobody_asking(ana, ben, http):
    table = ben.join(ana.open("sorting", "me", "open", clock=1))
    with http.websocket_connect(f"/api/tables/{table['id']}/live") as socket:
        while (table := socket.receive_json())["status"] == "playing":
            assert 0 <= table["seats"][0]["seconds_left"] <= 1
    assert (table["seats"][0]["out"], table["winners"], table["cut_short"]) == ("time", [1], True)
