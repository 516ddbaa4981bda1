"""The static site while Python loads, and when it cannot."""

import json
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.site_troubles import (
    FaultyHost,
    chromium_with,
    expect_version,
    guesses,
    holding_back,
    stop_shared_workers,
    unsaved,
)
from tests.support.static_site import FileHost, SiteVisit

NOT_LOADED = "could not be loaded. Check your connection"
TERMS = {"game": "mastermind", "options": {}, "seats": ["easy", "me"], "games": 1}


@pytest.fixture
def host(site_folder):
    with FaultyHost(site_folder) as running:
        yield running


def expect_pegs(person, *colours):
    for place, colour in enumerate(colours):
        slot = person.page.locator(f'[data-key="slot-{place}"]')
        expect(slot).to_have_attribute("aria-label", f"Place {place + 1}: {colour}")


def test_a_board_takes_pegs_while_python_loads_and_a_double_tap_plays_once(visit, host):
    person = unsaved(visit(shared=False, size=PHONE))
    page, loading = person.page, person.page.locator("#loading")
    with holding_back(host):
        page.goto("./")
        page.locator('form[data-game="mastermind"] button.primary').dblclick()
        expect(person.status).to_contain_text("Guess 1")
        person.type("11")
        page.go_back()
        expect(page.locator("h1")).to_be_visible()
        expect(loading).to_be_hidden()
        page.go_forward()
        expect_pegs(person, "red", "red")
        page.reload()
        expect_pegs(person, "red", "red")
        person.type("22")
        page.locator('[data-key="submit"]').dblclick()
        expect(loading).to_contain_text("Loading the engine")
        page.wait_for_function("() => document.querySelector('#loading progress').value > 0")
        person.check_access()
    expect_version(person, 2)
    expect(loading).to_be_hidden()
    assert guesses(person) == ["1122"]
    assert "#" not in page.url
    assert len(json.loads(person.request("/api/me/export"))["tables"]) == 1


def test_a_stored_game_takes_pegs_while_python_loads_and_outlives_a_stopped_worker(
    visit, host, browser
):
    person = unsaved(visit()).start("sorting")
    person.enter("ab")
    with holding_back(host):
        stop_shared_workers(browser)
        expect(person.page.locator("#loading")).to_be_visible()
        person.page.reload()
        expect_version(person, 2)
        person.type("cd\n")
    expect_version(person, 3)
    expect(person.warning).to_be_empty()
    assert len(guesses(person)) == 2


def test_a_download_that_fails_is_explained_and_a_reload_recovers(visit, host):
    person = unsaved(visit())
    page = person.page
    for name, fault in [
        ("pyodide.js", "web page"),
        ("pyodide.asm.js", "cut"),
        (".wasm", "missing"),
        (".wasm", "cut"),
        (".wasm", "web page"),
        ("python_stdlib.zip", "dropped"),
        ("fewest.zip", "web page"),
        ("site/start.js", "web page"),
    ]:
        host.faults = {name: fault}
        page.goto("me/")
        expect(page.get_by_role("alert"), f"{name}: {fault}").to_contain_text(NOT_LOADED)
        expect(page.locator("#loading")).to_be_hidden()

    # Chromium may tell nothing to a page that joins a worker whose script has only just failed.
    for name in ("site/database.js", "site/worker.js"):
        host.faults, fresh = {name: "missing"}, unsaved(visit()).page
        fresh.goto("me/")
        expect(fresh.get_by_role("alert"), name).to_contain_text(NOT_LOADED)

    host.faults = {"fewest.zip": "cut"}
    person.start("mastermind")
    expect(person.warning).to_contain_text(NOT_LOADED)
    person.type("1122")
    host.faults = dict.fromkeys((".wasm", ".json", ".zip"), "mislabelled")
    page.reload()
    expect_pegs(person, "red", "red", "cyan", "cyan")
    person.enter("")
    assert guesses(person) == ["1122"]

    for address, name, fault in [
        ("guide/", "base.css", "missing"),
        ("guide/", "site.css", "web page"),
        ("me/", "people.css", "missing"),
        ("me/", "my-data.js", "cut"),
        ("explorer/", ".json", "web page"),
    ]:
        host.faults = {name: fault}
        page.goto(address)
        expect(page.get_by_text(NOT_LOADED), f"{name}: {fault}").to_be_visible()
    host.faults = dict.fromkeys((".css", ".js"), "dropped")
    page.goto("me/")
    expect(page.get_by_text("If this page stays empty")).to_be_visible()
    person.faults[:] = [fault for fault in person.faults if "my-data.js" not in fault]


