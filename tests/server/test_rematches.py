"""A rematch starts whoever has left, and its offer lasts only as long as it does."""

import pytest

from fewest.play import seating
from tests.support.client import Person
from tests.support.postgres import on_both

pytestmark = pytest.mark.slow


@pytest.fixture
def cem(http):
    return Person(http, "Cem")


@pytest.fixture
def duel(ana, ben):
    """A finished table of Ana's, at which Ben resigned."""
    return ben.do(ben.join(ana.open("sorting", "me", "open")), "resign")


def casino_for_three(host, second, third, *resigning):
    table = host.open("casino", "me", "open", "open", games=3, window=0)
    second.join(table), third.join(table)
    for person in resigning:
        table = person.do(table, "resign")
    return table


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_the_host_sees_their_own_offer_as_theirs(duel, ana, ben):
    ana.do(duel, "rematch")
    own, theirs = ana.get(duel)["rematch"], ben.get(duel)["rematch"]
    assert (own["seat"], own["mine"], own["seated"]) == (0, True, True)
    assert (theirs["mine"], theirs["invited"]) == (False, True)


@on_both
def test_an_offer_is_gone_once_played_or_closed_and_can_be_made_again(duel, ana, ben, http):
    path = f"/api/tables/{duel['id']}/live"
    closed = ana.do(duel, "rematch")
    with http.websocket_connect(path, headers=ben.headers) as socket:
        assert socket.receive_json()["rematch"]["table"] == closed["id"]
        http.delete(f"/api/tables/{closed['id']}", headers=ana.headers)
        assert socket.receive_json()["rematch"] is None
    played = ben.do(duel, "rematch")
    ana.do(duel, "rematch")
    assert ana.get(duel)["rematch"]["status"] == "playing"
    ana.do(played, "resign")
    assert ana.get(duel)["rematch"] is None
    assert ana.do(duel, "rematch")["id"] not in (closed["id"], played["id"])


@on_both
def test_a_host_who_declines_leaves_the_table_to_the_one_who_offered(duel, ana, ben, http):
    rematch = ben.do(duel, "rematch")
    ana.do(rematch, "resign")
    assert not ana.get(duel)["rematch"]["invited"]
    http.portal.call(http.app.state.services.table_manager.evict_idle, 0)
    assert (ben.get(rematch)["hosting"], names(ben.get(rematch))) == (True, ["Ben", None])
    assert ana.do(duel, "rematch")["status"] == "playing"


@on_both
@pytest.mark.parametrize("offered_first", [False, True])
def test_no_seat_is_kept_for_a_deleted_player(duel, ana, ben, http, offered_first):
    if offered_first:
        ben.do(duel, "rematch")
    http.delete("/api/me", headers=ana.headers)
    rematch = ben.do(duel, "rematch")
    assert (rematch["hosting"], names(rematch)) == (True, ["Ben", None])
    assert ben.do(rematch, "bots", seat=1, level="easy")["status"] == "playing"


@pytest.mark.parametrize("host_resigned", [False, True])
def test_the_others_can_start_without_the_host(ana, ben, cem, host_resigned):
    table = casino_for_three(ana, ben, cem, cem, ana if host_resigned else ben)
    rematch = ben.do(table, "rematch")
    assert cem.ask(rematch, "start").status_code == 403
    cem.do(table, "rematch")
    started = ben.do(rematch, "start")
    assert (started["status"], started["games"], started["host"]) == ("playing", 2, "Ben")
    assert "begun without you" in ana.ask(table, "rematch").json()["error"]


def test_only_the_host_starts_once_they_have_come(ana, ben, cem):
    table = casino_for_three(ana, ben, cem, ben, cem)
    ana.do(table, "rematch")
    rematch = ben.do(table, "rematch")
    assert (rematch["can_start"], ben.ask(rematch, "start").status_code) == (False, 403)


def test_racers_give_their_host_time_to_come(ana, ben, cem, monkeypatch):
    table = ana.open("mastermind", "easy", "open", "open", "open")
    ben.join(table), cem.join(table), ana.do(table, "start")
    ben.do(table, "resign"), cem.do(table, "resign")
    rematch, _ = ben.do(table, "rematch"), cem.do(table, "rematch")
    monkeypatch.setattr(seating, "RACE_HOST_AWAITED_SECONDS", 3600)
    assert "may still come" in ben.ask(rematch, "start").json()["error"]
    monkeypatch.setattr(seating, "RACE_HOST_AWAITED_SECONDS", 0)
    assert ben.get(rematch)["can_start"]
    ana.do(table, "rematch")
    assert ben.ask(rematch, "start").status_code == 403


def test_a_removed_player_cannot_take_the_open_seat_of_the_rematch(duel, ana, ben, http):
    ana.do(duel, "remove", seat=1)
    rematch = ana.do(duel, "rematch")
    http.portal.call(http.app.state.services.table_manager.evict_idle, 0)
    assert "removed you" in ben.join(rematch)["error"]


def test_a_waiting_table_passes_on_when_its_host_is_deleted(ana, ben, cem, http):
    table = ben.join(ana.open("casino", "me", "open", "open", "open", window=0))
    cem.join(table)
    http.delete("/api/me", headers=ana.headers)
    assert names(ben.do(table, "start")) == ["Ben", "Cem"]
