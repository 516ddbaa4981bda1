from functools import partial

import httpx
import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import NO_PIXELS, TEST_FLAGS, Visit, launch_chromium
from tests.support.command import Server
from tests.support.profiles import ONE_PROCESS, Profiles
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
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright, *TEST_FLAGS, NO_PIXELS)


@pytest.fixture(scope="session")
def painting_browser(playwright):
    return launch_chromium(playwright, *TEST_FLAGS)


@pytest.fixture(scope="session")
def spare_profiles(playwright):
    return Profiles(launch_chromium(playwright, *TEST_FLAGS, NO_PIXELS, ONE_PROCESS))


@pytest.fixture
def visit(request, spare_profiles, server):
    """Opens an empty profile. A script error, or a request to another host, fails the test.

    A screenshot shows the page only if it is `painted`. The static files may be `cached` already.
    """
    visits = []

    def open_one(kind=Visit, url=server.url, painted=False, cached=True, **settings):
        if painted:
            one = kind(request.getfixturevalue("painting_browser"), url, **settings)
        elif cached and url == server.url:
            one = spare_profiles.open(kind, url=url, **settings)
        else:
            one = kind(spare_profiles.browser, url, **settings).without_sprites()
        visits.append(one)
        return one

    yield open_one
    for one in visits:
        spare_profiles.close(one)
    assert [fault for one in visits for fault in one.faults] == []


@pytest.fixture
def pseudo_visit(visit):
    """Opens a fresh profile in the pseudo-language, on a phone."""
    return partial(visit, PseudoVisit)
