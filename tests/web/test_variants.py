"""Mastermind's variants, and the colours of a player's own box."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.browsing import PHONE

BOX = 'form.box[data-game="mastermind"]'


def drawn(region):
    """The ids of the pieces in a part of the page."""
    return region.locator("use").evaluate_all(
        "(all) => all.map((one) => one.href.baseVal.slice(1))"
    )


def test_a_box_is_chosen_once_and_serves_new_games_but_not_links(pseudo_visit):
    person = pseudo_visit()
    page, box = person.page, person.page.locator(BOX)
    colours, palette = box.locator("[name=colours]"), box.locator("[name=palette]")
    page.goto("/print")
    page.evaluate("""localStorage["fewest:looks"] = '[7, ["mastermind", "palette", "red,teal"]]'""")
    page.goto("/")
    expect(palette).to_have_value("")
    for summary in box.locator("summary").all():
        summary.click()

    # Too few colours are not taken, and a board of another size starts from the player's own.
    box.locator("[data-clear]").tap()
    box.locator("[data-piece=grey]").tap()
    expect(box.get_by_role("status")).to_contain_text("2")
    assert (colours.input_value(), palette.input_value()) == ("6", "")
    person.check_text("SortingCasino")
    for name in ("pink", "blank", "brown", "pink"):
        box.locator(f"[data-piece={name}]").tap()
    assert (colours.input_value(), palette.input_value()) == ("3", "grey,blank,brown")
    colours.select_option("5")
    expect(palette).to_have_value("grey,blank,brown,red,cyan")
    box.locator("[name=red_keys]").check()

    # A preset undoes the one before it, and any single setting.
    presets = box.locator(".variants [data-preset]")
    presets.nth(4).tap()
    box.locator("[name=blanks]").check()
    expect(box.locator(".variants [aria-pressed=true]")).to_have_count(0)
    presets.nth(1).tap()
    person.check_access()
    box.locator("button.primary").tap()
    page.wait_for_selector("#table[data-version]")
    options = person.table()["options"]
    names = ("keys", "blanks", "hard_mode", "colours", "red_keys")
    assert [options[name] for name in names] == ["placed", False, False, 5, True]
    assert drawn(page.locator(".supply"))[:3] == ["peg-grey", "peg-blank", "peg-brown"]
    person.check_text()

    for path in ("/rules/mastermind", "/invite/mastermind", "/print", "/helper/mastermind"):
        page.goto(path)
        expect(page.locator("[name=palette]")).to_have_value("grey,blank,brown")
        expect(page.locator("[name=colours]")).to_have_value("3")
    page.locator("#typed input").fill("grey grey brown brown = 1A2B")
    page.keyboard.press("Enter")
    expect(page.locator("#rows li")).to_have_count(1)
    person.check_text()
    link = parse_qs(urlsplit(page.url).query)
    assert link == {"palette": ["grey,blank,brown"], "red_keys": ["true"], "turns": ["1133=1,2"]}
    page.goto("/helper/mastermind?turns=1133=1,2")
    row = page.locator("#rows .code")
    row.wait_for()
    assert drawn(row)[:5] == ["peg-red", "peg-red", "peg-green", "peg-green", "key-black"]
    expect(page.locator("[name=palette]")).to_have_value("")


def test_variants_are_played_and_answered_by_hand(visit):
    person = visit(size=PHONE)
    page, rows = person.page, person.page.locator("#board ol .row")

    def begin(**options):
        terms = {"game": "mastermind", "seats": ["me", "me"], "options": options}
        page.goto("/print")
        page.evaluate("async (terms) => (await import('/static/api.js')).startTable(terms)", terms)
        play("1234")

    def play(keys):
        page.locator(".curtain button").first.click()
        return person.enter(keys)["view"]["history"]

    palette = "red,blue,green,yellow,brown,orange"
    begin(keys="placed", blanks=True, hider_answers=True, red_keys=True, palette=palette)
    page.locator(".curtain button").first.click()
    person.type("b")
    expect(person.warning).to_have_text("That letter could be blue or brown. Type 2 or 5 instead.")
    person.type("g2")
    page.locator('[data-key="source-_"]').drag_to(page.locator('[data-key="slot-3"]'))
    page.reload()
    page.locator(".curtain button").first.click()
    assert drawn(rows.first) == ["peg-green", "peg-blue", "hole", "hole-empty"]
    person.played(person.tap, "submit")
    page.locator(".curtain button").first.click()
    person.type("rw\n")
    expect(person.warning).to_contain_text("white key, red key, no key, no key, from left to right")
    for key in ("slot-0", "key-1", "slot-1", "key-0"):
        person.tap(key)
    person.check_access()
    history = person.played(person.tap, "submit")["view"]["history"]
    assert history == [{"move": "32__", "answer": "wb--"}]
    page.locator(".curtain button").first.click()
    assert drawn(rows.first)[4:] == ["key-white", "key-red", "key-none", "key-none"]

    begin(keys="black", hard_mode=True, hider_answers=True)
    play("1243")
    assert play("bwb") == [{"move": "1243", "answer": "2"}]
    page.locator(".curtain button").first.click()
    expect(rows.first.get_by_role("img", name="2 black keys", exact=True)).to_be_visible()
    person.type("1111\n")
    expect(person.warning).to_contain_text("does not fit the answer to guess 1")
    assert drawn(rows.nth(1))[:4] == ["peg-red"] * 4
