"""The site, in the test's own process."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.datastructures import State
from fastapi.testclient import TestClient

from fewest.store.database import open_database
from fewest.web.site import create_site


@cache
def _site():
    """It is built once, since FastAPI takes most of a second to prepare its routes."""
    return create_site(None)


@cache
def _empty_database():
    """A new SQLite file's bytes. Copying them is far quicker than running the migrations."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "fewest.db")
        open_database(str(path)).dispose()
        return path.read_bytes()


def already_migrated(database):
    if "://" not in database and not Path(database).exists():
        Path(database).write_bytes(_empty_database())
    return database


def client_for(database, **settings):
    """A client of a site that remembers nothing of earlier tests. Use only one at a time."""
    site = _site()
    site.state = State({"engine": open_database(database)})
    return TestClient(site, **settings)
