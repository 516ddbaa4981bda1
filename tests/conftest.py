import gc
import os
import signal
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
SLOW_FOLDERS = {"web", "rooms", "solver", "kernels"}
# These start early, so that no core is left idle while one of them ends the run.
LONGEST_FILES = {"test_three_weeks.py", "test_class_tournament.py"}

pytest.register_assert_rewrite("tests.support")
# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# The commands follow the system's language, and the tests expect English.
os.environ["LANGUAGE"] = "en"
# As in the command itself, since searching a large heap for cycles so often slows the solvers.
gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks as slow all that needs PostgreSQL, and all that is in one of the slow folders."""
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        needs_postgres = (
            "postgres" in item.fixturenames or parameters.get("database") == "postgresql"
        )
        if needs_postgres or SLOW_FOLDERS & {*item.path.relative_to(TESTS).parts}:
            item.add_marker(pytest.mark.slow)
    items.sort(key=_place_in_the_run)


def _place_in_the_run(item):
    """Browser tests come last, since `asyncio.run` fails once Playwright has started."""
    return TESTS / "web" in item.path.parents, item.path.name not in LONGEST_FILES


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Postgres  # only once its asserts are to be rewritten

    # A restart would flush every earlier test's database to disk, which can take a minute.
    with Postgres(fsync=False) as running:
        yield running


@pytest.fixture(scope="session")
def pseudo_environment(tmp_path_factory):
    """The environment of a `fewest` that also speaks the pseudo-language."""
    from tests.support.pseudo_language import compile_into

    return compile_into(tmp_path_factory.mktemp("locales"))


@pytest.fixture(scope="session")
def pseudo_language(pseudo_environment):
    """The pseudo-language, to give to `translated` or `speaking` in this process."""
    from fewest.core import languages

    (folder,) = Path(pseudo_environment["FEWEST_LOCALES"]).iterdir()
    return languages.load(folder)


@pytest.fixture
def database(request, tmp_path):
    """What `--db` takes, for an empty database: SQLite, unless the test asks for PostgreSQL."""
    if getattr(request, "param", "sqlite") == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "fewest.db")