def test_a_stalled_download_is_given_up(visit, host, site_folder, tmp_path):
    host.folder = shutil.copytree(site_folder, tmp_path / "site")
    (script,) = host.folder.glob("static/*/site/python.js")
    script.write_text(script.read_text().replace("STALLED_MS = 60_000", "STALLED_MS = 500"))
    page = unsaved(visit()).page
    with holding_back(host):
        page.goto("me/")
        expect(page.get_by_role("alert")).to_contain_text(NOT_LOADED)


@pytest.mark.parametrize("flag", ["--jitless", "--wasm-max-module-size=1000000"])
def test_a_browser_that_cannot_run_the_webassembly_says_so(browser, host, flag):
    with chromium_with(browser, f"--js-flags={flag}") as other:
        page = unsaved(SiteVisit(other, host.url)).page
        page.goto("me/")
        expect(page.get_by_role("alert")).to_contain_text("could not start Fewest’s engine")


def test_refused_options_and_mangled_addresses_are_explained(visit, host):
    person = unsaved(visit())
    page = person.page
    with holding_back(host):
        page.goto("./")
        form = page.locator('form[data-game="mastermind"]')
        form.locator("summary").first.click()
        form.locator('[name="pegs"]').select_option("6")
        form.locator('[name="colours"]').select_option("4")
        form.locator('[name="no_repeats"]').check()
        form.locator("button.primary").click()
        expect(page.locator("#loading")).to_be_visible()
    expect(page.locator("main.article h1")).to_contain_text("colours")

    def new(**changes):
        return "#new=" + quote(json.dumps(TERMS | changes))

    for number, (ending, words) in enumerate(
        [
            ("", "table"),
            ("/../%00<b>", "no such table"),
            (new()[:30], "table"),
            ("#new=null", "link"),
            (new(game="chess"), "chess"),
            (new(seats=["open", "me"]), "needs a server"),
            (new(seats=["genius", "me"]), "seat"),
            (new(games=0), "games"),
            (new(games="1"), "link"),
        ]
    ):
        page.goto(f"tables/?id={number}{ending}")
        expect(page.locator("main.article h1, #warning"), ending).to_contain_text(words)
    page.goto("./")
    assert json.loads(person.request("/api/me/export"))["tables"] == {}


def test_a_page_that_is_not_secure_plays_and_says_that_it_needs_a_network(browser, host):
    with chromium_with(browser, "--host-resolver-rules=MAP fewest.test 127.0.0.1") as other:
        person = SiteVisit(other, host.url.replace("127.0.0.1", "fewest.test"))
        person.page.goto("./")
        assert not person.page.evaluate("isSecureContext")
        expect(person.page.locator("#offline-state")).to_contain_text("it needs a network")
        person.start("mastermind").enter("1122")
        assert guesses(person) == ["1122"]
        assert person.faults == []


def test_pages_that_the_back_button_brings_back_whole_still_work(browser, site_folder):
    keeping = {"ignore_default_args": ["--disable-back-forward-cache"]}
    with (
        FileHost(site_folder) as host,
        chromium_with(browser, "--enable-bfcache", **keeping) as other,
    ):
        person = unsaved(SiteVisit(other, host.url, shared=False))
        page = person.page
        page.context.add_init_script(
            "addEventListener('pageshow', (it) => it.persisted && (sessionStorage.restored += '!'))"
        )
        with holding_back(host):
            page.goto("helper/mastermind/")
            expect(page.locator("#loading")).to_be_visible()
            page.locator(".brand").click()
            page.wait_for_url(host.url)
            page.evaluate("history.back()")
        expect(page.get_by_text("1,296 codes")).to_be_visible()

        person.start("sorting").enter("ab")
        page.evaluate("history.back()")
        expect(page.locator(".unfinished a")).to_have_count(1)
        assert page.evaluate("sessionStorage.restored").count("!") == 2
        page.evaluate("history.forward()")
        expect_version(person, 2)
