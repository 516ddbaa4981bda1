from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.clock import seconds
from tests.support.daily_walks import challenge_through_two_browsers, streak_across_midnight
from tests.support.static_site import FileHost

# Playwright's clock does not reach workers, so the worker's script is given one.
WORKER_CLOCK = """{
  const real = Date.now;
  let shift = %d - real();
  Date.now = () => real() + shift;
  const channel = new BroadcastChannel("clock");
  channel.onmessage = ({ data }) => channel.postMessage((shift = data - real()));
}
"""
SET_CLOCK = """(moment) => new Promise((done) => {
  const channel = new BroadcastChannel("clock");
  channel.onmessage = () => done();
  channel.postMessage(moment);
})"""


class _FilesWithClock(FileHost.handler):
    def do_GET(self):
        if not self.path.endswith("/site/worker.js"):
            return super().do_GET()
        script = Path(self.translate_path(self.path)).read_bytes()
        body = (WORKER_CLOCK % self.host.now).encode() + script
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        return self.wfile.write(body)


def test_a_daily_game_follows_from_the_date_and_crosses_midnight(visit, host):
    host.stop()
    host.handler, host.now = _FilesWithClock, 1000 * seconds("2031-03-06T23:00Z")
    host.start()
    person = visit(size=PHONE)
    person.page.context.add_init_script("delete Navigator.prototype.serviceWorker")

    def set_clock(moment):
        host.now = 1000 * seconds(moment)
        person.page.evaluate(SET_CLOCK, host.now)

    assert streak_across_midnight(person, set_clock) == ("6321", "3412")


def test_a_challenge_travels_after_the_hash(visit, host):
    friend = visit(size=PHONE)
    link = challenge_through_two_browsers(visit(), friend)
    address, _, scrambled = link.partition("#")
    assert address == f"{host.url}challenges/" and not any(scrambled in p for p in host.requests)
    assert 'property="og:description"' in (host.folder / "challenges/index.html").read_text("utf-8")
    friend.page.goto(link[:-3])
    expect(friend.page.locator("h1")).to_contain_text("cut short")
