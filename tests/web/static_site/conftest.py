import pytest

from tests.support.static_site import FileHost, SiteVisit, built_once


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return built_once(tmp_path_factory)


@pytest.fixture
def host(site_folder):
    with FileHost(site_folder) as running:
        yield running


@pytest.fixture
def visit(browser, host):
    """Opens a fresh profile. A script error, or a request outside the sub-path, fails the test."""
    visits = []

    def open_one(kind=SiteVisit, **settings):
        visits.append(kind(browser, host.url, **settings))
        return visits[-1].without_sprites()

    yield open_one
    for one in visits:
        one.page.context.close()
    assert [fault for one in visits for fault in one.faults] == []
