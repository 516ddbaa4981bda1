"""All that the static site offers, through its pages in Chromium, with its server and without."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import fewest
from fewest import games
from tests.support.boards import (
    send_move,
    shows_something_new,
    skip_to_the_last_round,
    tap_casino_move,
    tap_move,
    waits_for_a_choice,
)
from tests.support.browsing import PHONE
from tests.support.site_troubles import unsaved
from tests.support.static_site import FileHost, SiteVisit

OUTSIDE_GAME = "higher-lower"
# An address of each kind, and something that is there only once its page has done its work.
OTHER_PAGES = {
    "guide/": "main h2",
    "learn/": "[data-puzzle]",
    "learn/stable/": "#study[data-state]",
    "puzzles/daily/": "#study[data-state]",
    "progress/": ".chart",
    "me/": "#balance",
    "goodies/": "#sweets",
    "helper/perry/": '[data-key="advised"]',
    "review/bulls-and-cows/?secret=0395&moves=0123+0395": ".move-cards > li",
    "reference/?deck=beginner": "#screen .film",
}
_ANOTHER_WORKER = """window.SharedWorker = class extends SharedWorker {
  constructor(url, options) {
    super(url, { ...options, extendedLifetime: options.extendedLifetime, name: "another" });
  }
}"""
_FETCH_START = "async (url) => (await (await fetch(url)).text()).slice(0, 5)"


@pytest.fixture(scope="module")
def profiles(browser, site_folder):
    """Two people whom the tests of this module share, since each profile must start Python."""
    with FileHost(site_folder) as host:
        people = [unsaved(SiteVisit(browser, host.url, size=PHONE)) for _ in range(2)]
        yield people
        for one in people:
            one.page.context.close()
    assert [fault for one in people for fault in one.faults] == []


def seek_to_the_end(person):
    table, random = person.shown(), Random(1)
    while table["status"] == "playing":
        assert table["view"]["secret"] is None
        move = games.bot(table["game"], "hard")(table["view"], random)
        if shows_something_new(move, table["view"]):
            table = person.played(tap_move, person, move, table["view"])
        else:
            table = person.played(send_move, person.request, table, move)
        assert table["view"]["history"][-1]["move"] == move
    expect(person.result).to_contain_text("You win!")
    return table


def open_review(person):
    person.page.get_by_role("link", name="Review").click()
    expect(person.page.get_by_role("region", name="Summary")).to_be_visible()
    return person.page.locator(".move-cards > li")


def expect_study(person, state):
    study = person.page.locator("#study:not([aria-busy])")
    expect(study).to_have_attribute("data-state", state)


def play_mastermind_with_a_hint(person):
    person.start("mastermind").click("Hint")
    for step in range(3):
        person.tap("step")
        expect(person.page.locator(".hints li")).to_have_count(step + 1)
    expect(person.page.locator(".hints")).to_contain_text("1,296 codes")
    table = person.played(person.tap, "play-hint")
    assert (len(table["view"]["history"]), table["seats"][1]["hints"]) == (1, 3)
    table = seek_to_the_end(person)
    expect(open_review(person)).to_have_count(len(table["view"]["history"]))
    expect(person.page.locator(".overall")).to_contain_text("Best play averages 4.34")


def play_bulls_and_cows_behind_the_curtain(person):
    person.start("bulls-and-cows", seats="me me").click("I am Player 1")
    person.enter("0395")
    expect(person.page.locator("#board")).to_be_hidden()
    person.page.reload()
    person.click("I am Player 2")
    expect(person.status).to_contain_text("Player 2: ")
    assert person.table()["view"]["secret"] is None
    expect(person.page.locator('.secret use[href^="#peg"]')).to_have_count(0)
    for guess in ("0123", "0395"):
        person.enter(guess)
    expect(person.result).to_contain_text("Player 2 found 0395 in 2 guesses")


def let_the_hard_computer_sort(person):
    person.start("sorting", seats="me bot", level="hard").enter("10432")
    expect(person.result).to_be_visible()
    view = person.table()["view"]
    assert (view["solved"], view["history"][-1]["move"]) == (True, "10432")
    assert view["questions"] <= 7


def practise_perry_with_an_undo(person):
    person.start("perry", seats="bot me practice", orientations=2, guesses=12)
    view = person.shown()["view"]
    person.played(tap_move, person, "1n1n1n2n/2n2n3n3n/3n4n4n4n", view)
    assert person.played(person.click, "Undo my last move")["view"]["history"] == []
    person.page.reload()
    expect(person.status).to_contain_text("Guess 1")
    seek_to_the_end(person)


def play_sortingcasino(person):
    table = person.start("casino", window=0, deck="beginner").table()
    person.page.goto("guide/")
    skip_to_the_last_round(person.request, table)
    person.page.goto(f"tables/?id={table['id']}")
    person.page.wait_for_selector("#table[data-version]")
    random = Random(1)
    while (table := person.shown())["status"] == "playing":
        view = table["view"]
        if table["seat"] in table["to_move"] and waits_for_a_choice(view):
            move = games.bot("casino", "medium")(view, random)
            person.played(tap_casino_move, person, move, view)
        else:
            person.wait_past(table)
    expect(person.result).to_contain_text(f"You: {table['scores'][0]} point")
    open_review(person)


def buy_and_wear_a_goodie(person):
    page = person.page
    page.get_by_role("link", name="goodies").click()
    page.locator("#sweets").get_by_role("button", name="Buy for 3 points").click()
    expect(page.locator("#sweets")).to_contain_text("Wearing")
    page.goto("guide/")
    expect(page.locator("html")).to_have_attribute("data-worn", "sweets")


def test_the_five_games_are_played_to_their_ends_and_earn_progress_and_a_goodie(visit):
    person = unsaved(visit())
    play_mastermind_with_a_hint(person)
    play_bulls_and_cows_behind_the_curtain(person)
    let_the_hard_computer_sort(person)
    practise_perry_with_an_undo(person)
    play_sortingcasino(person)

    # Only the games that the player sought alone are graded.
    person.page.goto("progress/")
    expect(person.page.locator(".chart")).to_have_count(3)
    person.page.goto("me/")
    expect(person.page.locator("#balance")).to_have_text("5 points")
    person.check_access()
    buy_and_wear_a_goodie(person)


def test_a_warning_a_review_and_the_helper_and_their_links_in_another_profile(profiles):
    person, friend = profiles
    page = person.start("sorting").page
    person.enter("ab")
    person.click("Hint")
    person.tap("warnings")
    person.type("ba\n")  # The tick box still has the focus.
    expect(person.warning).to_contain_text("from question 1")
    assert person.shown()["view"]["questions"] == 1
    assert person.played(person.tap, "submit")["view"]["questions"] == 2
    table = seek_to_the_end(person)

    cards = open_review(person)
    expect(cards).to_have_count(len(table["view"]["history"]))
    expect(cards.nth(1)).to_contain_text("from question 1")
    person.tap("try-1")
    expect(person.status).to_have_text("Try another move 2.")
    person.type("cd\n")
    expect(cards).to_have_count(2)
    expect(cards.nth(1)).to_contain_text("A best question")
    review_link, tried = page.url, cards.nth(1).text_content()
    page.reload()
    expect(cards.nth(1)).to_have_text(tried)

    page.goto("helper/mastermind/")
    expect(person.status).to_contain_text("Enter move")
    person.type("1122\n")
    expect(person.status).to_contain_text("Enter the answer")
    person.type("bbb\n")
    expect(page.locator("#advice")).to_contain_text("20 codes are still possible")
    expect(page).to_have_url(f"{person.url}helper/mastermind/?turns=1122=3,0")

    friend.page.goto(review_link)
    expect(friend.page.locator(".move-cards > li").nth(1)).to_have_text(tried)
    friend.page.goto(page.url)
    expect(friend.page.locator("#advice")).to_contain_text("20 codes are still possible")


def finish_a_lesson(person):
    page = person.page
    page.goto("learn/")
    page.locator('a[href*="reading-keys"]').first.click()
    expect_study(person, "open")
    for keys in ("bw", "bw", "bbb", "bw"):
        person.type(f"{keys}\n")
        expect_study(person, "passed")
        person.click("Next step")
        expect_study(person, "open")
    person.tap("choice-[2315]")
    expect(person.result).to_contain_text("Lesson complete")
    page.goto("learn/")
    expect(page.get_by_role("img", name="5 of 5 steps passed")).to_have_count(1)


def puzzle_on_show(person):
    expect_study(person, "open")
    return person.request(f"/api/learn/puzzles/{person.page.url.partition('?id=')[2]}")


def test_a_lesson_is_finished_and_a_puzzle_is_solved_and_shared(profiles):
    person, friend = profiles
    page = person.page
    finish_a_lesson(person)
    page.locator('[data-puzzle="code"][data-grade="medium"]').click()
    puzzle = puzzle_on_show(person)
    turns = [f"{turn['move']}={turn['answer']}" for turn in puzzle["view"]["history"]]
    person.type(f"{fewest.hint('mastermind', turns).move}\n")
    expect(page.locator("#walkthrough")).to_contain_text("together")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    person.click("Share result")
    expect(person.result).to_contain_text("Copied")
    *boast, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert boast == ["Fewest puzzle", "Find the code (medium)", "✓ ○ ○ 1/3"]

    friend.page.goto(link)
    assert puzzle_on_show(friend) == puzzle
    # Each Python orders its sets in its own way, which must not change what an id gives.
    for kind in ("question", "sweep"):
        made = person.request("/api/learn/puzzles", {"kind": kind, "grade": "hard"})
        path = f"/api/learn/puzzles/{made['id']}"
        assert friend.request(path) == person.request(path)


def test_the_example_game_from_outside_has_hints_a_review_and_a_helper(profiles):
    person = profiles[1].start(OUTSIDE_GAME, highest=7)
    page = person.page
    page.click("#hint")
    for steps in (1, 2, 3):
        person.tap("step")
        expect(page.locator(".hints li")).to_have_count(steps)
    expect(page.locator(".advised .drawn")).to_have_text("4")
    table = person.played(person.tap, "play-hint")
    while table["status"] != "over":
        possible = table["view"]["possible"]
        person.tap(f"number-{possible[len(possible) // 2]}")
        table = person.played(person.tap, "submit")
    expect(person.result).to_contain_text(f"found {table['view']['secret']} with")
    open_review(person)
    expect(page.locator(".overall")).to_contain_text(re.compile("100%.*averages 2.43"))

    page.goto(f"helper/{OUTSIDE_GAME}/?highest=7")
    person.tap("advised")
    expect(page.locator(".answer-pad button")).to_have_text(["higher", "lower", "right"])
    person.tap("answer-higher")
    expect(page.locator("#knowledge")).to_contain_text("The lowest secret left is 5")


def explore(person):
    page = person.page
    page.goto("explorer/?strategy=knuth")
    expect(page.locator("#achievements")).to_contain_text("4.476 moves on average, and 5 at worst")
    page.locator('[data-answer="1,0"]').click()
    expect(page.locator('[data-answer="0,1"]')).to_contain_text("44 codes")


def watch_a_film(person):
    page = person.page
    page.goto("reference/#insertion-sort")
    expect(page.locator("#listing")).to_contain_text("def insertion_sort")
    person.click("Step forward")
    expect(page.locator(".film")).to_contain_text("Compare 17 with 42.")
    expect(page.locator(".running")).to_contain_text("item < a[place - 1]")
    page.locator('a[href="#selection-sort/stable"]').click()
    expect(page.get_by_role("dialog", name="No capture").locator(".film")).to_be_visible()


def fetch_a_pdf(person):
    person.page.goto("rules/perry/")
    person.page.get_by_role("link", name="Print the paper game").click()
    link = person.page.get_by_role("link", name="PDF in A4: Master Perry")
    # It is fetched, since a browser without a PDF viewer would only download it.
    assert person.page.evaluate(_FETCH_START, link.evaluate("(link) => link.href")) == "%PDF-"
    person.check_access()


def test_with_the_server_stopped_a_game_goes_on_and_every_kind_of_page_opens(visit, host):
    person = visit(size=PHONE, dark=True)
    page = person.page
    person.wait_until_saved()
    person.check_access()
    before = person.start("sorting").enter("ab")
    host.stop()

    # A shared worker with a new name is a new Python, which must start with no network.
    page.context.add_init_script(_ANOTHER_WORKER)
    page.reload()
    expect(page.locator(".sheet .fact")).to_have_count(1)
    assert person.shown() == before
    seek_to_the_end(person)
    open_review(person)
    person.start("casino", window=0)
    expect(page.locator(".hand .card-title")).to_have_count(4)
    explore(person)
    watch_a_film(person)
    fetch_a_pdf(person)
    for address, part in OTHER_PAGES.items():
        page.goto(address)
        expect(page.locator(part).first).to_be_visible()
    page.goto("tables/?id=unknown")
    expect(page.get_by_role("heading", name="no such table")).to_be_visible()
    person.check_access()
