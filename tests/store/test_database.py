import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from datetime import date
from operator import itemgetter
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, select

from fewest.core.refusals import Unreadable
from fewest.service.tables.table_view import view_table
from fewest.store import (
    backup,
    engines,
    lobby,
    moderation,
    players,
    progress,
    rooms,
    schema,
    tables,
)
from fewest.store.database import MIGRATIONS, open_database
from fewest.store.document_formats import ROOM
from tests.support.client import Person
from tests.support.clock import set_clock
from tests.support.postgres import on_both
from tests.support.rooms import Room
from tests.support.site import client_for

RELEASED = Path(__file__).with_name("released")


def restored(name, tmp_path, database):
    """Puts a released dump into the database, and gives what that release read from it."""
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((RELEASED / f"{name}.sql").read_text(encoding="utf-8"))
    backup.copy(str(tmp_path / "old.db"), database)
    return json.loads((RELEASED / f"{name}.json").read_text(encoding="utf-8"))


def holds(now, was):
    """Later versions may add fields, but none may go or change."""
    if isinstance(was, dict):
        return all(holds(now[name], value) for name, value in was.items())
    if isinstance(was, list):
        return len(now) == len(was) and all(map(holds, now, was))
    return now == was


def contents(engine):
    layout = MetaData()
    layout.reflect(engine)
    with engine.connect() as connection:
        found = {name: connection.execute(select(t)).all() for name, t in layout.tables.items()}
    engine.dispose()
    path = engines.file_of(engine.url)
    return found, path and path.read_bytes()


@on_both
def test_the_migrations_build_the_schema_that_the_code_expects(database):
    with open_database(database).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_file_is_made_wherever_its_url_says(tmp_path):
    open_database(f"sqlite:///{tmp_path}/new folder/100%.db").dispose()
    assert (tmp_path / "new folder" / "100%.db").exists()


def test_every_format_has_a_released_dump():
    formats = [path.stem.replace("_", "-") for path in MIGRATIONS.glob("versions/*.py")]
    assert formats and set(formats) <= {path.stem for path in RELEASED.glob("*.sql")}


@on_both
def test_the_rooms_and_rewards_of_format_2_open_whole(tmp_path, database):
    was = restored("format-2", tmp_path, database)
    with client_for(database) as http:
        for asked in was["replies"]:
            reply = http.get(asked["path"], headers={"Authorization": f"Bearer {asked['token']}"})
            assert holds(reply.json(), asked["reply"]), asked["path"]
        room = Room(Person(http), was["room"])
        room.do("hosts", key=was["host key"])
        assert holds(room.do("report"), was["report"])
        room.do("results", round=1, table=1, scores=[5, 4])
        room.do("", method="DELETE")


@on_both
@pytest.mark.parametrize("name", ["format-2-later", "format-3", "format-4"])
def test_later_rooms_and_rematches_open_whole(name, tmp_path, database):
    was = restored(name, tmp_path, database)
    with client_for(database) as http:

        def ask(method, path, token):
            return http.request(method, path, headers={"Authorization": f"Bearer {token}"})

        room = Room(Person(http), was["room"])
        room.do("hosts", key=was["host key"])  # This stores the room again, in today's version.
        for asked in was["replies"]:
            assert holds(ask("GET", asked["path"], asked["token"]).json(), asked["reply"]), asked
        assert holds(room.do("report"), was["report"])
        export = ask("GET", "/api/me/export", was["gradings"]["token"]).json()
        by_table = itemgetter("table_id")
        exported = sorted(was["gradings"]["exported"], key=by_table)
        assert sorted(export["gradings"], key=by_table) == exported
        results = [result for row in export["gradings"] for result in row["results"]]
        assert results and not any("version" in result for result in results)
        barred = was["barred"]
        assert (
            ask("POST", f"/api/tables/{barred['table']}/join", barred["token"]).status_code == 403
        )
        room.do("", method="DELETE")


