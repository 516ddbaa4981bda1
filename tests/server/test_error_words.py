"""A browser is told what is wrong in players' words, and a program by the field's name."""

import pytest

from fewest.server.http import limits
from tests.support.rooms import Room

BROWSERS = [{"Origin": "http://testserver"}, {"Referer": "http://testserver/me"}]


@pytest.mark.parametrize("browser", BROWSERS)
def test_an_unknown_browser_is_not_told_about_routes(http, browser):
    assert "POST /api/players" in http.get("/api/me").json()["error"]
    reply = http.get("/api/me", headers=browser)
    assert reply.status_code == 401
    assert reply.json()["error"].startswith("Fewest does not know this browser.")


def test_a_bad_field_is_named_to_a_program_and_described_to_a_player(http):
    room, match = Room.open(http), {"round": 1, "table": 1}
    for action, body, field, words in [
        ("results", match | {"scores": [1, 10**4]}, "scores.1", "A score must be at most 9,999."),
        ("results", match | {"scores": [-(10**4)]}, "scores.0", "A score must be at least −9,999."),
        ("results", match | {"scores": [1.5]}, "scores.0", "A score must be a whole number."),
        ("prizes", {"name": "Pen", "price": 0}, "price", "The price must be at least 1."),
        ("teams", {"count": 2**31}, "count", "The number of teams is too large."),
        ("prizes", {"price": 1}, "name", "Fewest could not read what this page sent."),
    ]:
        assert room.ask(action, **body).json()["error"].startswith(f"'{field}': ")
        reply = http.post(
            f"{room.path}/{action}", json=body, headers=room.host.headers | BROWSERS[0]
        )
        assert (reply.status_code, list(reply.json())) == (400, ["error"])
        assert reply.json()["error"].startswith(words)


def test_a_mistyped_link_gets_a_page_in_players_words(http):
    page = http.get("/me?before=soon", headers={"Accept": "text/html"})
    assert (page.status_code, "Part of this link is missing" in page.text) == (400, True)


def test_a_refusal_from_any_layer_is_in_the_readers_language(http, monkeypatch):
    room = Room.open(http)
    spanish = room.host.headers | BROWSERS[0] | {"Accept-Language": "es"}

    def reply(action, **sent):
        return http.post(f"{room.path}/{action}", headers=spanish, **sent).json()

    scores = {"round": 1, "table": 1, "scores": [-(10**4)]}
    assert reply("results", json=scores)["error"] == "El marcador debe ser como mínimo −9.999."
    assert reply("prizes", json={"name": "x" * 10**6})["error"].startswith("Es demasiado largo")
    header, _ = reply("roster?preview=true", content="Nombre\nAna")["rows"]
    assert (header["reason"], header["remark"]) == ("is the header", "Es el encabezado.")
    monkeypatch.setattr(limits, "UPLOADS", limits.UPLOADS._replace(burst=0))
    assert reply("roster", content="Ana")["error"] == (
        "Demasiadas listas de clase de un mismo jugador: el límite es 30 por minuto."
    )
