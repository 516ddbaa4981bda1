"""A move that is entered but not sent waits for its player, and for nobody else."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); },
})"""


def board_of(person):
    person.shown()
    return person.page.locator("#board").inner_html()


def reload(person):
    person.page.reload()
    person.page.wait_for_selector("#table[data-version]")


@pytest.mark.parametrize(
    ("name", "keys", "move"),
    [
        ("mastermind", "1254", "1254"),
        ("sorting", "31bd", "BD"),
        ("perry", "1e112s22333w444n", "1e1n1n2s/2n2n3n3n/3w4n4n4n"),
    ],
)
def test_a_move_outlasts_a_reload_and_the_rules_and_is_gone_once_played(visit, name, keys, move):
    person = visit(size=PHONE).start(name, seats="bot me practice")
    empty = board_of(person)
    person.type(keys)
    entered = board_of(person)
    assert entered != empty
    reload(person)
    assert board_of(person) == entered
    person.page.get_by_role("link", name="Rules").click()
    person.page.get_by_role("link", name="Back to your game").first.click()
    person.page.wait_for_selector("#table[data-version]")
    assert board_of(person) == entered
    assert person.played(person.tap, "submit")["view"]["history"][0]["move"] == move
    person.played(person.click, "Undo my last move")
    reload(person)
    if name == "sorting":
        expect(person.page.locator('.letter[aria-pressed="true"]')).to_have_count(0)
        expect(person.page.locator('[data-key="slot-1"]')).to_have_accessible_name("Place 2: 1")
    else:
        assert board_of(person) == empty


def test_a_chosen_card_outlasts_a_reload(visit):
    person = visit().start("casino", window=0)
    expect(person.status).to_contain_text("Pick a card")
    person.type("a4")
    reload(person)
    for key in ("hand-0", "table-3"):
        expect(person.page.locator(f'[data-key="{key}"]')).to_have_attribute("aria-pressed", "true")


def test_on_a_shared_device_it_stays_with_its_own_seat_and_game(visit):
    person = visit().start("mastermind", seats="me me", games=2)
    pegs = person.page.locator('.current use[href^="#peg"]')
    person.click("I am Player 1")
    person.type("65")
    reload(person)
    expect(pegs).to_have_count(0)
    person.click("I am Player 1")
    assert person.enter("43")["view"]["phase"] == "seek"
    assert "places" not in person.page.evaluate("JSON.stringify(localStorage)")
    person.click("I am Player 2")
    expect(pegs).to_have_count(0)
    person.enter("6543")
    person.click("Next game")
    person.click("I am Player 2")
    expect(pegs).to_have_count(0)
    person.type("12")
    person.tap("scores")
    person.tap("game-0")
    person.page.locator(".result .primary").click()
    person.click("I am Player 2")
    expect(pegs).to_have_count(2)


def test_notes_are_kept_for_the_page_where_storage_is_blocked(visit):
    person = visit()
    person.page.context.add_init_script(BLOCK_STORAGE)
    person.start("sorting", seats="me me", hider_answers=True)
    notes = person.page.get_by_label("Notes", exact=True)
    person.click("I am Player 1")
    person.enter("10432")
    person.click("I am Player 2")
    notes.fill("A may be 1")
    notes.blur()
    person.enter("ab")
    person.click("I am Player 1")
    person.played(person.type, "a")
    person.click("I am Player 2")
    expect(notes).to_have_value("A may be 1")


def test_notes_from_the_first_release_are_still_read(visit):
    person = visit().start("sorting")
    desk = {"spots": {letter: [0.5, 0.5] for letter in "ABCDE"}, "notes": "C is 4"}
    person.page.evaluate(
        "([key, desk]) => localStorage.setItem(key, JSON.stringify(desk))",
        [f"fewest:desk:{person.table()['id']}:0", desk],
    )
    reload(person)
    expect(person.page.get_by_label("Notes", exact=True)).to_have_value("C is 4")


def test_a_move_with_no_reply_is_in_doubt_only_until_it_shows(visit):
    person = visit().start("mastermind")
    person.page.route("**/moves", lambda route: route.abort())
    with person.page.expect_request("**/moves") as lost:
        person.type("1122\n")
    expect(person.warning).to_contain_text("The server has not confirmed your move")
    person.page.request.post(lost.value.url, data=lost.value.post_data_json)
    expect(person.page.locator("#news")).to_contain_text("You: red, red, cyan, cyan.")
    expect(person.warning).to_be_empty()


def test_a_reply_that_is_lost_after_the_move_has_shown_raises_no_warning(visit):
    person = visit().start("sorting")

    def lose_the_reply(route):
        route.fetch()
        expect(person.page.locator(".sheet .fact")).to_have_count(1)
        route.abort()

    person.page.route("**/moves", lose_the_reply)
    with person.page.expect_event("requestfailed"):
        person.type("ab\n")
    person.shown()
    assert person.warning.text_content() == ""
