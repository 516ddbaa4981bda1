"""Setting and doing a room's assignments, through the HTTP API."""

from sqlalchemy import select

from fewest.store import schema
from fewest.store.database import open_database

SMALL = {"game": "sorting", "options": {"columns": 3}}


def statuses(room, person):
    return {one["title"]: one["own"]["status"] for one in listed(room, person)}


def secret_of(person, table):
    return person.do(table, "resign")["view"]["secret"]


def rows_of(database, *names):
    with open_database(database).connect() as connection:
        return [connection.execute(select(schema.metadata.tables[n])).all() for n in names]


def assign(room, title, **task):
    return room.do("assignments", title=title, **task)["id"]


def listed(room, person):
    return room.fetch("assignments", person).json()["assignments"]


def work(room, person, assignment, member=None):
    query = f"?member={member}" if member else ""
    return room.fetch(f"assignments/{assignment}/work{query}", person).json()


def next_table(room, person, assignment):
    return person.get({"id": room.do("attempts", person, assignment=assignment)["you"]["table"]})


def on_two_devices(room, person):
    """Gives the member a pupil code, and signs two new devices in with it."""
    code = room.do("pupil-codes", members=[person.member])["codes"][0]["code"]
    return room.join(code=code), room.join(code=code)
