"""What a browser asks the server for, on its first table and on its second."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

_FETCHED = """performance.getEntriesByType("resource")
  .map(({ name, transferSize }) => [name, transferSize])"""


def fetched(page):
    """The address of everything that the page loaded, and the bytes that came by the network."""
    return [(urlsplit(address).path, size) for address, size in page.evaluate(_FETCHED)]


@pytest.mark.parametrize("game", ["mastermind", "casino"])
def test_a_second_table_asks_for_no_static_file(visit, game):
    person = visit(cached=False).start(game)
    person.page.wait_for_load_state("networkidle")
    first = [(path, size) for path, size in fetched(person.page) if path.startswith("/static/")]
    assert any(size for _, size in first)
    # No file has two addresses, so no module runs twice.
    assert len({path.split("/")[2] for path, _ in first}) == 1
    named = person.page.locator("script[src], link[rel=modulepreload]").evaluate_all(
        "(all) => all.map((one) => new URL(one.src ?? one.href).pathname)"
    )
    assert {path for path, _ in first if path.endswith(".js")} == set(named)

    second = fetched(person.start(game).page)
    assert len(second) > 40
    assert [path for path, size in second if size and not path.startswith("/api/")] == []


def test_a_table_is_drawn_from_its_page_and_leaves_no_copy_in_it(visit):
    person = visit().start("mastermind")
    person.enter("1122")
    person.page.route("**/api/tables/*", lambda route: None)
    # However busy this machine is, the page has only just arrived.
    person.page.add_init_script("performance.now = () => 0")
    person.page.reload()
    expect(person.status).to_contain_text("Guess 2")
    assert person.page.locator("#table").get_attribute("data-first") is None
