"""The site, in the test's own process."""

from functools import cache

from fastapi.datastructures import State
from fastapi.testclient import TestClient

from fewest.store.database import open_database
from fewest.web.site import create_site


@cache
def _site():
    """It is built once, since FastAPI takes most of a second to prepare its routes."""
    return create_site(None)


def client_for(database, **settings):
    """A client of a site that remembers nothing of earlier tests. Use only one at a time."""
    site = _site()
    site.state = State({"engine": open_database(database)})
    return TestClient(site, **settings)
