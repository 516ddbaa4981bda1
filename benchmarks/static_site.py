"""The static site's size, its start beside bare Pyodide's, and its reviews beside CPython's.

    python -m benchmarks.static_site [--site FOLDER] [--runs N] [--slow-runs N] [--games N]

docs/benchmarks.md says where each clock starts and stops. A count of 0 leaves that part out.
"""

import argparse
import gc
import json
import os
import shutil
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import partial
from itertools import islice
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

import fewest
from benchmarks.coach import WARM_UP_GAMES, WORKLOADS
from benchmarks.easy_games import EasyGame, easy_games
from benchmarks.slow_host import SlowHost, gzipped
from fewest.core import languages
from fewest.static_site.build import pyodide
from tests.support.browsing import find_chromium, launch_chromium
from tests.support.command import FEWEST
from tests.support.static_site import REQUEST, FileHost, SiteVisit

MOST_MEGABYTES = 10
MOST_START_RATIO = 1.5
MOST_REVIEW_RATIO = 10
MOST_REVIEW_MS = 2000

SETTLING_MS = 500
"""A browser that has just been launched is still busy, so it is left alone for this long."""
PATIENCE_MS = 120_000

PARTS = {
    "Pyodide's WebAssembly": "runtime/*/*.wasm",
    "the standard library": "runtime/*/*.zip",
    "Pyodide's scripts": "runtime/*/*.js",
    "Fewest's Python, and Jinja": "fewest.zip",
    "the explorer's strategies": "strategies/*/*.json",
    "pages": "*.html",
    "scripts, styles and the rest": "*",
}
"""A file belongs to the first part whose pattern fits it."""

BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
const began = performance.now();
new Worker("worker.js", { type: "module" }).onmessage = () =>
  (window.moments = { answer: performance.now() - began });
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""

# A visitor who never hesitates. It runs in the page, so the times hold none of Playwright's delays.
VISITOR = """{
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const note = (name) =>
    (sessionStorage[name] = performance.timeOrigin + performance.now() - sessionStorage.began);
  const shown = (selector) =>
    new Promise((found) => {
      const look = () => document.querySelector(selector) && found();
      const changes = { subtree: true, childList: true, attributes: true };
      new MutationObserver(look).observe(document, changes);
      look();
    }).then(frame);
  const type = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));

  // Play works from the moment that its form has a listener.
  HTMLFormElement.prototype.addEventListener = function (kind, ...rest) {
    EventTarget.prototype.addEventListener.call(this, kind, ...rest);
    if (kind !== "submit" || this.dataset.game !== "mastermind") return;
    sessionStorage.began = performance.timeOrigin;
    frame().then(() => (note("home"), this.querySelector("button.primary").click()));
  };

  async function guess() {
    await shown("#table[data-version] #board button:enabled");
    type("1");
    await shown("#board .current use[href^='#peg-']");
    note("peg");
    ["1", "2", "2", "Enter"].forEach(type);
    await shown("#board ol .row:first-child .keys[aria-label]");
    note("answer");
    const { home, peg, answer } = sessionStorage;
    window.moments = { home: Number(home), peg: Number(peg), answer: Number(answer) };
  }
  if (location.pathname.endsWith("/tables/")) guess();
}"""

TIMED_REVIEW = f"""async (body) => {{
  const began = performance.now();
  const {{ review }} = await ({REQUEST})(["/api/coach/review", body, "POST"]);
  return [performance.now() - began, JSON.stringify(review)];
}}"""


class Starter(NamedTuple):
    name: str
    path: str
    script: str


BARE = Starter("bare Pyodide", "bare/", "")
STARTERS = (
    BARE,
    Starter("the site, one shared worker", "", VISITOR),
    Starter("the site, a worker for each page", "", VISITOR + "delete window.SharedWorker;"),
)

Moments = dict[str, float]
"""The milliseconds until `answer`, and on the site also until `home` and `peg`."""


