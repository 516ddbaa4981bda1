"""A table is stored in one browser, so a link for someone else must not name it."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.site_troubles import unsaved


def test_a_tables_review_is_shared_as_its_moves(visit):
    player, friend = unsaved(visit(size=PHONE)), unsaved(visit())
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.start("mastermind", pegs=3, rows=1).enter("112")
    player.page.get_by_role("link", name="Review").click()
    player.tap("copy")
    expect(player.page.locator('[data-key="copy"]')).to_have_text("Link copied")

    friend.page.goto(player.page.evaluate("navigator.clipboard.readText()"))
    expect(friend.page.locator(".course")).to_have_text(player.page.text_content(".course"))
    friend.page.goto(player.page.url)
    expect(friend.page.locator("h1")).to_contain_text("This browser has no such table.")
