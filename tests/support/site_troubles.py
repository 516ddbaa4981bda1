"""What can go wrong round the static site: a faulty host, a stopped worker, a new version."""

import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsing import NO_PIXELS, OFFLINE_FLAGS, TEST_FLAGS, find_chromium
from tests.support.static_site import FileHost

WEB_PAGE = b"<!DOCTYPE html><title>Sign in to the Wi-Fi</title>"


class _FaultyFiles(FileHost.handler):
    def fault(self):
        faults = self.host.faults.items()
        return next((fault for ending, fault in faults if self.path.endswith(ending)), None)

    def send_head(self):
        match self.fault():
            case "missing":
                return self.send_error(404)
            case "dropped":
                return None
            case "web page":
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(WEB_PAGE)
                return None
        return super().send_head()

    def copyfile(self, source, output):
        body = source.read()
        output.write(body[: len(body) // 2] if self.fault() == "cut" else body)

    def guess_type(self, path):
        return "text/plain" if self.fault() == "mislabelled" else super().guess_type(path)

    def end_headers(self):
        # Otherwise the age of the files would decide whether the browser asks again.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


class FaultyHost(FileHost):
    """`faults` maps the end of a path to missing, dropped, cut, web page or mislabelled."""

    handler = _FaultyFiles

    def __init__(self, folder):
        super().__init__(folder)
        self.faults = {}


@contextmanager
def holding_back(host, ending=".wasm"):
    """The host does not send these files until the block ends."""
    released = threading.Event()
    host.before_reply = lambda path: path.endswith(ending) and released.wait()
    try:
        yield
    finally:
        released.set()


@contextmanager
def chromium_with(browser, *flags, **settings):
    """Another Chromium, started with these flags, which replace the usual ones of the same name."""
    found = find_chromium()
    flags = [*OFFLINE_FLAGS, *TEST_FLAGS, NO_PIXELS, *flags]
    with browser.browser_type.launch(executable_path=found, args=flags, **settings) as other:
        yield other


def stop_shared_workers(browser):
    """Ends them without a word, as a phone may."""
    session = browser.new_browser_cdp_session()
    targets = session.send("Target.getTargets")["targetInfos"]
    workers = [one["targetId"] for one in targets if one["type"] == "shared_worker"]
    assert workers
    for worker in workers:
        session.send("Target.closeTarget", {"targetId": worker})
    session.detach()


def version_of(folder):
    return next((folder / "static").iterdir()).name


def another_version(folder, out, version):
    """A copy of the site that differs as a later build would: in its version, not its Pyodide."""
    old = version_of(folder)
    for file in filter(Path.is_file, folder.rglob("*")):
        copy = out / str(file.relative_to(folder)).replace(old, version)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes().replace(old.encode(), version.encode()))
    return out


def unsaved(person):
    """No copy is saved for use offline. That takes seconds less, and each page asks the host."""
    person.page.context.add_init_script("delete Navigator.prototype.serviceWorker")
    return person


def another_tab(person):
    """The same person in a second tab."""
    other = object.__new__(type(person))
    vars(other).update(vars(person), page=person.page.context.new_page())
    other.page.on("pageerror", lambda error: person.faults.append(str(error)))
    other.status, other.warning = map(other.page.locator, ("#status", "#warning"))
    return other


def guesses(person):
    return [turn["move"] for turn in person.table()["view"]["history"]]


def expect_version(person, version):
    expect(person.page.locator("#table")).to_have_attribute("data-version", str(version))