class Reviewed(NamedTuple):
    milliseconds: float
    review_json: str


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def print_table(*rows: Sequence[str]) -> None:
    heading, *body = rows
    for row in (heading, ["---"] * len(heading), *body):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def print_size(site: Path) -> None:
    """A visitor fetches English, and one more language if they read another."""
    sizes, translated = Counter[str](), Counter[str]()
    for path, body in gzipped(site).items():
        if path.suffix != ".pdf":
            sizes[next(part for part, pattern in PARTS.items() if path.match(pattern))] += len(body)
            translated.update(dict.fromkeys(languages.available().keys() & path.parts, len(body)))
    total = sizes.total() / 1e6
    fetched = total - (translated.total() - max(translated.values(), default=0)) / 1e6
    target = f"at most {MOST_MEGABYTES}: {verdict(fetched <= MOST_MEGABYTES)}"
    print_table(
        ["each file gzipped, PDFs aside", "MB", "target"],
        ["what a reader of the largest language fetches", f"{fetched:.2f}", target],
        ["the whole site", f"{total:.2f}", ""],
        *([part, f"{size / 1e6:.2f}", ""] for part, size in sizes.most_common()),
    )


def lay_out(site: Path, served: Path) -> None:
    """Copies the site, and puts Pyodide's untouched files beside it."""
    shutil.copytree(site, served)
    (bare := served / BARE.path).mkdir()
    pyodide.fetch(bare)
    (bare / "index.html").write_text(BARE_PAGE)
    (bare / "worker.js").write_text(BARE_WORKER)
    # A browser judges by a file's age how long it may keep it, so all get the same one.
    yesterday = time.time() - 24 * 3600
    for file in served.rglob("*"):
        os.utime(file, (yesterday, yesterday))


@contextmanager
def launched(playwright: Playwright, profile: str) -> Iterator[Page]:
    """A browser whose profile is on disk. A private window would not cache the large files."""
    found = find_chromium()
    with playwright.chromium.launch_persistent_context(profile, executable_path=found) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.pages[0].wait_for_timeout(SETTLING_MS)
        yield context.pages[0]


def time_start(page: Page, url: str, starter: Starter) -> Moments:
    if starter.script:
        page.add_init_script(starter.script)
    page.goto(url + starter.path, wait_until="commit")
    moments: Moments = page.wait_for_function("() => window.moments", polling=100).json_value()
    return moments


def time_visits(playwright: Playwright, url: str, starter: Starter, visits: int) -> list[Moments]:
    """Visits in one new profile. The browser is closed after each, so no Python stays running."""
    found = []
    with TemporaryDirectory() as profile:
        for visit in range(1, visits + 1):
            with launched(playwright, profile) as page:
                found.append(time_start(page, url, starter))
                if visit < visits and starter is not BARE:
                    is_saved = "() => navigator.serviceWorker.controller?.state === 'activated'"
                    page.wait_for_function(is_saved, polling=100)
    return found


def print_starts(playwright: Playwright, url: str, titles: Sequence[str], runs: int) -> None:
    """Prints a table for each visit, under its title."""
    taken: dict[tuple[str, Starter], list[Moments]] = defaultdict(list)
    for _ in range(runs):
        for starter in STARTERS:
            visits = time_visits(playwright, url, starter, len(titles))
            for title, moments in zip(titles, visits, strict=True):
                taken[title, starter].append(moments)
    columns = ["home page usable", "first peg", "first answer", "its range", "ratio", "target"]
    for title in titles:
        bare = median(moments["answer"] for moments in taken[title, BARE])
        rows = [start_row(starter, taken[title, starter], bare) for starter in STARTERS]
        print_table([f"{title}: ms, median of {runs}", *columns], *rows)


def start_row(starter: Starter, runs: Sequence[Moments], bare: float) -> list[str]:
    answers = [moments["answer"] for moments in runs]
    answer = [f"{median(answers):,.0f}", f"{min(answers):,.0f} to {max(answers):,.0f}"]
    if starter is BARE:
        return [starter.name, "", "", *answer, "", ""]
    earlier = [f"{median(moments[name] for moments in runs):,.0f}" for name in ("home", "peg")]
    ratio = median(answers) / bare
    target = f"at most {MOST_START_RATIO}: {verdict(ratio <= MOST_START_RATIO)}"
    return [starter.name, *earlier, *answer, f"{ratio:.2f}", target]


def different_games(board: str) -> Iterator[EasyGame]:
    """No line comes twice, since the site would remember its review."""
    seen = set()
    for game in easy_games(board):
        if (line := tuple(game.moves)) not in seen:
            seen.add(line)
            yield game


def block_numba() -> None:
    sys.modules.update(numpy=None, numba=None)  # type: ignore[call-overload]
    gc.freeze()  # This program's own imports must not slow the solver's garbage collection.


def review_in_cpython(game: EasyGame) -> Reviewed:
    began = time.perf_counter()
    review = fewest.review(game.game, game.secret, game.moves)
    return Reviewed(1000 * (time.perf_counter() - began), json.dumps(asdict(review)))


