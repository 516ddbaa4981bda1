"""Lessons, puzzles, the explorer, the devious hider and progress, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

import fewest
from fewest.games.casino.state import captures
from tests.support.browsing import DESKTOP, PHONE


def answered(person, act, *arguments):
    """Does something that the server checks, and waits for the page to show the verdict."""
    with person.page.expect_response(
        lambda reply: "/api/learn/" in reply.url and reply.ok
    ) as reply:
        act(*arguments)
    scene = reply.value.json()
    expect(person.page.locator("#study:not([aria-busy])")).to_have_attribute(
        "data-state", scene["state"]
    )
    return scene


def enter(person, text):
    return answered(person, person.type, f"{text}\n")


def open_lesson(person, path):
    return answered(person, person.page.goto, f"/learn/{path}")


def onward(person):
    return answered(person, person.click, "Next step")


def new_puzzle(person, kind, grade):
    person.page.goto("/learn")
    person.page.locator(f'[data-puzzle="{kind}"][data-grade="{grade}"]').click()
    person.page.wait_for_selector("#study[data-state]")
    return person.page.request.get(person.page.url.replace("/puzzles", "/api/learn/puzzles")).json()


def turns_of(scene):
    return [f"{turn['move']}={turn['answer']}" for turn in scene["view"]["history"]]


def capture(person, card, *taken):
    for name in (card, *taken):
        person.page.locator(f'button[data-card="{name}"]').tap()
    return answered(person, person.tap, "submit")


def test_a_mastermind_lesson_from_start_to_finish(visit):
    person = visit(size=PHONE)
    open_lesson(person, "reading-keys")
    enter(person, "bw")
    onward(person)
    assert enter(person, "bww")["state"] == "slipped"
    expect(person.page.locator("#remark")).to_contain_text("Too many white keys")
    person.check_access()
    person.tap("erase")
    assert answered(person, person.tap, "submit")["state"] == "passed"
    for keys in ("bbb", "bw"):
        onward(person)
        enter(person, keys)
    onward(person)
    person.check_access()
    answered(person, person.tap, "choice-[2315]")
    expect(person.result).to_contain_text("Lesson complete")
    person.page.goto("/learn")
    expect(person.page.get_by_role("img", name="5 of 5 steps passed")).to_have_count(1)
    person.check_access()


def test_a_step_survives_a_reload_and_hints_end_in_being_shown(visit):
    person = visit(dark=True)
    open_lesson(person, "five-guesses#3")
    answered(person, person.tap, "choice-1122")
    assert turns_of(answered(person, person.page.reload)) == ["1122=1,0"]
    person.click("Hint")
    expect(person.page.locator("#remark")).to_contain_text("tallest bar")
    person.check_access()
    assert len(turns_of(answered(person, person.click, "Show me"))) == 2


def test_the_masters_test_is_failed_and_then_passed(visit):
    person = visit()
    open_lesson(person, "seven-questions#5")
    expect(person.page.locator("#hint")).to_be_hidden()
    assert enter(person, "01234")["state"] == "failed"
    scene = answered(person, person.click, "Try again")
    while scene["state"] == "open":
        scene = enter(person, fewest.hint("sorting", turns_of(scene), goal="worst").move)
    expect(person.result).to_contain_text("You are a master")
    person.check_access()


def test_the_perry_lesson_hands_back_a_repeated_mistake(visit):
    person = visit(size=PHONE, dark=True)
    open_lesson(person, "what-a-cell-is-not#2")
    answered(person, person.tap, "choice-[3n]")
    onward(person)
    assert enter(person, "22114433")["state"] == "slipped"
    expect(person.page.locator("#remark")).to_contain_text("Cell 5 was a Perry")
    person.check_access()
    person.tap("cell-4")
    person.tap("cell-9")
    assert answered(person, person.tap, "submit")["state"] == "passed"


def test_a_casino_lesson_shows_the_evidence_against_a_wrong_capture(visit):
    person = visit(size=PHONE)
    open_lesson(person, "stable")
    assert capture(person, "stable", "selection-sort")["state"] == "slipped"
    person.check_access()
    person.click("Evidence")
    expect(person.page.locator("dialog")).to_contain_text("No capture")
    person.click("Close")
    assert capture(person, "selection-sort", "bubble-sort", "insertion-sort")["state"] == "passed"
    answered(person, person.tap, "step-3")
    assert answered(person, person.click, "Dispute")["state"] == "passed"
    person.check_access()


def test_a_code_puzzle_is_solved_and_its_result_copied(visit):
    person = visit()
    person.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    answer = fewest.hint("mastermind", turns_of(new_puzzle(person, "code", "medium"))).move
    assert answer not in person.page.content()[person.page.content().index("<main") :]
    enter(person, answer)
    expect(person.page.locator("#walkthrough")).to_contain_text("together")
    person.check_access()
    person.click("Share result")
    expect(person.result).to_contain_text("Copied")
    assert person.page.evaluate("navigator.clipboard.readText()") == (
        f"Fewest puzzle\nFind the code (medium)\n✓ ○ ○ 1/3\n{person.page.url}"
    )


def test_the_other_puzzles_and_giving_up_the_daily(visit):
    person = visit(size=PHONE, dark=True)
    turns = turns_of(new_puzzle(person, "question", "medium"))
    person.type(f"{turns[0][:2]}\n")
    expect(person.page.locator("#remark")).to_contain_text("did not cost you a try")
    expect(person.page.locator('.letter[aria-pressed="true"]')).to_have_count(0)
    expect(person.page.locator("#tries")).to_have_text("2 tries left")
    assert enter(person, fewest.hint("sorting", turns, goal="worst").move)["state"] == "passed"
    view = new_puzzle(person, "sweep", "hard")["view"]
    (card,) = [
        card for card in view["hand"] if list(captures(card, view["table"])) == view["table"]
    ]
    assert capture(person, card, *view["table"])["state"] == "passed"
    person.check_access()
    answered(person, person.page.goto, "/puzzles/daily")
    person.click("Give up")
    assert answered(person, person.click, "Sure?")["state"] == "failed"
    expect(person.page.locator(".share-text")).to_contain_text("Fewest daily")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_the_explorer_follows_answers_and_opens_a_file(visit, size, tmp_path):
    person = visit(size=size)
    page, fork = person.page, person.page.locator("#fork")
    page.goto("/explorer?strategy=knuth")
    expect(page.locator("#achievements")).to_contain_text("4.476 moves on average, and 5 at worst")
    expect(page.locator('[data-answer="1,0"]')).to_contain_text("256 codes")
    page.locator('[data-answer="1,0"]').click()
    expect(fork).to_have_attribute("data-depth", "1")
    page.reload()
    expect(page.locator('[data-answer="0,1"]')).to_contain_text("44 codes")
    person.check_access()

    path = tmp_path / "strategy.json"
    path.write_text(json.dumps({"format": 1, "game": "sorting", "tree": {"next": 3}}))
    page.locator("#file").set_input_files(path)
    expect(person.warning).to_contain_text("not a strategy file")
    fewest.solve("sorting", "insertion-sort", columns=3, out=tmp_path / "three.json")
    page.locator("#file").set_input_files(tmp_path / "three.json")
    page.locator('[data-answer="B"]').click()
    expect(fork).to_have_attribute("data-depth", "1")
    expect(page.locator("#figure")).to_contain_text("3 orders left")
    person.check_access()


def test_a_game_against_the_devious_hider_is_labelled_and_reaches_the_progress_page(visit):
    person = visit(size=PHONE).start("sorting", seats="bot me devious")
    expect(person.page.locator("#table")).to_contain_text("Devious hider")
    for move in ("AB", "AB", "01234"):
        person.enter(move)
    expect(person.result).to_be_visible()
    person.page.goto("/progress")
    expect(person.page.locator(".chart circle.lost")).to_have_count(1)
    expect(person.page.locator(".suggestions")).to_contain_text("Using what you know")
    person.check_access()


def test_the_guide_is_accessible_and_its_links_work(visit):
    person = visit(size=PHONE)
    person.page.goto("/guide")
    person.check_access()
    links = person.page.locator("main a[href^='/']").evaluate_all("all => all.map((a) => a.href)")
    assert len(links) > 5
    assert [link for link in links if not person.page.request.get(link).ok] == []
