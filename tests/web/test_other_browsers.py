"""Each kind of game to its end, and joining a room, in real WebKit and real Firefox."""

from random import Random

import pytest

from fewest import games
from tests.support import other_browsers
from tests.support.boards import (
    send_move,
    shows_something_new,
    skip_to_the_last_round,
    tap_casino_move,
    tap_move,
    waits_for_a_choice,
)
from tests.support.rooms import Room


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def other_browser(request, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.fixture
def person(other_browser, server):
    someone = other_browsers.Person(other_browser, server.url)
    yield someone
    assert someone.errors() == []


def start(person, game, **fields):
    person.go("/")
    assert person.browser.run("return document.getElementById('old-browser').hidden")
    form = f'form[data-game="{game}"]'
    for name, value in fields.items():
        person.browser.run(f"document.querySelector('{form}').elements.{name}.value = '{value}'")
    # The picture starts a game as the button does, but by script.
    person.click(f"{form} .box-picture")
    person.arrive("/tables/")
    return person.shown()


def type_move(person, move, view):
    person.type(f"{move}\n")


@pytest.mark.parametrize(
    ("name", "make", "fields"),
    [
        ("mastermind", tap_move, {}),
        ("sorting", type_move, {}),
        ("perry", tap_move, {"orientations": 2}),
    ],
    ids=["mastermind", "sorting", "perry"],
)
def test_a_guessing_game_is_played_to_its_end_and_reviewed(person, name, make, fields):
    table, random = start(person, name, **fields), Random(1)
    while table["status"] == "playing":
        move = games.bot(name, "hard")(table["view"], random)
        if shows_something_new(move, table["view"]):
            make(person, move, table["view"])
        else:
            send_move(person.request, table, move)
        table = person.shown(after=table["version"])
        assert table["view"]["history"][-1]["move"] == move
    assert ("You win" in person.text(".result")) == table["view"]["solved"]
    assert person.errors() == []
    person.click('.result a[href*="/review"]')
    person.arrive("/review")
    assert "Best play" in person.text(".overall")


def test_sortingcasino_is_played_to_its_end(person):
    table, random = start(person, "casino", window=0, deck="beginner"), Random(1)
    person.go("/join")
    skip_to_the_last_round(person.request, table)
    person.go(f"/tables/{table['id']}")
    table = person.shown()
    while table["status"] == "playing":
        view = table["view"]
        if table["seat"] in table["to_move"] and waits_for_a_choice(view):
            tap_casino_move(person, games.bot("casino", "medium")(view, random), view)
        table = person.shown(after=table["version"])
    assert f"{table['scores'][0]} point" in person.text(".result")


def test_a_pupil_joins_a_room_and_sees_it_change(person, http):
    room = Room.open(http, "Ana", kind="club")
    person.go(f"/rooms/{room.id}")
    person.click("#arrive input")
    person.browser.run("document.activeElement.select()")
    person.type("cem\n")
    assert "cem" in person.text("#now:not([hidden])")
    room.do("", method="PATCH", title="Chess club")
    person.wait_for("return document.getElementById('title').innerText === 'Chess club'")
