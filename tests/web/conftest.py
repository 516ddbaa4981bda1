from functools import partial

import httpx
import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import Visit, launch_chromium
from tests.support.command import Server
from tests.support.pseudo_language import PseudoVisit


@pytest.fixture(scope="session")
def server(tmp_path_factory, pseudo_environment):
    with Server(tmp_path_factory.mktemp("site") / "fewest.db", env=pseudo_environment) as running:
        yield running


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, timeout=60) as client:
        yield client


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # A test's Pyodide ends too soon to repay the optimising of its WebAssembly.
        yield launch_chromium(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def visit(browser, server):
    """Opens a fresh profile. A script error, or a request to another host, fails the test."""
    visits = []

    def open_one(kind=Visit, **settings):
        visits.append(kind(browser, **{"url": server.url} | settings))
        return visits[-1]

    yield open_one
    for one in visits:
        one.page.context.close()
    assert [fault for one in visits for fault in one.faults] == []


@pytest.fixture
def pseudo_visit(visit):
    """Opens a fresh profile in the pseudo-language, on a phone."""
    return partial(visit, PseudoVisit)
