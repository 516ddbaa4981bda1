"""The waiting room and the rematch say what has happened, and always offer a way on."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.client import Person
from tests.support.meeting import invite, shake_hands


def test_three_start_at_a_table_for_four_from_the_first_screen_of_a_phone(visit, http):
    host = invite(visit(size=PHONE), "casino", "Ana", players=4)
    start = host.page.locator('[data-key="start"]')
    expect(start).to_be_disabled()
    for name in ("Ben", "Cleo"):
        Person(http, name).join(host.table())
    expect(start).to_have_text("Start with 3 players")
    expect(start).to_be_in_viewport(ratio=1)
    host.check_access()
    host.tap("start")
    expect(host.status).to_contain_text("Pick a card")
    assert host.table()["games"] == 3


def test_a_guest_is_told_of_a_race_a_removal_and_a_closed_table(visit, http):
    host, guest = Person(http, "Ana"), visit(size=PHONE)
    table = host.open("mastermind", "easy", "me", "open", "open")
    shake_hands(guest, "Ben", f"/tables/{table['id']}")
    expect(guest.page.locator("#waiting-room-title")).to_have_text("Ana’s race")
    host.do(table, "remove", seat=2)
    expect(guest.status).to_have_text("The host has removed you from this table.")
    expect(guest.page.locator("#handshake")).to_be_hidden()

    table = host.open("sorting", "me", "open")
    guest.page.goto(f"/tables/{table['id']}")
    expect(guest.status).to_have_text("Shake hands to take a seat.")
    http.delete(f"/api/tables/{table['id']}", headers=host.headers)
    expect(guest.status).to_have_text("Ana has closed this table.")
    expect(guest.page.get_by_role("link", name="All games")).to_be_visible()


def test_a_guest_who_was_too_slow_is_told_that_the_last_seat_went(visit, http):
    table, guest = Person(http, "Ana").open("sorting", "me", "open"), visit(size=PHONE)
    guest.page.goto(f"/tables/{table['id']}")
    expect(guest.status).to_have_text("Shake hands to take a seat.")
    Person(http, "Ben").join(table)
    expect(guest.page.locator("#notice")).to_contain_text("The last seat was taken")


def test_a_rematch_can_be_declined_and_its_offer_goes_when_it_is_closed(visit):
    ana = invite(visit(), "sorting", "Ana", games=1)
    ben = shake_hands(visit(size=PHONE), "Ben", ana.page.url)
    first, notice = ana.page.url, ben.page.locator("#notice")
    ben.page.request.post(f"{first.replace('/tables/', '/api/tables/')}/resign")
    ana.click("Rematch")
    expect(notice).to_contain_text("Ana offers a rematch.")
    expect(ana.status).to_have_text("Waiting for Ben…")
    ana.page.go_back()
    expect(ana.page.locator("#notice")).to_contain_text("You offered a rematch.")
    ana.click("Go there")
    expect(ana.status).to_have_text("Waiting for Ben…")

    ben.click("No, thanks")
    expect(notice).to_be_empty()
    expect(ana.page.locator("#waiting-room-note")).to_have_text("Ben is not coming to the rematch.")
    ana.click("Close the table")
    ana.click("Close it")
    ana.page.wait_for_url(f"{ana.url}/")
    ana.page.goto(first)
    expect(ana.result).to_be_visible()
    expect(ana.page.locator("#notice")).to_be_empty()


def test_unfinished_games_are_told_apart_and_can_be_given_up(visit):
    person = visit(size=PHONE)
    for seats in ("bot me", "me me"):
        person.start("sorting", seats=seats)
    person.page.goto("/")
    links = person.page.locator(".unfinished a")
    expect(links).to_contain_text(["On one device", "With the medium computer"])
    links.last.tap()
    person.tap("give-up")
    person.page.locator(".modal").get_by_role("button", name="Give up").tap()
    expect(person.result).to_contain_text("You resigned.")
    person.page.goto("/")
    expect(links).to_have_count(1)
