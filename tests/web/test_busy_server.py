from playwright.sync_api import expect

from tests.support.browsing import PHONE


def refuse(route):
    route.fulfill(status=429, headers={"Retry-After": "1"}, json={"error": "Too busy."})


def test_a_page_retries_a_busy_coach_but_never_a_move(visit):
    person = visit(size=PHONE).start("sorting")
    page, line = person.page, person.page.locator(".server-busy")
    page.route("**/hints", refuse)
    page.locator("#hint").tap()
    person.tap("step")
    expect(line).to_contain_text("The server is busy.")
    page.unroute("**/hints")
    expect(page.locator(".hints")).to_contain_text("120 orders are still possible.")
    expect(line).to_have_count(0)

    page.route("**/moves", refuse, times=1)
    person.type("ab\n")
    expect(person.warning).to_have_text("Too busy.")
    assert person.table()["view"]["history"] == []
