"""The shared pages and a table, in the pseudo-language on a phone."""

from playwright.sync_api import expect

from tests.support.client import Person


def go_to(person, table):
    person.page.goto(f"/tables/{table['id']}")
    person.page.wait_for_selector("#table[data-version]")


def confirm(person, *names):
    expect(person.page.locator(".modal")).to_be_visible()
    person.check_text(*names)
    person.page.locator(".modal .danger").click()


def test_the_shared_pages_and_tables_on_one_device(pseudo_visit):
    person = pseudo_visit()
    page = person.page
    page.goto("/tables/none")
    person.check_text()
    page.goto("/rules/sorting?table=none")
    person.check_text()

    person.start("mastermind", seats="me me", games=2)
    person.check_text()
    page.locator(".curtain button").click()
    person.enter("1234")
    page.locator(".curtain button").click()
    person.type("12")
    person.check_text()
    person.enter("34")
    page.locator(".score-sheet summary").click()
    person.check_text()
    person.click("Next game")
    page.locator(".curtain button").click()
    person.click("Give up")
    confirm(person)
    expect(person.result).to_be_visible()
    person.check_text()

    # This has the fullest top bar.
    person.start("sorting", seats="bot me practice")
    expect(page.locator("#hint")).to_be_visible()
    person.check_text()

    page.route("**/api/lobby", lambda route: route.fulfill(json=[]))  # Other tests list tables.
    page.goto("/")
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    person.check_text("SortingCasino")


def test_tables_with_other_people(pseudo_visit, http):
    person, names = pseudo_visit(), ("Ana", "Ben", "Cy")
    page, ana, ben = person.page, Person(http, "Ana"), Person(http, "Ben")
    table = ana.open("mastermind", "me", "open", clock=300, hints=True)
    go_to(person, table)
    person.check_text(*names)
    page.locator("#nickname").fill("Cy")
    person.click("Shake hands: good luck!")
    expect(page.locator("#clock")).to_be_visible()
    ana.play(ana.get(table), "1234")
    ana.do(table, "chat", text="Good luck!")
    expect(page.locator("#unread")).to_have_text("1")
    person.check_text(*names)
    page.locator("#open-side").click()
    person.click("Thanks!")
    person.tap("message-1")
    expect(page.locator(".bubble.mine")).to_be_visible()
    person.check_text(*names)
    assert ana.get(table)["chat"]["messages"][-1]["text"] == "Thanks!"
    person.tap("mute")
    page.locator("#players button").click()
    confirm(person, *names)
    person.click("Close")
    person.enter("1234")
    ana.do(table, "rematch")
    expect(page.locator("#notice button")).to_have_count(2)
    person.check_text(*names)

    terms = {"game": "mastermind", "seats": ["hard", "me", *["open"] * 5], "games": 2}
    race = page.request.post("/api/tables", data=terms).json()
    ana.join(race)
    ben.join(race)
    go_to(person, race)
    expect(page.locator("#invite .qr")).to_be_visible()
    person.check_text(*names)
    person.tap("start")
    expect(page.locator(".rivals")).to_be_visible()
    ana.do(race, "resign")
    person.shown()
    person.check_text(*names)
    page.locator("#open-side").click()
    page.locator("#players").locator('[data-key="close-3"]').click()
    confirm(person, *names)
    expect(page.locator("#players .out")).to_have_count(2)
    person.check_text(*names)

    quiet = ana.open("mastermind", "me", "open")
    page.request.post(f"/api/tables/{quiet['id']}/join", data={})
    go_to(person, quiet)
    page.evaluate("performance.now = () => 1e9")
    person.click("Are you there?")
    expect(person.warning).not_to_be_empty()  # The server knows that no time has passed.
    person.check_text(*names)

    watched = ana.open("mastermind", "me", "open", "open", "open")
    for racer in (ben, Person(http, "Player"), Person(http, "Cy")):
        watched = racer.join(watched)
    ben.play(ana.play(watched, "1234"), "1122", "1234")
    go_to(person, watched)
    expect(page.locator(".lane")).to_have_count(3)
    person.check_text(*names)
