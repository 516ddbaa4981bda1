"""The Sorting and Perry boards, the paper games and the coach's pages, in the pseudo-language."""

from playwright.sync_api import expect

from tests.support.pseudo_language import disguised

LAYOUT, OPENING = "1n2e3s4w/1n2n3n4n/4e3e2e1e", "1n2n4n3n/1e1n3n2n/4e4n2s3n"


def read(person, selector=None):
    """Checks the page's text, once this has appeared."""
    if selector:
        person.page.wait_for_selector(selector)
    person.check_text("SortingCasino")


def refused(person, keys):
    person.type(keys)
    read(person, "#warning:not(:empty)")


def take_the_device(person):
    person.page.locator(".curtain button").click()


def test_the_boards_in_every_phase_with_their_rules_and_paper(pseudo_visit):
    person = pseudo_visit().start("sorting", seats="me me", hider_answers=True)
    for unfinished, rest in [("\n", "10432\n"), ("a\n", "b\n"), ("b", "a"), ("0\n", "1234\n")]:
        take_the_device(person)
        refused(person, unfinished)
        person.played(person.type, rest)
    take_the_device(person)
    refused(person, "r")
    person.played(person.type, "w")
    read(person, ".result")
    person.page.goto(f"{person.page.url}/review")
    read(person, ".move-cards")

    person.start("perry", seats="me me", hider_answers=True, guesses=1)
    for layout in (LAYOUT, OPENING):
        take_the_device(person)
        refused(person, "\n")
        person.enter(layout.replace("/", ""))
    take_the_device(person)
    refused(person, "\n")
    person.enter(person.table()["view"]["truth"].replace("/", ""))
    read(person, ".result")

    for path in ("/rules/sorting", "/rules/perry", "/print/mastermind.pdf?pegs=8&no_repeats=on"):
        person.page.goto(path)
        read(person)


def test_hints_warnings_reviews_and_the_board_helper(pseudo_visit):
    person = pseudo_visit()
    api = person.page.request
    api.post("/api/players", data={"name": "A"}, headers={"Origin": person.url})
    for game, move in [("sorting", "ab"), ("perry", OPENING), ("mastermind", "1122")]:
        keys = move.replace("/", "")
        terms = {"game": game, "seats": ["hard", "me"], "options": {"devious": True}}
        person.page.goto(f"/tables/{api.post('/api/tables', data=terms).json()['id']}")
        person.page.wait_for_selector("#table[data-version]")
        person.enter(keys)
        person.page.locator("#hint").click()
        person.page.locator('[data-key="warnings"]').check()
        read(person)
        for step in range(3):
            person.tap("step")
            expect(person.page.locator(".hints li")).to_have_count(step + 1)
        person.page.locator("#board").focus()
        refused(person, f"{keys}\n")
        expect(person.warning).to_contain_text(disguised("Submit it again to play it anyway."))

    for link in (
        "bulls-and-cows?digits=3&secret=012&moves=345+012",
        f"perry?secret={LAYOUT}&moves={OPENING}+{OPENING}",
        "mastermind?secret=4566&moves=1122+3311+3456",
    ):
        person.page.goto(f"/review/{link}")
        person.page.wait_for_selector(".move-cards")
        person.page.evaluate("document.querySelectorAll('details').forEach((d) => d.open = true)")
        read(person)
    person.tap("try-3")
    read(person, "#trial .dock")
    person.type("4566\n")
    read(person, "#review:visible .move-cards > li:nth-child(4)")

    for link in (
        "bulls-and-cows?digits=3&turns=012=3,0",
        "sorting?turns=AB=A+BC=B",
        f"perry?turns={OPENING}=MP--/P---/M---",
        "mastermind?turns=1122=3,0",
    ):
        person.page.goto(f"/helper/{link}")
        person.page.locator(".board-choice > summary").click()
        read(person, "#rows li")
    person.type("3344\n")
    read(person, "#entry-tools button")
    person.type("bbw\n")
    read(person, ".fix")
