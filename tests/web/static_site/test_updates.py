"""The static site's saved copy: installing it, updating it, and sharing an origin."""

import struct

import pytest
from playwright.sync_api import expect

from tests.support.site_troubles import (
    FaultyHost,
    another_tab,
    another_version,
    expect_version,
    guesses,
    version_of,
)
from tests.support.static_site import SUB_PATH

SECOND, THIRD = "222222222222", "333333333333"

# The browser does the same by itself soon after each visit.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((done) => (worker.onstatechange = done));
  return worker.state;
}"""


@pytest.fixture
def host(site_folder):
    with FaultyHost(site_folder) as running:
        yield running


def saved_versions(page):
    return [name.rpartition(":")[2] for name in page.evaluate("caches.keys()")]


def running_version(page):
    return page.locator("#start").get_attribute("src").split("/")[-3]


def test_games_and_open_pages_outlive_updates_that_fail_and_that_succeed(
    visit, host, site_folder, tmp_path
):
    person, first = visit(), version_of(site_folder)
    person.wait_until_saved()
    person.start("mastermind", pegs=5).enter("11223")
    old, new = person.page, another_tab(person)
    host.requests.clear()

    host.folder = another_version(site_folder, tmp_path / "second", SECOND)
    stale = host.folder / "learn" / "index.html"
    fresh = stale.read_bytes()
    stale.write_bytes((site_folder / "learn" / "index.html").read_bytes())
    host.faults = {"manifest.json": "missing"}
    assert old.evaluate(UPDATE) == "redundant"
    host.faults = {"manifest.json": "web page"}
    assert old.evaluate(UPDATE) == "redundant"
    host.faults = {}
    assert old.evaluate(UPDATE) == "redundant"
    assert saved_versions(old) == [first]

    # A browser that is closed in the middle of an update leaves half a copy behind.
    old.evaluate("(name) => caches.open(name).then(() => {})", f"fewest:{SUB_PATH}:unfinished")
    stale.write_bytes(fresh)
    assert old.evaluate(UPDATE) == "activated"
    assert saved_versions(old) == [first, SECOND]
    assert [path for path in host.requests if "/runtime/" in path] == []

    host.stop()
    person.enter("33445")
    person.click("Hint")
    person.tap("step")
    expect(old.locator(".hints li")).to_have_count(1)
    new.page.goto("./")
    new.page.locator(".unfinished a").click()
    new.page.wait_for_selector("#table[data-version]")
    assert (running_version(old), running_version(new.page)) == (first, SECOND)
    version = new.enter("55661")["version"]
    assert guesses(new) == ["11223", "33445", "55661"]
    expect_version(person, version)

    host.folder = another_version(site_folder, tmp_path / "third", THIRD)
    host.start()
    assert new.page.evaluate(UPDATE) == "activated"
    assert saved_versions(new.page) == [SECOND, THIRD]


def test_two_sites_on_one_origin_are_saved_by_any_page_and_do_not_mix(
    visit, host, site_folder, tmp_path
):
    host.folder = tmp_path
    for path in site_folder.iterdir():
        (tmp_path / path.name).symlink_to(path)
    (tmp_path / "inner").symlink_to(site_folder)
    person = visit()
    page = person.page
    page.goto("review/mastermind/?secret=1234&moves=1122+1234")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    host.stop()
    person.start("mastermind", pegs=5).enter("11223")
    table = page.url.removeprefix(host.url)

    host.start()
    page.goto("inner/")
    page.wait_for_selector('#offline-state[data-state="saved"]')
    assert len(saved_versions(page)) == 2
    host.stop()
    page.goto(f"inner/{table}")
    expect(page.locator("main.article h1")).to_contain_text("table")
    page.goto("./")
    expect(page.locator(".unfinished a")).to_have_count(1)

    # Many sites delete every cache but their own.
    host.start()
    page.evaluate("caches.keys().then((all) => Promise.all(all.map((it) => caches.delete(it))))")
    person.wait_until_saved()
    host.stop()
    page.goto(table)
    expect_version(person, 2)


def test_the_manifest_makes_the_site_installable(visit, host, site_folder):
    """The headless shell has no installability check, so this asks what Chromium's would."""
    page = visit().page
    page.goto("rules/mastermind/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert (manifest["name"], manifest["display"]) == ("Fewest", "kStandalone")
    assert manifest["startUrl"] == manifest["scope"] == host.url
    apple = page.locator("[rel=apple-touch-icon]").evaluate("(link) => link.href")
    icons = {icon["url"]: icon["sizes"] for icon in manifest["icons"]} | {apple: "180x180"}
    assert set(icons.values()) == {"180x180", "192x192", "512x512"}
    for address, sizes in icons.items():
        picture = (site_folder / address.removeprefix(host.url)).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == sizes
