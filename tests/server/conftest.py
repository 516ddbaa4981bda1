import pytest

from tests.support.client import Person
from tests.support.site import already_migrated, client_for


@pytest.fixture
def http(database):
    with client_for(already_migrated(database)) as client:
        yield client


@pytest.fixture
def ana(http):
    return Person(http, "Ana")


@pytest.fixture
def ben(http):
    return Person(http, "Ben")
