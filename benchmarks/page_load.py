"""How soon a table is playable on a slow connection, in this tree and in an earlier commit.

    python -m benchmarks.page_load [--against REV] [--runs N] [--game ID]

Each run is a new profile of Chromium, throttled to 150 ms and 1.6 Mbit/s. It opens the home page,
taps Play two seconds later, and then does both again. The time runs from the tap until the board
has a control that can be pressed. Requests and bytes are those of that time.
"""

import argparse
import statistics
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.releases import add_against_option, versions
from tests.support.browsing import PHONE, launch_chromium

BYTES_A_SECOND = 1_600_000 / 8
THROTTLING = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
CHOOSING_MS = 2000
"""How long the visitor looks at the home page before tapping."""

# Both moments are taken in the page, so that the time holds none of Playwright's own delays.
STOPWATCH = """
addEventListener("click", () => (sessionStorage.tapped = Date.now()), true);
new MutationObserver((_, observer) => {
  if (!document.querySelector("#table[data-version] #board button:enabled")) return;
  observer.disconnect();
  requestAnimationFrame(() => (window.playable = Date.now()));
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


class PageLoad(NamedTuple):
    milliseconds: float
    requests: float
    static_requests: float
    kilobytes: float


class NetworkLog:
    """Throttles a page, and notes each request that the browser's cache did not answer alone."""

    def __init__(self, page: Page) -> None:
        self._started: dict[str, dict[str, Any]] = {}
        self._finished: dict[str, dict[str, Any]] = {}
        session = page.context.new_cdp_session(page)
        for event, notes in (
            ("Network.requestWillBeSent", self._started),
            ("Network.loadingFinished", self._finished),
        ):
            session.on(event, lambda note, notes=notes: notes.update({note["requestId"]: note}))
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", THROTTLING)

    def between(self, start: float, end: float) -> list[tuple[str, int]]:
        """The address and the bytes of each request. Times are in seconds since the epoch."""
        found = []
        for name, finish in self._finished.items():
            begin, size = self._started.get(name), finish["encodedDataLength"]
            if begin and size:
                ended = begin["wallTime"] + finish["timestamp"] - begin["timestamp"]
                if start <= begin["wallTime"] and ended <= end:
                    found.append((begin["request"]["url"], size))
        return found


def open_table(page: Page, log: NetworkLog, game: str) -> PageLoad:
    page.goto("/")
    page.wait_for_timeout(CHOOSING_MS)
    page.locator(f'form[data-game="{game}"] button.primary').tap()
    page.wait_for_url("**/tables/*")
    page.wait_for_function("() => window.playable", polling=100)
    tapped, playable = page.evaluate("[Number(sessionStorage.tapped), window.playable]")
    page.wait_for_load_state("networkidle")
    requests = log.between(tapped / 1000, playable / 1000)
    static = sum("/static/" in address for address, _ in requests)
    return PageLoad(playable - tapped, len(requests), static, sum(n for _, n in requests) / 1000)


def two_tables(browser: Browser, url: str, game: str) -> list[PageLoad]:
    width, height = PHONE
    with browser.new_context(
        base_url=url, viewport={"width": width, "height": height}, has_touch=True
    ) as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        log = NetworkLog(page)
        return [open_table(page, log, game) for _ in range(2)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add_against_option(parser)
    parser.add_argument("--runs", type=int, default=5, help="the median of this many is shown")
    parser.add_argument("--game", default="mastermind")
    arguments = parser.parse_args()
    with (
        versions(arguments.against) as (earlier, current),
        earlier.serve() as old,
        current.serve() as new,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        # The versions take turns. The first round only warms the servers up.
        _, *runs = (
            [two_tables(browser, server.url, arguments.game) for server in (old, new)]
            for _ in range(arguments.runs + 1)
        )
    print(f"| {arguments.game} | {earlier.name} | {current.name} | ratio |")
    print("| --- | --- | --- | --- |")
    for table, title in enumerate(("first table", "second table")):
        for field, measure in enumerate(PageLoad._fields):
            before, after = (
                statistics.median(run[version][table][field] for run in runs) for version in (0, 1)
            )
            ratio = f"{before / after:.1f}" if after else ""
            print(
                f"| {title}: {measure.replace('_', ' ')} | {before:,.0f} | {after:,.0f} | {ratio} |"
            )


if __name__ == "__main__":
    main()
