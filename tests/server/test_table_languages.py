"""Two people at one table each read their own language."""

import pytest

from fewest import games
from fewest.core.match import Match
from fewest.core.messages import translated
from fewest.play import terms
from tests.support.client import Person
from tests.support.pseudo_language import english_in

pytestmark = pytest.mark.slow


def words_of(table):
    said = [(message["name"], message["text"]) for message in table["chat"]["messages"]]
    return table["seats"][1]["name"], said


def test_each_reader_gets_presets_names_and_refusals_in_their_own_language(ana, http):
    nameless = Person(http, "Player")
    nameless.headers["Accept-Language"] = "es-MX"
    table = nameless.join(ana.open("sorting", "me", "open"))
    ana.do(table, "chat", text="Nice move, really")
    live = f"/api/tables/{table['id']}/live"
    with (
        http.websocket_connect(f"{live}?lang=es", headers=dict(nameless.headers)) as spanish,
        http.websocket_connect(live, headers=dict(ana.headers)) as english,
    ):
        spanish.receive_json(), english.receive_json()
        reply = nameless.do(table, "chat", text="Thanks!")
        in_spanish, in_english = words_of(spanish.receive_json()), words_of(english.receive_json())
    typed = ("Ana", "Nice move, really")
    assert in_spanish == words_of(reply) == ("Jugador", [typed, ("Jugador", "¡Gracias!")])
    assert in_english == words_of(ana.get(table)) == ("Player", [typed, ("Player", "Thanks!")])

    http.portal.call(http.app.state.services.table_manager.evict_idle, 0)
    assert words_of(ana.get(table)) == in_english
    assert words_of(nameless.get(table)) == in_spanish
    refusals = [one.ask(table, "undo", version=0).json()["error"] for one in (ana, nameless)]
    assert refusals == [
        "Moves can be taken back only in practice.",
        "Solo se pueden deshacer jugadas al practicar.",
    ]
    with http.websocket_connect("/api/tables/none/live?lang=es") as socket:
        assert socket.receive_json() == {"error": "Esa mesa no existe."}


def test_the_terms_of_every_game_are_translated(pseudo_language):
    own, _ = terms.split({"practice": True, "clock": 30, "hints": True})
    for game in map(games.game, games.manifests()):
        for choice in ({one.name: value} for one in game.options for value in one.allowed[:2]):
            seats, options = terms.split_table_size(game, choice)
            words = terms.in_words(Match.start(game, options, seats, seats), own)
            assert english_in(" ".join(translated(words, pseudo_language))) == []
