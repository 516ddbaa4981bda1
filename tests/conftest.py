import signal

import pytest

pytest.register_assert_rewrite("tests.support")
# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the tests that need a browser or PostgreSQL, which `./check --quick` does without."""
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        needs_postgres = (
            "postgres" in item.fixturenames or parameters.get("database") == "postgresql"
        )
        if needs_postgres or item.path.parent.name == "web":
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Postgres  # only once its asserts are to be rewritten

    with Postgres() as running:
        yield running


@pytest.fixture
def database(request, tmp_path):
    """What `--db` takes, for an empty database: SQLite, unless the test asks for PostgreSQL."""
    if getattr(request, "param", "sqlite") == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "fewest.db")
