"""One person at the site in WebKit or Firefox, which Playwright cannot drive as Debian builds them.

WebKit is driven through Selenium on a virtual screen. Firefox is driven through its own WebDriver
BiDi port, so it needs no driver program.
"""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from itertools import count

from selenium import webdriver
from selenium.webdriver.remote.command import Command
from websockets.sync.client import connect

from tests.support.browsing import HURRY, PATIENCE_MS, PHONE

ENTER = "\ue007"

_WATCH_FOR_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""

# Drawing in software is slow. A transparent page is still laid out and animated, and takes input.
_NO_PIXELS = 'document.documentElement.style.opacity = "0";'

_FIREFOX_SETTINGS = {
    # With no names to look up, it reaches nothing but the test's own server.
    "network.dns.disabled": True,
    # A test's Pyodide ends too soon to repay the optimising of its WebAssembly.
    "javascript.options.wasm_optimizingjit": False,
    # These start processes and pages that no test uses.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
}

# A card that is still on its way would have moved on before the click.
_CENTRE = """for (const animation of document.getAnimations())
  if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
const node = document.querySelector(%s);
node?.scrollIntoView({ block: "center" });
const box = node?.getBoundingClientRect();
const [x, y] = box ? [box.left + box.width / 2, box.top + box.height / 2] : [0, 0];
return node?.contains(document.elementFromPoint(x, y)) && [Math.round(x), Math.round(y)];"""


class Person:
    """What a test does in a browser that has `navigate`, `run` and `act`."""

    _get_table = 'const table = await (await fetch("/api" + location.pathname)).json();'

    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def wait_for(self, script):
        """The first value of the script that is not false."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (value := self.browser.run(script)):
            assert time.monotonic() < deadline, self.browser.run("return document.body.innerText")
            time.sleep(0.05)
        return value

    def go(self, path):
        self.browser.navigate(self.url + path)
        self.arrive(path)

    def arrive(self, path):
        """Waits for a page whose address has this in it, and shortens its pauses."""
        is_there = f"location.href.includes({json.dumps(path)})"
        self.wait_for(f"return {is_there} && document.readyState === 'complete'")
        self.browser.run(HURRY + _WATCH_FOR_ERRORS + _NO_PIXELS)

    def request(self, path, body):
        sent = {"method": "POST", "headers": {"content-type": "application/json"}}
        settings = sent | {"body": json.dumps(body)} if body else {}
        return self.browser.run(f"return (await fetch(...{json.dumps([path, settings])})).json()")

    def errors(self):
        return self.browser.run("return errors")

    def text(self, selector):
        return self.wait_for(f"return document.querySelector({json.dumps(selector)})?.innerText")

    def click(self, selector):
        x, y = self.wait_for(_CENTRE % json.dumps(selector))
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.browser.act({"type": "pointer", "id": "mouse", "actions": steps})

    def tap(self, key):
        self.click(f'[data-key="{key}"]')

    def type(self, text):
        keys = text.replace("\n", ENTER)
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.browser.act({"type": "key", "id": "keyboard", "actions": steps})

    def shown(self, after=-1):
        """The table at a version later than `after`, once the page has caught up with it."""
        return self.wait_for(f"""
            {self._get_table}
            const shown = Number(document.getElementById("table").dataset.version);
            return table.version > {after} && shown >= table.version && table;""")


class SitePerson(Person):
    """A person at the static site, whose pages are filled in after they have loaded."""

    _get_table = """if (!document.querySelector("#table[data-version]")) return false;
        const api = await import(new URL("../api.js", document.getElementById("start").src));
        const id = new URLSearchParams(location.search).get("id");
        const table = await api.request(`/api/tables/${id}`);"""


class WebKit:
    def __init__(self, driver):
        self.driver, self.navigate = driver, driver.get

    def run(self, script):
        return self.driver.execute_script(f"return (async () => {{ {script} }})()")

    def act(self, source):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [source]})


class Firefox:
    def __init__(self, socket):
        self.socket, self.ids = socket, count()
        self.ask("session.new", capabilities={})
        self.context = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        reply = json.loads(self.socket.recv(timeout=2 * PATIENCE_MS / 1000))
        assert reply["type"] == "success", reply
        return reply["result"]

    def navigate(self, url):
        self.ask("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def run(self, script):
        expression = f"(async () => {{ {script} }})().then((it) => JSON.stringify(it ?? null))"
        target = {"context": self.context}
        done = self.ask("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def act(self, source):
        self.ask("input.performActions", context=self.context, actions=[source])


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"These tests need {names[0]}, which ./check installs."
    return found


@contextmanager
def _running(*command, **popen):
    with subprocess.Popen(command, text=True, **popen) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(folder):
    xvfb = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with _running(*xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        display = f":{screen.stdout.readline().strip()}"
        # With no graphics card, drawing in software is much quicker without the compositor.
        settings = {"DISPLAY": display, "HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        settings["JSC_useOMGJIT"] = "0"  # As in Firefox, WebAssembly is not optimised.
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=os.environ | settings)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(*PHONE)
            yield WebKit(driver)


@contextmanager
def firefox(folder):
    lines = [f'user_pref("{name}", {json.dumps(to)});' for name, to in _FIREFOX_SETTINGS.items()]
    (folder / "user.js").write_text("\n".join(lines))
    command = [_program("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", folder]
    env = os.environ | {"HOME": str(folder)}
    with ExitStack() as stack:
        log = stack.enter_context((folder / "output.log").open("w"))
        port = ["--remote-debugging-port", "0"]
        process = stack.enter_context(_running(*command, *port, env=env, stdout=log, stderr=log))
        announced = folder / "WebDriverBiDiServer.json"
        deadline = time.monotonic() + 4 * PATIENCE_MS / 1000
        while not (announced.exists() and announced.stat().st_size):
            assert process.poll() is None, "Firefox did not start."
            assert time.monotonic() < deadline, "Firefox did not open its port."
            time.sleep(0.1)
        address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(announced.read_text()))
        yield Firefox(stack.enter_context(connect(address, proxy=None, max_size=None)))