def time_reviews(
    browser: Browser, url: str, games: Sequence[EasyGame]
) -> list[tuple[Reviewed, Reviewed]]:
    """Each game on the site and then in CPython. Both start afresh, so their memos grow alike."""
    visit = SiteVisit(browser, url, hurried=False)
    with closing(visit.page.context), get_context("spawn").Pool(1, block_numba) as cpython:
        cpython.apply(os.getpid)  # Neither side is timed while the other is still starting.
        visit.wait_until_saved()
        on_site = partial(visit.page.evaluate, TIMED_REVIEW)
        return [
            (Reviewed(*on_site(game._asdict())), cpython.apply(review_in_cpython, [game]))
            for game in games
        ]


def review_column(pairs: Sequence[tuple[Reviewed, Reviewed]]) -> dict[str, str]:
    site, plain = (
        sorted(pair[side].milliseconds for pair in pairs[WARM_UP_GAMES:]) for side in (0, 1)
    )
    reviews = [[json.loads(one.review_json) for one in pair] for pair in pairs]
    same = sum(ours == theirs and ours["exact"] for ours, theirs in reviews)
    medians, totals = median(site) / median(plain), sum(site) / sum(plain)
    most = site[ceil(0.95 * len(site)) - 1]
    return {
        "median on the site": f"{median(site):,.1f}",
        "median in CPython": f"{median(plain):,.1f}",
        f"ratio of medians, at most {MOST_REVIEW_RATIO}": (
            f"{medians:.1f}: {verdict(medians <= MOST_REVIEW_RATIO)}"
        ),
        f"ratio of totals, at most {MOST_REVIEW_RATIO}": (
            f"{totals:.1f}: {verdict(totals <= MOST_REVIEW_RATIO)}"
        ),
        f"95% on the site, under {MOST_REVIEW_MS:,}": (
            f"{most:,.0f}: {verdict(most < MOST_REVIEW_MS)}"
        ),
        "slowest on the site": f"{site[-1]:,.0f}",
        "first after a start, on the site": f"{pairs[0][0].milliseconds:,.0f}",
        "first after a start, in CPython": f"{pairs[0][1].milliseconds:,.0f}",
        "the same and exact, all": f"{same} of {len(pairs)}: {verdict(same == len(pairs))}",
    }


def print_reviews(playwright: Playwright, url: str, count: int) -> None:
    columns = {}
    with closing(launch_chromium(playwright)) as browser:
        for board in (one.game for one in WORKLOADS.values() if not one.options):
            games = list(islice(different_games(board), WARM_UP_GAMES + count))
            columns[board] = review_column(time_reviews(browser, url, games))
    rows = ([name, *(one[name] for one in columns.values())] for name in columns["mastermind"])
    print_table([f"reviews: ms, {count} games", *columns], *rows)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--site", type=Path, metavar="FOLDER", help="a site that was written from this tree")
    add("--runs", type=int, default=5, help="first and second visits (default: %(default)s)")
    add("--slow-runs", type=int, default=3, help="throttled visits (default: %(default)s)")
    add("--megabits", type=float, default=10, help="their Mbit/s (default: %(default)s)")
    add("--latency", type=float, default=20, help="their ms a request (default: %(default)s)")
    add("--games", type=int, default=100, help="reviews of each board (default: %(default)s)")
    arguments = parser.parse_args()
    if arguments.site and not (arguments.site / "index.html").is_file():
        parser.error(f"{arguments.site} holds no site")
    return arguments


def main() -> None:
    arguments = read_arguments()
    with TemporaryDirectory() as folder:
        site, served = arguments.site or Path(folder, "site"), Path(folder, "served")
        if not arguments.site:
            subprocess.run([*FEWEST, "site", "--out", str(site)], stdout=sys.stderr, check=True)
        print_size(site)
        lay_out(site, served)
        with sync_playwright() as playwright, FileHost(served) as host:
            time_visits(playwright, host.url, BARE, 1)  # This reads Chromium from the disk.
            if arguments.runs > 0:
                print_starts(playwright, host.url, ["first visit", "second visit"], arguments.runs)
            if arguments.slow_runs > 0:
                title = f"first visit at {arguments.megabits:g} Mbit/s"
                with SlowHost(served, arguments.megabits, arguments.latency).running() as url:
                    print_starts(playwright, url, [title], arguments.slow_runs)
            if arguments.games > 0:
                print_reviews(playwright, host.url, arguments.games)


if __name__ == "__main__":
    main()
