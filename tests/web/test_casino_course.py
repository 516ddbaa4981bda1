"""A class's own cards, and an argued dispute, in Chromium."""

from playwright.sync_api import expect

from fewest.games.casino.state import opposite
from tests.support.pseudo_language import disguised

CARDS = ["merge-sort", "heap-sort", "stable", "in-place"]


def test_two_people_tick_their_cards_and_argue_on_one_phone(pseudo_visit):
    person = pseudo_visit()
    page = person.page
    page.goto("/")
    form = page.locator('form[data-game="casino"]')
    for fold in ("summary", "[data-ticks] summary"):
        form.locator(fold).first.click()
    form.locator('[name="deck"]').select_option("beginner")
    expect(form.locator("[data-ticks] :checked")).to_have_count(13)
    person.click("Untick all")
    for card in CARDS[:3]:
        form.locator(f'[data-ticks] [value="{card}"]').check()
    form.locator("button.primary").click()
    expect(form.locator(".warning")).to_contain_text(disguised("Heap sort"))
    person.check_text("SortingCasino")

    form.locator(f'[data-ticks] [value="{CARDS[3]}"]').check()
    form.locator('[name="argue"]').check()
    form.locator('[name="seats"]').select_option("me me")
    form.locator("button.primary").click()
    page.locator(".curtain button").click()
    view = person.shown()["view"]
    assert view["options"]["cards"] == ",".join(CARDS)
    target = opposite(view["hand"][0], view["table"])[0]
    person.enter(f"a{view['table'].index(target) + 1}")
    person.played(person.type, "x")
    expect(page.locator(".hand .card-title, .verdict")).to_have_count(0)
    person.played(person.tap, "insist")
    person.check_text("SortingCasino")
    person.check_access()

    verdict = person.played(person.tap, "concede")["view"]["log"][-1]["verdict"]
    assert (verdict["conceded"], verdict["upheld"]) == (1, False)
    expect(page.locator(".verdict .reasons > li")).to_have_count(1)
    person.check_text("SortingCasino")
