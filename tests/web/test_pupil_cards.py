"""A host prints cards, and two pupils use them at one computer."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Person
from tests.support.pseudo_language import disguised
from tests.support.rooms import Room

pytestmark = pytest.mark.slow

# Names in capitals are not taken for English.
NAMES = ["BEN", "<B>ANA</B>", "ليلى", "李明", *(f"PUPIL {n} {'W' * 30}" for n in range(12))]


def test_cards_are_printed_and_used_on_a_shared_computer(pseudo_visit, http):
    host = Person(http)
    opened = host.post("/api/rooms", title="7B").json()
    room = Room(host, opened["id"])
    assert room.upload("\n".join(NAMES).encode()).status_code == 200
    teacher, computer = pseudo_visit(), pseudo_visit()
    teacher.page.on("dialog", lambda leaving: leaving.accept())
    teacher.page.goto(f"/rooms/{room.id}/host#{opened['host_key']}")
    teacher.page.click("#open-cards")
    teacher.page.click("dialog[open] .primary")
    cards = teacher.page.locator("#card-sheet li")
    expect(cards).to_have_count(len(NAMES))
    teacher.page.reload()
    expect(cards).to_have_count(len(NAMES))
    teacher.check_text("SortingCasino", "fewest serve --host")
    names, codes = (cards.locator(part).all_text_contents() for part in ("h3", ".card-code"))
    assert sorted(names) == sorted(NAMES)
    assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format="Letter"))) == 2
    teacher.page.click("#close-cards")
    teacher.click("Yes, close them")

    page, asked = computer.page, []
    page.on("request", lambda request: asked.append(request.url))
    who = page.locator("#now .who")
    page.goto("/join")
    page.fill('[name="code"]', codes[names.index("BEN")].lower().replace("-", " "))
    computer.click("Go there")
    expect(who).to_have_text("BEN")
    computer.click("Sign out")
    expect(page.locator("#join")).to_be_visible()
    computer.check_text()

    page.goto(f"/rooms/{room.id}#code={codes[names.index(NAMES[1])]}")
    expect(who).to_have_text(NAMES[1])
    assert "#" not in page.url
    teacher.page.click('[data-key^="manage-"][aria-label*="ANA"]')
    teacher.tap("code")
    teacher.click("Replace it")
    expect(page.locator("#join")).to_be_visible()
    page.fill("#card input", new := cards.locator(".card-code").text_content())
    computer.click("Sign in")
    expect(who).to_have_text(NAMES[1])
    assert not any(code[8:] in url.upper() for code in (*codes, new) for url in asked)

    teacher.page.click("#close-cards")
    teacher.click("Yes, close them")
    teacher.page.click('#tabs [data-tab="settings"]')
    teacher.page.click("#host-card")
    expect(cards).to_contain_text(disguised("The host’s card"))
    expect(cards).to_contain_text(f"/host#{opened['host_key']}")
