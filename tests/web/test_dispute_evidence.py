from playwright.sync_api import expect

import fewest
from fewest.games.casino.state import captures, opposite, pairing
from tests.support.browsing import AXE, DESKTOP, PHONE


def caught_out(person):
    """Makes a wrong capture against the hard player, and returns the referee's answer on it."""
    while True:
        view = person.start("casino", level="hard", window=0).shown()["view"]
        for place, played in enumerate(view["hand"]):
            for card in opposite(played, view["table"]):
                if not captures(played, [card]):
                    person.tap(f"hand-{place}")
                    person.tap(f"table-{view['table'].index(card)}")
                    person.click("Capture 1 card")
                    return fewest.facts(*pairing(played, card))


def test_on_a_wide_screen_the_ruling_shows_its_evidence_at_once(visit):
    person = visit(size=DESKTOP)
    answer = caught_out(person)
    ruling = person.page.locator(".verdict")
    for words in (answer["why"], answer["evidence"]["summary"], answer["evidence"]["caveat"]):
        expect(ruling).to_contain_text(words)
    expect(ruling.locator(".plot" if "plot" in answer["evidence"] else ".film")).to_be_visible()
    person.page.evaluate(AXE.read_text(encoding="utf-8"))
    assert person.page.evaluate("axe.run('.verdict')")["violations"] == []


def test_on_a_phone_the_evidence_opens_from_the_ruling_and_later_from_the_record(visit):
    person = visit(size=PHONE, dark=True)
    answer = caught_out(person)
    dialog = person.page.get_by_role("dialog", name="No capture")
    person.page.locator(".verdict").get_by_role("button", name="Evidence").tap()
    expect(dialog).to_contain_text(answer["evidence"]["summary"])
    person.check_access()
    dialog.get_by_role("button", name="Close").tap()
    person.click("Close the ruling")
    person.tap("record")
    person.page.locator(".record").get_by_role("button", name="Evidence").tap()
    expect(dialog).to_contain_text(answer["evidence"]["caveat"])
