import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.pseudo_language import CODE, PseudoVisit
from tests.support.site_troubles import holding_back, unsaved
from tests.support.static_site import SUB_PATH, SiteVisit


class PseudoSiteVisit(SiteVisit, PseudoVisit):
    pass


def test_a_spanish_browser_plays_and_reviews_in_spanish_with_no_network(visit, host):
    person = visit(size=PHONE, locale="es-MX")
    page = person.page
    page.goto("review/mastermind/?secret=1234&moves=1122#top")
    page.wait_for_url("**/es/review/mastermind/?secret=1234&moves=1122#top")
    person.wait_until_saved()
    host.stop()

    person.start("mastermind", seats="me bot")
    status, refused = person.exchange("/api/tables/none/undo", {"version": 0})
    assert status == 404
    assert "mesa" in refused["error"]
    person.enter("1234")
    page.locator(".result a[href*=review]").click()
    assert "/es/tables/review/" in page.url
    expect(page.locator("main")).to_contain_text("En promedio", ignore_case=True)
    page.select_option("#language", "en")
    expect(page.locator("html[lang=en] main")).to_contain_text("Best play averages 4.34")
    assert page.evaluate("fetch('../../es/print/perry-a4.pdf').then((reply) => reply.ok)")
    host.start()


def test_only_the_chosen_language_is_loaded(visit, host):
    person = visit()
    page = person.page
    person.wait_until_saved()
    assert [path for path in host.requests if re.search("/es/|/locales/", path)] == []
    assert f"{SUB_PATH}learn/" in host.requests

    host.stop()
    page.select_option("#language", "es")
    expect(page.get_by_text("Your language is not saved on this device yet")).to_be_visible()
    host.start()
    page.reload()
    page.wait_for_selector('html[lang=es] #offline-state[data-state="saved"]')
    page.goto("learn/?lang=en")
    page.wait_for_selector("html[lang=en] main:not(#empty)")


def test_the_sites_own_screens_are_translated_and_fit_a_phone(visit, host):
    person = unsaved(visit(PseudoSiteVisit))
    page = person.page
    with holding_back(host):
        page.goto(f"{CODE}/")
        page.wait_for_selector("#offline-state[data-state]")
        outside_game = page.locator('[data-game="higher-lower"]')  # It is in no catalogue of ours.
        outside_game.evaluate_all("(parts) => parts.forEach((part) => part.remove())")
        person.check_text("SortingCasino")
        page.click('form[data-game="sorting"] button.primary')
        page.wait_for_selector("#table[data-version]")
        person.type("ab\n")
        expect(page.locator("#loading")).to_be_visible()
        person.check_text()
    expect(page.locator(".sheet .fact")).to_have_count(1)

    page.goto(f"{CODE}/me/")
    expect(page.locator("#lasting-state")).not_to_be_empty()
    exported = person.request("/api/me/export").encode()
    person.click("Delete everything")
    person.check_text()
    person.click("Delete")
    expect(page.locator(".table-link")).to_have_count(0)
    for content, outcome in (b"{}", "#data-warning:not(:empty)"), (exported, ".table-link"):
        page.wait_for_selector("#lasting-state:not(:empty)")
        file = {"name": "data.json", "mimeType": "application/json", "buffer": content}
        page.set_input_files("#import", file)
        page.wait_for_selector(outcome)
        person.check_text()
