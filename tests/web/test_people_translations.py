"""The referee's book, a player's own pages and the ways to meet, in the pseudo-language."""

from playwright.sync_api import expect

from tests.support.client import Person
from tests.support.pseudo_language import disguised
from tests.support.rewards import duel, grant

UNTRANSLATED = ("Ana", "SortingCasino")


def test_the_referees_book_and_evidence(pseudo_visit):
    person = pseudo_visit()
    page = person.page
    page.goto("/reference#lsd-radix-sort")
    expect(page.locator("#screen .film")).to_be_visible()
    person.click("Step forward")
    person.check_text()

    page.locator("#keys").fill("1")
    person.click("Sort")
    expect(page.locator("#keys-fault")).not_to_be_empty()
    for pairing, exhibit in [("insertion-sort/stable", ".film"), ("quick-sort/best-o-n", ".plot")]:
        page.locator(f'a[href="#{pairing}"]').click()
        expect(page.get_by_role("dialog").locator(exhibit)).to_be_visible()
        person.check_text()
        person.click("Close")


def test_a_players_own_pages_and_the_ways_to_meet(pseudo_visit, http, server):
    ana, nameless, gone = Person(http), Person(http, "Player"), Person(http, "Ben")
    duel(ana, nameless)
    duel(ana, gone, host_guesses=3)
    http.delete("/api/me", headers=gone.headers)
    ana.open("sorting", "easy", "me", games=2)
    offered = nameless.open("sorting", "me", "open", listed=True)
    grant(server.db, ana.id, 5)
    person = pseudo_visit()
    page = person.page

    def check(ready="main"):
        expect(page.locator(ready)).to_be_visible()
        person.check_text(*UNTRANSLATED)

    page.goto("/me#" + ana.post("/api/me/link").json()["link"].partition("#")[2])
    check("#arrival")
    person.click("Continue here")
    expect(page.locator(".own-rating")).to_be_visible()

    page.goto("/goodies")
    page.locator("#sweets button").click()
    check("#sweets.worn")

    page.goto("/me")
    expect(page.locator("#purse")).to_contain_text("9")
    person.click("Make a private link")
    check(".invitation")
    for action in ("Sign out", "Delete everything"):
        person.click(action)
        check("dialog[open]")
        person.click("Cancel")

    # The server is shared, so other tests' players may be listed.
    page.goto("/leaderboard?game=mastermind")
    names = set(page.locator("tbody bdi").all_text_contents())
    assert "Player" not in names
    person.check_text(*names - {disguised("Player")}, *UNTRANSLATED)

    for address in ("/invite/sorting", "/join?code=000000"):
        page.goto(address)
        check()

    page.goto("/")
    expect(page.locator(f'#lobby [data-key="{offered["id"]}"]')).to_be_visible()
    person.check_text(*UNTRANSLATED, *page.locator("#lobby bdi").all_text_contents())
    for player in (ana, nameless):
        http.delete("/api/me", headers=player.headers)
