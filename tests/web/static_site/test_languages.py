import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.static_site import SUB_PATH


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
