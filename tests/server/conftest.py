import pytest
from fastapi.testclient import TestClient

from fewest.store.database import open_database
from fewest.web.site import create_site
from tests.support.client import Person


@pytest.fixture
def http(database):
    with TestClient(create_site(open_database(database))) as client:
        yield client


@pytest.fixture
def ana(http):
    return Person(http, "Ana")


@pytest.fixture
def ben(http):
    return Person(http, "Ben")
