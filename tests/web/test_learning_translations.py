"""Mastermind's boards and the pages for learning, on a phone, in the pseudo-language."""

import json

from playwright.sync_api import expect

from tests.web.test_learning_pages import answered, enter, new_puzzle, open_lesson


def score_by_hand(person, game, secret, guess, keys):
    """Two people share the phone: one hides and answers, and the other has one row."""
    person.start(game, seats="me me", hider_answers=True, rows=1)
    for typed in (secret, guess, keys):
        person.page.locator(".curtain button").click()
        person.type("\n")  # This is refused, with a warning.
        person.check_text()
        person.enter(typed)
    expect(person.result).to_be_visible()
    person.check_text()


def test_the_boards_their_rules_and_the_progress_that_they_make(pseudo_visit):
    person = pseudo_visit()
    score_by_hand(person, "mastermind", "1234", "1234", "bbbb")
    score_by_hand(person, "bulls-and-cows", "0395", "0459", "bcc")
    person.start("mastermind", seats="bot me devious", rows=2)
    for guess in ("1122", "3456"):
        person.check_text()
        person.enter(guess)
    expect(person.result).to_be_visible()
    person.check_text()
    person.page.goto("/progress")
    expect(person.page.locator(".chart circle.lost")).to_have_count(1)
    person.check_text("SortingCasino")
    for path in ("/rules/mastermind", "/rules/bulls-and-cows", "/learn", "/guide"):
        person.page.goto(path)
        person.page.locator("main details").evaluate_all("all => all.forEach((d) => d.open = true)")
        person.check_text("SortingCasino")


def test_a_lesson_a_puzzle_and_a_strategy(pseudo_visit):
    person = pseudo_visit()
    open_lesson(person, "five-guesses")
    person.click("Hint")
    person.check_text()
    assert enter(person, "1111")["state"] == "slipped"
    person.check_text()
    answered(person, person.click, "Show me")
    person.check_text()
    open_lesson(person, "reading-keys#5")
    person.check_text()
    answered(person, person.tap, "choice-[2315]")
    person.check_text()

    new_puzzle(person, "code", "easy")
    person.check_text()
    person.click("Give up")
    answered(person, person.click, "Sure?")
    person.check_text()

    person.page.goto("/explorer?board=bulls-and-cows-3&strategy=knuth")
    person.page.locator('[data-answer="1,1"]').click()
    expect(person.page.locator("#fork")).to_have_attribute("data-depth", "1")
    person.check_text()
    strategy = {"format": 1, "game": "mastermind", "tree": {"move": "1122"}}
    for content, shown in ((strategy, "#achievements"), ({}, "#warning")):
        file = {"name": "A.JSON", "mimeType": "text/plain", "buffer": json.dumps(content).encode()}
        person.page.locator("#file").set_input_files(file)
        expect(person.page.locator(shown)).to_contain_text("A.JSON")
        person.check_text("fewest solve --out")
