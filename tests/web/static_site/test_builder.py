"""The strategy builder needs no server."""

import json

from playwright.sync_api import expect

from tests.support.building import choose, finish, settled
from tests.support.site_troubles import unsaved


def test_a_strategy_is_designed_kept_watched_and_exported(visit):
    player = unsaved(visit())
    page = player.page
    page.goto("builder/?columns=3")
    choose(player, "AB")
    page.reload()
    settled(player)
    expect(page.locator("#score dd b")).to_have_text(["3", "2.66", "1"])
    finish(player)
    expect(page.locator("#score h2")).to_have_text("Your title: Master")
    with page.expect_download() as download:
        player.tap("export")
    assert json.loads(download.value.path().read_text())["options"] == {"columns": 3}
    player.tap("race")
    expect(page.locator("dialog .total").first).to_have_text("16")
