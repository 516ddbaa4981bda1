"""The links that a player copies, on a server that has a public URL."""

from playwright.sync_api import expect

from tests.support.command import Server

PUBLIC = "https://games.example.org"


def test_the_host_at_localhost_shares_the_public_address(visit, tmp_path):
    with Server(tmp_path / "fewest.db", options=["--public-url", PUBLIC]) as server:
        host = visit(url=server.url)
        host.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        review = "/review/mastermind?secret=1234&moves=1122+1234"
        host.page.goto(review)
        host.tap("copy")
        expect(host.page.locator('[data-key="copy"]')).to_have_text("Link copied")
        assert host.page.evaluate("navigator.clipboard.readText()") == PUBLIC + review

        host.page.goto("/puzzles/daily")
        host.click("Give up")
        host.click("Sure?")
        expect(host.page.locator(".share-text")).to_contain_text(f"{PUBLIC}/puzzles/")
