"""A room's document is kept in several rows, and a change writes few of them."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest
from pydantic import TypeAdapter
from sqlalchemy import delete, event, select, update

from fewest.core.limits import ROOM_LOG
from fewest.rooms import challenges, hosting, joining, prizes, teams, tournaments
from fewest.store import players, points, rooms, schema
from fewest.store.database import open_database
from fewest.store.document_formats import ROOM
from fewest.store.documents import UnreadableDocument
from fewest.store.room_documents import FEW_ITEMS, SplitDocument, read, write_items
from tests.support.json_values import changed, json_value
from tests.support.postgres import on_both

MEMBERS = 60


@pytest.fixture
def connection(database):
    engine = open_database(database)
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def full_room(connection):
    """A club with a full log, and its members' players."""
    host, *people = (players.add(connection, "Player")[0] for _ in range(MEMBERS + 1))
    room = rooms.add(connection, hosting.open_room(host, "Club", "club", "key"))
    joins = [
        partial(joining.join, player=one, name=f"Pupil {number}", member_id=None)
        for number, one in enumerate(people)
    ]
    line = room.with_log("end").log[0]
    log = tuple(replace(line, at=float(number)) for number in range(ROOM_LOG))
    return rooms.change(connection, room.id, *joins, lambda r: replace(r, log=log))[0], people


def characters_written(connection, room, step):
    """Of the room's document, by a process that has not seen the room before."""
    written = []

    def note(_connection, _cursor, statement, parameters, *_):
        if statement.startswith(("UPDATE rooms ", "INSERT INTO room_items")):
            rows = parameters if isinstance(parameters, list) else [parameters]
            values = (v for row in rows for v in (row.values() if isinstance(row, dict) else row))
            # PostgreSQL's driver wraps each JSON value.
            written.extend(str(getattr(value, "obj", value)) for value in values)

    event.listen(connection, "before_cursor_execute", note)
    after, _ = rooms.change(connection, room.id, step)
    event.remove(connection, "before_cursor_execute", note)
    assert rooms.load(connection, room.id) == after
    return sum(map(len, written))


@on_both
@pytest.mark.slow
def test_a_members_request_writes_a_small_part_of_the_room(connection):
    room, (ana, ben, *others) = full_room(connection)
    challenge = challenges.of_secret("mastermind", {}, "1234", Random(1))
    rooms.change(
        connection,
        room.id,
        lambda r: prizes.offer(hosting.begin(r, challenge), "Cake", 1, 5),
        *(partial(challenges.open_own_table, player=one) for one in others[:20]),
    )
    points.earn(connection, [ana.id], 1, None)
    written = partial(characters_written, connection, room)
    sizes = [
        written(lambda r: challenges.open_own_table(r, ana)),
        written(lambda r: joining.leave(r, ben)),
        written(lambda r: joining.join(r, ben, None, None)),
        written(lambda r: prizes.buy(r, ana, next(iter(r.prizes)), 0)),
    ]
    rooms.change(
        connection,
        room.id,
        lambda r: teams.deal(hosting.end(r), 12, Random(1)),
        lambda r: tournaments.begin(r, "sorting", {}, "swiss", None, 1, True, Random(1)),
        *(partial(teams.say, player=one, text="Hello, team!") for one in others),
    )
    sizes.append(written(lambda r: teams.say(r, ana, "Wait!")))
    assert len(str(ROOM.dump(rooms.load(connection, room.id)))) > 100_000
    assert all(0 < size < 2_000 for size in sizes), sizes


@on_both
@pytest.mark.slow
def test_any_document_is_read_back_as_it_was_last_written(connection):
    host = players.add(connection, "Host")[0]
    room_id = rooms.add(connection, hosting.open_room(host, "Club", "club", "key")).id
    random, stored, most_rows = Random(1), SplitDocument({}), 0
    document = {
        "a": [json_value(random, 1) for _ in range(30)],
        "b": {str(number): json_value(random, 1) for number in range(30)},
        "c": json_value(random, 3),
    }
    for _ in range(40):
        document = {key: changed(random, value) for key, value in document.items()}
        write_items(connection, room_id, stored, stored := stored.changed_to(document))
        joined = read(connection, room_id, stored.head).joined()
        assert joined == document
        if isinstance(long := document["b"], dict) and len(long) > FEW_ITEMS:
            assert list(joined["b"]) == list(long)
        most_rows = max(most_rows, len(connection.execute(select(schema.room_items)).all()))
    assert most_rows > 2 * FEW_ITEMS


def test_no_stored_class_is_taken_for_a_large_collection():
    def most_fields(described):
        children = described.values() if isinstance(described, dict) else described
        own = len(described.get("properties", ())) if isinstance(described, dict) else 0
        return max([own, *(most_fields(c) for c in children if isinstance(c, dict | list))])

    assert 10 < most_fields(TypeAdapter(ROOM.model).json_schema()["$defs"]) <= FEW_ITEMS


def test_a_large_room_that_was_stored_in_one_row_opens_whole_and_is_then_split(connection):
    room, people = full_room(connection)
    connection.execute(delete(schema.room_items))
    connection.execute(update(schema.rooms).values(content=ROOM.dump(room)))
    assert rooms.load(connection, room.id) == room
    characters_written(connection, room, partial(joining.leave, player=people[0]))
    assert characters_written(connection, room, partial(joining.leave, player=people[1])) < 2_000


def test_deleted_data_leaves_no_row_behind(connection):
    room, people = full_room(connection)
    rows = select(schema.room_items)
    assert "Pupil 59" in str(connection.execute(rows).all())
    rooms.change(connection, room.id, partial(joining.forget, player=people[59]))
    left = str(connection.execute(rows).all())
    assert "Pupil 59" not in left and people[59].id not in left
    rooms.discard(connection, room.id)
    assert connection.execute(rows).all() == []


def test_a_room_with_a_gap_in_its_rows_is_refused(connection):
    room, _ = full_room(connection)
    connection.execute(delete(schema.room_items).filter_by(position=3))
    with pytest.raises(UnreadableDocument, match="rows do not fit together"):
        rooms.load(connection, room.id)
