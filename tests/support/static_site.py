"""The static site: built from a wheel, served by a plain file server, and visited in Chromium."""

import fcntl
import json
import os
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.browsing import Visit
from tests.support.pseudo_language import compile_into

ROOT = Path(__file__).parents[2]
SUB_PATH = "/some/sub-path/"

# The page's own way to its service, which no request from outside can reach.
REQUEST = """async ([path, body, method]) => {
  const api = await import(new URL("../api.js", document.getElementById("start").src));
  return api.request(path, body ?? undefined, method ?? undefined);
}"""
_EXCHANGE = """async ([path, body, method, file]) => {
  const transport = await import(new URL("../transport.js", document.getElementById("start").src));
  const { status, data } = await transport.exchange(path, file ? new Blob([file]) : body, method);
  return JSON.stringify([status, data]);
}"""


def build_from_wheels(folder):
    """Installs Fewest and the example game outside the checkout, and writes the site with them.

    The site also speaks the pseudo-language.
    """
    for project in (ROOT, ROOT / "examples" / "higher-lower"):
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
        subprocess.run(build, cwd=project, check=True, capture_output=True)
    for path in folder.glob("*.whl"):
        with zipfile.ZipFile(path) as wheel:
            wheel.extractall(folder / "installed")
    settings = compile_into(folder / "locales") | {"PYTHONPATH": str(folder / "installed")}
    outside = {"cwd": folder, "env": settings}
    where = [sys.executable, "-c", "import fewest; print(fewest.__file__)"]
    assert subprocess.check_output(where, text=True, **outside).startswith(str(folder))
    write = [sys.executable, "-m", "fewest", "site", "--out", "unfinished"]
    done = subprocess.run(write, capture_output=True, text=True, **outside)
    assert done.returncode == 0, done.stderr
    (folder / "unfinished").rename(folder / "site")


def built_once(tmp_path_factory):
    """The site's folder, which all of a run's processes share. FEWEST_SITE names a ready one."""
    if ready := os.environ.get("FEWEST_SITE"):
        return Path(ready)
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "static-site"
    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "site").exists():
            build_from_wheels(folder)
    return folder / "site"


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        self.host.requests.append(self.path)
        self.host.before_reply(self.path)
        if self.path.startswith(SUB_PATH):
            super().do_GET()
        else:
            self.send_error(404)

    def translate_path(self, path):
        return super().translate_path(path.replace(SUB_PATH, "/", 1))

    def log_message(self, *_):
        pass


class _QuietServer(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A browser that leaves a page drops its downloads."""


class FileHost:
    """Python's own file server, under a sub-path. `folder` can be changed while it runs."""

    handler = _Files

    def __init__(self, folder):
        self.folder, self.requests, self.port = folder, [], 0
        self.before_reply = lambda path: None

    def start(self):
        self._server = _QuietServer(("127.0.0.1", self.port), partial(self.handler, self))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


class SiteVisit(Visit):
    """Addresses are relative to the site, as in `page.goto("learn/")`.

    With `shared=False` each page has a Python of its own, as in Safari and Firefox.
    """

    home = "./"
    checked_requests = "request"  # One that leaves the sub-path still gets a reply.

    def __init__(self, browser, url, shared=True, **settings):
        super().__init__(browser, url, **settings)
        if not shared:
            self.page.context.add_init_script("delete window.SharedWorker")

    def _check_request(self, request):
        if not request.url.startswith(("data:", "blob:")):
            super()._check_request(request)

    def request(self, path, body=None, method=None):
        return self.page.evaluate(REQUEST, [path, body, method])

    def exchange(self, path, body=None, file=None):
        """The status and the data of a reply, which may be a refusal. `file` is a file's text."""
        method = "GET" if body is None and file is None else "POST"
        return tuple(json.loads(self.page.evaluate(_EXCHANGE, [path, body or {}, method, file])))

    def table(self):
        table_id = self.page.evaluate("new URLSearchParams(location.search).get('id')")
        return self.request(f"/api/tables/{table_id}")

    def played(self, act, *arguments):
        before = self.page.locator("#table").get_attribute("data-version")
        act(*arguments)
        self.page.wait_for_selector(f'#table:not([data-version="{before}"])')
        return self.shown()

    def wait_until_saved(self):
        """Goes to the home page, and waits until it says that the site works offline."""
        self.page.goto(self.home)
        self.page.wait_for_selector('#offline-state[data-state="saved"]')
