"""The JSON documents in the database: their versions, their schemas and what is refused."""

import json
from dataclasses import dataclass, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest
from sqlalchemy import select, update

from fewest.core.messages import translated
from fewest.rooms.wording import Wording
from fewest.store import document_formats, schema
from fewest.store.database import open_database
from fewest.store.documents import DocumentFormat, UnreadableDocument
from tests.store.test_database import holds, restored
from tests.support.client import Person
from tests.support.postgres import on_both
from tests.support.pseudo_language import english_in
from tests.support.rooms import Room
from tests.support.site import client_for

SNAPSHOTS = Path(__file__).with_name("schemas")
FORMATS = [one for one in vars(document_formats).values() if isinstance(one, DocumentFormat)]


def schema_of(annotation):
    """The keys and types that are stored. Class names and defaults are free to change."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation == Wording:
        return "str | message"
    if is_dataclass(annotation):
        fields = get_type_hints(annotation, include_extras=True)
        return {name: schema_of(field) for name, field in fields.items()}
    if origin is Literal:
        return " | ".join(map(repr, sorted(arguments)))
    if origin in (Union, UnionType):
        choices = list(map(schema_of, arguments))
        return " | ".join(choices) if all(type(c) is str for c in choices) else {"one of": choices}
    if origin is dict:
        return {f"any {schema_of(arguments[0])}": schema_of(arguments[1])}
    if origin in (tuple, list, frozenset):
        return [schema_of(argument) for argument in arguments if argument is not ...]
    return "null" if annotation is NoneType else annotation.__name__


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.name)
def test_a_stored_schema_changes_only_with_its_version(format):
    snapshot = SNAPSHOTS / f"{format.name.replace(' ', '-')}-{format.version}.json"
    if not snapshot.exists():
        snapshot.write_text(json.dumps(schema_of(format.model), indent=1) + "\n")
        pytest.fail(f"The new version had no snapshot, so {snapshot} was written. Commit it.")
    assert schema_of(format.model) == json.loads(snapshot.read_text()), (
        f"The stored {format.name} has changed, so existing databases would be refused. Raise its "
        f"version to {format.version + 1}: write a step that upgrades the old JSON, and append it "
        "in store/document_formats.py. Then run this test again to record the new snapshot. "
        f"Never edit {snapshot.name}."
    )


@dataclass
class Before:
    status: str = "away"


@dataclass
class Renamed:
    presence: str = "away"


def test_a_renamed_field_is_refused_until_a_step_upgrades_it():
    stored = DocumentFormat("member", Before, []).dump(Before("banned"))
    with pytest.raises(UnreadableDocument, match="member has the unknown key status"):
        DocumentFormat("member", Renamed, []).load(stored)

    upgraded = DocumentFormat("member", Renamed, [lambda old: {"presence": old["status"]}])
    assert upgraded.load(stored) == Renamed("banned")
    assert upgraded.dump(Renamed("banned")) == {"version": 1, "presence": "banned"}


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.name)
def test_a_refusal_names_the_kind_of_document_in_the_readers_language(format, pseudo_language):
    with pytest.raises(UnreadableDocument, match=f"The stored {format.name} was") as refused:
        format.load({"version": 999})
    assert english_in(translated(refused.value.message, pseudo_language)) == []


@on_both
def test_a_released_room_of_version_2_opens_whole_and_in_each_language(tmp_path, database):
    was = restored("format-4-room-2", tmp_path, database)
    with client_for(database) as http:
        room = Room(Person(http), was["room"])
        room.do("hosts", key=was["host key"])
        for asked in was["replies"]:
            assert holds(http.get(asked["path"], headers=room.host.headers).json(), asked["reply"])
        seen = room.fetch("?lang=es").json()
        assert seen["language"] == "es"
        assert seen["events"] == ["Mastermind: un secreto para todos", "Mastermind: sistema suizo"]
        assert seen["log"][0]["detail"] == "Ronda 1, mesa 1: 5 a 4"
        seats = http.get(f"/api/tables/{was['table']}?lang=es").json()["seats"]
        assert {seat["name"] for seat in seats} == {"Equipo 1", "Equipo 2"}


def test_a_room_from_before_messages_shows_its_titles_in_any_language(tmp_path, database):
    was = restored("format-4", tmp_path, database)
    with client_for(database) as http:
        room = Room(Person(http), was["room"])
        room.do("hosts", key=was["host key"])
        seen = room.fetch("?lang=es").json()
        assert seen["language"] is None
        assert seen["events"] == room.seen()["events"] != []


def troll_in(content):
    return next(member for member in content["members"].values() if member["name"] == "Troll")


def rename_status(content):
    troll_in(content)["presence"] = troll_in(content).pop("status")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (rename_status, r"has the unknown key members.{troll}.presence"),
        (lambda content: troll_in(content).pop("status"), "lacks the key members.{troll}.status"),
        (lambda content: troll_in(content).update(status="asleep"), "at members.{troll}.status"),
        (lambda content: content["event"].pop("subject"), "Challenge.subject"),
        (lambda content: content.update(past=[{"@message": ["value", 1]}]), "at past.0"),
        (lambda content: content.update(version=999), "written by a newer Fewest"),
        (lambda content: content.update(version="1"), "has no valid version"),
        (lambda content: content.update(version=0, orders=None), "cannot be upgraded"),
    ],
)
@pytest.mark.slow
def test_a_room_that_does_not_fit_is_refused_and_left_untouched(database, spoil, why):
    engine, stored = open_database(database), select(schema.rooms.c.content)
    with client_for(database) as http:
        room = Room.open(http, "Troll")
        room.deed("ban", troll := room.people[0])
        room.do("challenge", lesson="stable")
        with engine.begin() as connection:
            spoil(content := connection.scalar(stored))
            connection.execute(update(schema.rooms).values(content=content))

        for reply in room.fetch(), room.ask("join", troll), room.ask("", method="DELETE"):
            assert reply.status_code == 503
            assert why.format(troll=troll.member) in reply.json()["error"]
        with engine.connect() as connection:
            assert connection.scalar(stored) == content
