"""What is asked of a database before it is used, and how a deadlock ends."""

import asyncio
import sqlite3
from threading import Barrier

import pytest
from sqlalchemy import text

from fewest.core.refusals import Unreadable
from fewest.store import engines
from fewest.store.database import open_database
from fewest.store.transactions import Store
from tests.support.postgres import on_postgresql


def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Unreadable, match=r"needs SQLite 3\.35 or later.* has 3\.34\.1"):
        open_database(str(tmp_path / "fewest.db"))
    assert not list(tmp_path.iterdir())


def test_sqlite_flushes_past_the_drives_cache(database):
    with open_database(database).connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_no_part_of_a_password_is_taken_for_the_host():
    with pytest.raises(Unreadable, match="%40") as refusal:
        engines.locate("postgresql://fewest:hun@ter2@localhost/fewest")
    assert "ter2" not in str(refusal.value)


@on_postgresql
def test_the_loser_of_a_deadlock_is_run_again(database):
    both_hold_one, attempts = Barrier(2), []

    def lock(connection, first, second):
        attempts.append(first)
        connection.execute(text(f"SELECT pg_advisory_xact_lock({first})"))
        if attempts.count(first) == 1:
            both_hold_one.wait(60)
        connection.execute(text(f"SELECT pg_advisory_xact_lock({second})"))
        return first

    async def scenario(store):
        return await asyncio.gather(store.run(lock, 1, 2), store.run(lock, 2, 1))

    store = Store(open_database(database))
    try:
        assert asyncio.run(scenario(store)) == [1, 2]
        assert len(attempts) > 2
    finally:
        store.close()
