"""Networks that hold sockets up, and browsers that are too old."""

import re

from playwright.sync_api import expect

from tests.support.client import Person
from tests.support.meeting import shake_hands

# As behind a proxy that takes the request for a socket and never answers it.
STUCK_SOCKETS = """window.closedWhileConnecting = 0;
window.WebSocket = class {
  static CONNECTING = 0;
  readyState = 0;
  close() { closedWhileConnecting += 1; }
};"""


def test_a_game_goes_on_while_its_socket_never_connects(visit, http):
    ana, ben = Person(http, "Ana"), visit()
    table = ana.open("mastermind", "me", "open")
    ben.page.add_init_script(STUCK_SOCKETS)
    shake_hands(ben, "Ben", f"/tables/{table['id']}")
    ana.play(ana.get(table), "1234")
    expect(ben.status).to_contain_text("Guess 1")
    ben.enter("1122")
    ana.do(table, "resign")
    expect(ben.result).to_contain_text("Ana resigned.")
    assert ben.page.evaluate("closedWhileConnecting") == 0


def test_a_game_starts_without_what_safari_15_lacks(visit):
    person = visit()
    person.page.add_init_script("""delete AbortSignal.timeout;
        delete HTMLFormElement.prototype.requestSubmit;""")
    person.page.goto("/")
    expect(person.page.locator("#old-browser")).to_be_hidden()
    person.page.locator('form[data-game="sorting"] .lid').click()
    expect(person.page).to_have_url(re.compile("/tables/"))
    expect(person.status).to_contain_text("Compare two letters")


def test_an_older_browser_is_told_that_it_is_too_old(visit):
    person = visit()
    person.page.add_init_script("delete Array.prototype.findLast")
    person.page.goto("/")
    expect(person.page.get_by_role("alert").first).to_contain_text("too old")
