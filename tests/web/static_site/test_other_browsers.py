"""The static site in real WebKit and real Firefox, where each page starts its own Python."""

from random import Random

import pytest

from fewest import games
from tests.support import other_browsers
from tests.support.boards import tap_move


@pytest.fixture
def person(request, host, tmp_path):
    with getattr(other_browsers, request.param)(tmp_path) as browser:
        yield other_browsers.SitePerson(browser, host.url)


def play(person, table, random):
    move = games.bot(table["game"], "hard")(table["view"], random)
    tap_move(person, move, table["view"])
    table = person.shown(after=table["version"])
    assert table["view"]["history"][-1]["move"] == move
    return table


@pytest.mark.parametrize(
    ("person", "name"), [("webkit", "mastermind"), ("firefox", "sorting")], indirect=["person"]
)
def test_a_game_is_begun_and_then_ended_and_reviewed_with_the_server_stopped(person, host, name):
    person.go("")
    assert person.browser.run("return document.getElementById('old-browser').hidden")
    person.wait_for("return document.getElementById('offline-state').dataset.state === 'saved'")
    person.click(f'form[data-game="{name}"] .box-picture')
    person.arrive("/tables/")
    random = Random(1)
    table = play(person, person.shown(after=0), random)
    assert person.errors() == []

    host.stop()
    person.go(f"tables/?id={table['id']}")
    assert person.shown() == table
    while table["status"] == "playing":
        table = play(person, table, random)
    assert "You win" in person.text(".result")
    assert person.errors() == []
    person.click('.result a[href*="/review"]')
    person.arrive("/review")
    assert "Best play" in person.text(".overall")
    cards = person.browser.run("return document.querySelectorAll('.move-cards > li').length")
    assert cards == len(table["view"]["history"])
    assert person.errors() == []
