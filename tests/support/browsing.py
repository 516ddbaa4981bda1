"""One person at the site, in Chromium."""

import os
import shutil
from copy import copy
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
OFFLINE_FLAGS = ["--disable-background-networking", "--disable-component-update"]
TEST_FLAGS = [
    # A test's pages and its Pyodide end too soon to repay the optimising of their code.
    "--js-flags=--liftoff-only --no-maglev --no-turbofan",
    # Every request to another host fails, so a visit need hear only of the failures.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# With no memory for its tiles, Chromium lays a page out and takes input, but fills in no pixels.
NO_PIXELS = "--force-gpu-mem-available-mb=1"
SMALL_PHONE, PHONE, DESKTOP = (320, 568), (360, 700), (1280, 800)
PATIENCE_MS = 30_000

# The pauses that let a person follow the computer would make whole games slow. Long waits are
# time limits, and stay. Presses are stamped far apart, so that none counts as a double press.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (run, ms, ...rest) => wait(run, ms < 30_000 ? ms / 20 : ms, ...rest);
  let stamp = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => (stamp += 1000) });
}"""

# Each piece is a copy of a sprite, which is slow to style and lay out. Its box keeps its size.
_NO_SPRITES = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("use { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""

# Describing all that passed would take most of the time.
_VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then((found) => found.violations)"
_SMALL_TARGETS = """() => [...document.querySelectorAll("button, select, summary, a.button")]
  .filter((node) => node.checkVisibility() && Math.min(node.offsetWidth, node.offsetHeight) < 44)
  .map((node) => node.outerHTML.slice(0, 120))"""
_BROKEN_WORDS = Path(__file__).with_name("broken-words.js").read_text(encoding="utf-8")

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    found = os.environ.get("FEWEST_CHROMIUM") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    assert found, "This needs Chromium: install it, or name it in FEWEST_CHROMIUM."
    return found


def launch_chromium(playwright, *more_flags):
    flags = [*OFFLINE_FLAGS, *more_flags]
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


def _is_a_move(request):
    return request.method == "POST" and "/api/coach/" not in request.url


class Visit:
    home = "/"
    checked_requests = "requestfailed"

    def __init__(
        self, browser, url, size=DESKTOP, dark=False, moving=False, hurried=True, locale="en-GB"
    ):
        self.url, self.touch = url, size == PHONE
        context = browser.new_context(
            base_url=url,
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            has_touch=self.touch,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if moving else "reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        if hurried:
            context.add_init_script(HURRY)
        self._watch(context.new_page())

    def _watch(self, page):
        self.page, self.faults = page, []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._check_console)
        self.page.on(self.checked_requests, self._check_request)
        self.status = self.page.locator("#status")
        self.warning = self.page.locator("#warning")
        self.result = self.page.locator(".result")

    def _check_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith(self.url):
            self.faults.append(request.url)

    def in_tab(self, page):
        other = copy(self)
        other._watch(page)
        return other

    def without_sprites(self):
        self.page.context.add_init_script(_NO_SPRITES)
        return self

    def start(self, game, **fields):
        """Starts a game from the home page, with these fields of its options."""
        self.page.goto(self.home)
        box = self.page.locator(f'form[data-game="{game}"]')
        if fields:
            box.locator("summary").first.click()
        for name, value in fields.items():
            field = box.locator(f'[name="{name}"]')
            field.check() if value is True else field.select_option(str(value))
        box.locator("button.primary").click()
        self.page.wait_for_selector("#table[data-version]")
        return self

    def request(self, path, body=None):
        """The API's reply to this browser. With a body, it is a POST."""
        api = self.page.request
        return (api.get(path) if body is None else api.post(path, data=body)).json()

    def table(self):
        """The table as this browser may see it."""
        return self.page.request.get(self.page.url.replace("/tables/", "/api/tables/")).json()

    def shown(self):
        """The table, once the page has caught up with it."""
        table = self.table()
        self.page.wait_for_function(
            "(least) => document.getElementById('table').dataset.version >= least",
            arg=table["version"],
        )
        return table

    def wait_past(self, table):
        """Waits until the page shows a later version than this."""
        self.page.wait_for_function(
            "(old) => document.getElementById('table').dataset.version > old", arg=table["version"]
        )

    def tap(self, key):
        """Taps or clicks the control with this `data-key`."""
        control = self.page.locator(f'[data-key="{key}"]')
        control.tap() if self.touch else control.click()

    def type(self, text):
        self.page.keyboard.type(text)

    def played(self, act, *arguments):
        """Does something that sends a move, and waits until the page shows all that followed."""
        # The next response could be to an earlier request, whose result the socket has shown.
        with self.page.expect_request(_is_a_move) as sent:
            act(*arguments)
        reply = sent.value.response()
        assert reply.ok, reply.text()
        return self.shown()

    def enter(self, text):
        return self.played(self.type, f"{text}\n")

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def broken_words(self, selector):
        return self.page.evaluate(_BROKEN_WORDS, selector)

    def check_access(self):
        """No axe violation, no sideways scrolling, and no control too small for a finger."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        violations = self.page.evaluate(_VIOLATIONS)
        assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert self.page.evaluate(_SMALL_TARGETS) == []
