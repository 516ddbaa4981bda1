import pytest

from tests.support.client import Person
from tests.support.site import client_for


@pytest.fixture
def http(database):
    with client_for(database) as client:
        yield client


@pytest.fixture
def ana(http):
    return Person(http, "Ana")


@pytest.fixture
def ben(http):
    return Person(http, "Ben")
