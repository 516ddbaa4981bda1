import os
import signal
import socket
import subprocess
import time

import httpx
import pytest

from tests.support.client import Person
from tests.support.command import FEWEST, Server, run

pytestmark = pytest.mark.slow


def test_a_killed_server_resumes_every_acknowledged_move(tmp_path):
    with (
        Server(tmp_path / "fewest.db") as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        ana = Person(http)
        table = ana.play(ana.open("bulls-and-cows", "me", "me"), "0395", "0123")
        server.kill()
        server.start()
        assert ana.get(table) == table
        assert ana.play(table, "0395")["view"]["secret"] == "0395"


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = run("serve", "--port", port, "--db", tmp_path / "fewest.db")
    assert done.returncode == 2
    assert done.stderr == f"fewest: Port {port} is already in use; choose another with --port.\n"


@pytest.mark.parametrize("db", ["notes.txt", "notes.txt/fewest.db", ".", "mysql://me:secret@/db"])
def test_an_unusable_database_gets_one_line(tmp_path, db):
    (tmp_path / "notes.txt").write_text("Not a database, and not to be lost.\n" * 9)
    done = run("serve", "--port", 0, "--db", db if "://" in db else tmp_path / db)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "database" in done.stderr
    assert "secret" not in done.stderr
    assert (tmp_path / "notes.txt").read_text().startswith("Not a database")


def test_fewest_alone_opens_the_browser_and_stops_on_ctrl_c(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.new && mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    home = {"BROWSER": str(browser), "XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(FEWEST, env=os.environ | home, **pipes) as process:
        try:
            announced = process.stdout.readline()
            for _ in range(600):
                time.sleep(0 if opened.exists() else 0.1)
            address = opened.read_text().strip()
            assert address in announced
            assert "Mastermind" in httpx.get(address, timeout=60).text
            assert httpx.post(f"{address}/api/coach/warm/mastermind", timeout=60).status_code == 200
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == ("", 0)
    assert list(tmp_path.rglob("fewest.db"))


def test_a_server_that_is_told_to_stop_takes_its_solvers_with_it_in_silence(tmp_path):
    with Server(tmp_path / "fewest.db", stderr=subprocess.PIPE) as server:
        httpx.post(f"{server.url}/api/coach/warm/perry", timeout=60)
        server.process.terminate()
        assert server.process.stderr.read() == ""
