"""Networks that hold sockets up or cannot be reached, and browsers that are too old."""

import re

from playwright.sync_api import expect

from tests.support.client import Person
from tests.support.meeting import invite, shake_hands
from tests.support.rooms import Room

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


def on_two_networks(route):
    """Gives a link as a server would that has Wi-Fi and a cable."""
    link = route.fetch().json() | {"local": False}
    wifi, cable = (
        link | {"link": link["link"].replace("127.0.0.1", address), "network": name}
        for name, address in [("Wi-Fi", "10.20.3.44"), ("Ethernet 2", "192.168.1.5")]
    )
    route.fulfill(json=wifi | {"alternatives": [cable]})


def test_the_address_that_a_host_chooses_holds_for_every_invitation(visit, http):
    host, room = visit(), Room.open(http)
    host.page.route("**/invitation", on_two_networks)
    code = invite(host, "sorting", "Ana").page.locator(".code")
    expect(code).to_contain_text("10.20.3.44")
    host.page.get_by_text("Link does not open?").click()
    host.tap("address-192.168.1.5")
    expect(code).to_contain_text("192.168.1.5")
    host.check_access()
    host.page.goto(f"/rooms/{room.id}/screen")
    expect(code).to_contain_text("192.168.1.5")
    host.page.get_by_text("Link does not open?").click()
    host.check_access()


def test_a_game_starts_without_what_safari_15_lacks(visit):
    person = visit()
    person.page.add_init_script("""delete AbortSignal.timeout;
        delete HTMLFormElement.prototype.requestSubmit;""")
    person.page.goto("/")
    expect(person.page.locator("#old-browser")).to_be_hidden()
    person.page.locator('form[data-game="sorting"] .box-picture').click()
    expect(person.page).to_have_url(re.compile("/tables/"))
    expect(person.status).to_contain_text("Compare two letters")


def test_an_older_browser_is_told_that_it_is_too_old(visit):
    person = visit()
    person.page.add_init_script("delete Array.prototype.findLast")
    person.page.goto("/")
    expect(person.page.get_by_role("alert").first).to_contain_text("too old")
