import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from fewest.core.refusals import Unreadable
from fewest.play import requests
from fewest.play.table import open_table
from fewest.server.hall import Hall
from fewest.store import players, schema, tables
from fewest.store.access import StorageFailed, Store
from fewest.store.database import open_database

RELEASED = sorted(Path(__file__).with_name("released").glob("*.sql"))


def run_script(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_the_migrations_build_the_schema_that_the_code_expects(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/new folder/100%.db").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@pytest.mark.parametrize("dump", RELEASED, ids=lambda dump: dump.stem)
def test_a_released_database_opens_whole(tmp_path, dump):
    run_script(tmp_path / "old.db", dump.read_text(encoding="utf-8"))
    expected = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    with open_database(str(tmp_path / "old.db")).connect() as connection:
        player, _ = players.with_token(connection, expected["token"])
        for table_id, was in expected["tables"].items():
            table = tables.load(connection, table_id)
            now = [table.match.game.id, table.version, table.status, list(table.match.scores)]
            assert (now, bool(table.seats_of(player))) == (was, True)


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("CREATE TABLE recipes (name)", "another program"),
        (
            "CREATE TABLE site (id); CREATE TABLE alembic_version (version_num);"
            "INSERT INTO alembic_version VALUES ('999')",
            "newer Fewest",
        ),
    ],
)
def test_a_database_that_is_not_ours_to_change_is_left_untouched(tmp_path, script, why):
    path = tmp_path / "other.db"
    run_script(path, script)
    before = path.read_bytes()
    with pytest.raises(Unreadable, match=why):
        open_database(str(path))
    assert path.read_bytes() == before


def test_a_token_is_stored_only_as_a_hash(tmp_path):
    with open_database(str(tmp_path / "fewest.db")).begin() as connection:
        player, token = players.add(connection, "Ana")
        assert players.with_token(connection, token) == (player, False)
        assert token not in str(connection.execute(schema.tokens.select()).all())


def in_two_halls(path, scenario):
    """Runs a scenario with two servers' halls on one file, and a table at which Ana is to hide."""

    async def run():
        one, other = (Hall(Store(open_database(str(path)))) for _ in range(2))
        ana, _ = await one.store.run(players.add, "Ana")
        await one.add(open_table("t", ana, "mastermind", {}, ["me", "me"], 1))
        await scenario(one, other, lambda table: requests.move(table, ana, "1234", 0, now=0))
        await one.close()
        await other.close()

    asyncio.run(run())


def test_a_move_that_cannot_be_stored_is_not_played(tmp_path):
    async def scenario(hall, _, hide):
        await hall.store.run(lambda connection: connection.execute(text("PRAGMA query_only = ON")))
        with pytest.raises(StorageFailed, match="could not be stored"):
            await hall.change("t", hide)
        assert (await hall.get("t")).version == 0

    in_two_halls(tmp_path / "fewest.db", scenario)


def test_two_servers_on_one_file_see_each_others_moves(tmp_path):
    async def scenario(one, other, hide):
        await other.change("t", hide)
        assert (await one.get("t")).match.view(0)["secret"] == "1234"

    in_two_halls(tmp_path / "fewest.db", scenario)
