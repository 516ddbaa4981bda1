"""What a player does with daily games and challenges, on a server or on the static site."""

from playwright.sync_api import expect

from fewest import api

SHARE_SHEET = "navigator.share = async ({ text }) => void (window.shared = text)"


def start_daily(person):
    person.page.goto(person.home)
    person.page.locator('#daily [data-game="mastermind"]').click()
    person.page.wait_for_selector("#table[data-version]")


def win(person):
    """Finishes the Mastermind game on the page with the coach's moves, and gives the table."""
    table = person.table()
    while table["status"] != "over":
        turns = [f"{turn['move']}={turn['answer']}" for turn in table["view"]["history"]]
        table = person.enter(api.hint("mastermind", turns).move)
    return table


def shared_by(person, scope):
    """The text that the Share button hands to the phone's share sheet."""
    person.page.evaluate(SHARE_SHEET + "; window.shared = null")
    scope.get_by_role("button", name="Share").click()
    return person.page.wait_for_function("window.shared").json_value()


def streak_across_midnight(person, set_clock):
    """Begins a game before midnight, ends it after, keeps a streak and breaks it.

    The clock must be in the last minute of 6 March 2031. It gives the two days' secrets.
    """
    page, row = person.page, person.page.locator('#daily [data-game="mastermind"]')
    start_daily(person)
    expect(page.locator("#hint")).to_be_hidden()
    person.enter("1123")
    set_clock("2031-03-07T00:00:01Z")
    page.reload()
    page.wait_for_selector('#table[data-version="2"]')
    first = win(person)
    assert first["daily"] == "2031-03-06"

    start_daily(person)
    second = win(person)
    expect(person.result).to_contain_text("Skill 100%")
    expect(person.result.get_by_role("button", name="Challenge a friend")).to_have_count(0)
    title, outcome, *grid, figures, link = shared_by(person, person.result).split("\n")
    assert title == "Fewest · Mastermind · 2031-03-07"
    assert outcome == f"Found in {len(second['view']['history'])}"
    assert len(grid) == len(second["view"]["history"]) and not any(map(str.isalnum, "".join(grid)))
    assert figures.endswith("2 days in a row") and link.rstrip("/").endswith("/daily/mastermind")

    page.get_by_role("link", name="Full result").click()
    expect(page.locator(".games h2")).to_have_text(["You", "Best play"])
    expect(page.locator("#outcome .figures div").last).to_have_text("Streak2")
    person.check_access()
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".move-cards > li")).to_have_count(len(grid))
    expect(page.locator('[data-key="copy"], [data-key^="try-"]')).to_have_count(0)

    set_clock("2031-03-08T23:59:00Z")
    page.goto(person.home)
    expect(row).to_contain_text("Play")
    expect(row).to_contain_text("2 days in a row")
    set_clock("2031-03-09T00:00:01Z")
    page.reload()
    expect(row).to_have_text("Mastermind Play", use_inner_text=True)
    return first["view"]["secret"], second["view"]["secret"]


def challenge_through_two_browsers(sender, friend):
    """The sender breaks 3456 in three, and the friend in two. It gives the link."""
    sender.start("mastermind", seats="me me")
    for move in ("3456", "1122", "3465", "3456"):
        if sender.page.locator(".curtain").count():
            sender.page.locator(".curtain button").click()
        table = sender.enter(move)
    sender.tap("challenge")
    dialog = sender.page.get_by_role("dialog")
    text, _, link = shared_by(sender, dialog).rpartition(" ")
    assert text == "I broke this code in 3. Can you?"
    assert link == dialog.get_by_role("textbox").input_value() and table["id"] not in link

    friend.page.goto(link)
    expect(friend.page.locator("#boast")).to_have_text(text)
    expect(friend.page.locator("#games")).to_be_empty()
    friend.click("Take the challenge")
    friend.page.wait_for_selector("#table[data-version]")
    friend.enter("1111")
    friend.enter("3456")
    friend.page.get_by_role("link", name="Compare the games").click()
    columns = friend.page.locator(".games > section")
    expect(columns).to_contain_text(["YouFound in 2Skill", "A friendFound in 3Skill"])
    assert [column.locator("li").count() for column in columns.all()] == [2, 3]
    friend.check_access()
    return link