@on_both
def test_a_review_of_format_4_opens_and_goes_with_its_room(tmp_path, database):
    was = restored("format-4", tmp_path, database)
    table_id, token = itemgetter("table", "token")(was["reviewed"])
    with client_for(database) as http:
        headers = {"Authorization": f"Bearer {token}"}
        review = http.get(f"/api/coach/tables/{table_id}/review", headers=headers)
        assert review.status_code == 200 and '"BC"' in review.text
        room = Room(Person(http), was["room"])
        room.do("hosts", key=was["host key"])
        room.do("", method="DELETE")
    left, _ = contents(open_database(database))
    assert not left["room_items"] and table_id not in str(left)


@on_both
@pytest.mark.parametrize("name", ["format-5", "format-6"])
def test_daily_games_challenges_and_assignments_open_whole(name, tmp_path, database, monkeypatch):
    was = restored(name, tmp_path, database)
    set_clock(monkeypatch, was["now"])
    with client_for(database) as http:
        for asked in was["replies"]:
            headers = {"Authorization": f"Bearer {asked['token']}"}
            reply = http.request(asked["method"], asked["path"], headers=headers)
            assert holds(reply.json(), asked["reply"]), asked["path"]


@pytest.mark.parametrize("name", ["format-2", "format-2-later"])
def test_a_room_with_no_version_loses_nothing_when_it_is_stored_again(name, tmp_path, database):
    was = restored(name, tmp_path, database)
    with open_database(database).begin() as connection:
        before = connection.scalar(select(schema.rooms.c.content))
        room = rooms.load(connection, was["room"])
    after = ROOM.dump(room)
    assert "version" not in before and after["version"] == ROOM.version
    for key, member in before["members"].items():
        phone = member.pop("player")
        assert after["members"][key]["players"] == ([phone] if phone else [])
    assert holds(after["members"], before["members"]) and holds(after["orders"], before["orders"])
    assert room.event.keeps_old_scoring == (name == "format-2")
    assert room.event.boards[0][0].rated_by_duels == (name != "format-2")


def test_the_first_data_export_keeps_every_field(tmp_path, database):
    token = restored("format-2", tmp_path, database)["replies"][1]["token"]
    was = json.loads((RELEASED / "data-export-1.json").read_text(encoding="utf-8"))
    with client_for(database) as http:
        now = http.get("/api/me/export", headers={"Authorization": f"Bearer {token}"}).json()
    assert holds(now, was)


@on_both
def test_the_games_and_progress_of_format_1_open_whole(tmp_path, database):
    was = restored("format-1", tmp_path, database)
    with open_database(database).connect() as connection:
        player, _ = players.with_token(connection, was["token"])
        for table in was["tables"]:
            seen = view_table(tables.load(connection, table["id"]), player)
            assert holds(asdict(seen), table), table["id"]
        learnt = progress.load(connection, player, date.today())
        assert all(vars(learnt).values())
        assert players.with_token(connection, was["banned token"])[1]
        assert lobby.with_code(connection, was["code"]) == was["tables"][-1]["id"]
        assert holds(moderation.latest_reports(connection), was["reports"])


@on_both
@pytest.mark.parametrize(
    ("statements", "why"),
    [
        (["CREATE TABLE recipes (name TEXT)"], "another program"),
        (
            [
                "CREATE TABLE site (id TEXT)",
                "CREATE TABLE alembic_version (version_num TEXT)",
                "INSERT INTO alembic_version VALUES ('999')",
            ],
            "newer Fewest",
        ),
    ],
)
def test_a_database_that_is_not_ours_to_change_is_left_untouched(database, statements, why):
    engine = engines.engine_for(engines.locate(database))
    with engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)
    before = contents(engine)
    with pytest.raises(Unreadable, match=why):
        open_database(database)
    assert contents(engine) == before


@on_both
def test_a_token_is_stored_only_as_a_hash(database):
    engine = open_database(database)
    with engine.begin() as connection:
        player, token = players.add(connection, "Ana")
        assert players.with_token(connection, token) == (player, False)
    assert token not in str(contents(engine))
