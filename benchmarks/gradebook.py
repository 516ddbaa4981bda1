"""Times the gradebook as its cells grow: `python -m benchmarks.gradebook`.

One game is really played and reviewed. Every other row is written straight into the database.
"""

import json
import tempfile
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, event, insert, literal, select

from benchmarks.clocks import timed
from fewest.coach.protocol import REVIEW_EDITION, REVIEW_SECONDS
from fewest.learn.puzzles import Attempt
from fewest.play import grading
from fewest.play.players import Player
from fewest.play.summary import summary_of
from fewest.play.table import Seat
from fewest.rooms import report
from fewest.rooms.assignments import NO_EVENT, AssignedGame, Assignment, Work
from fewest.rooms.gradebook import files
from fewest.rooms.gradebook.book import gradebook_of
from fewest.rooms.report import ReviewedGame
from fewest.rooms.room import Member, Room
from fewest.rooms.tournaments import new_table
from fewest.service.rooms.room_service import new_room
from fewest.store import gradebook, reviews, rooms, schema, tables
from fewest.store.database import open_database
from fewest.store.document_formats import ASSIGNMENT, REVIEWED_GAME, TABLE_SUMMARY, WORK

SIZES = ((32, 12), (256, 12), (32, 100), (128, 50), (256, 100))
RUNS = 3
DUE = 1_900_000_000.0


def fill(connection: Connection, host: Player, pupils: int, columns: int) -> tuple[Room, str]:
    """Adds a room and gives its host's key. Its assignments are by turns a game and 3 puzzles."""
    room, key = new_room(host, "Class", "class", None)
    members = {f"{room.id}m{n}": Member(f"{room.id}m{n}", f"Pupil {n}") for n in range(pupils)}
    rooms.add(connection, room)
    room = rooms.change(connection, room.id, lambda empty: replace(empty, members=members))[0]
    rows: dict[Table, list[dict[str, Any]]] = {schema.assignments: [], schema.assignment_work: []}
    seated: dict[str, str] = {}
    for number in range(columns):
        task = Assignment(f"{room.id}a{number}", f"Homework {number}", 0, "games", "mastermind")
        task = replace(task, kind="puzzles", count=3) if number % 2 else task
        content = ASSIGNMENT.dump(replace(task, due=DUE))
        row = {"id": task.id, "room_id": room.id, "position": number, "content": content}
        rows[schema.assignments].append(row)
        for place, member in enumerate(members):
            work = Work(task.id, member, 0, DUE + ((place + number) % 17 == 0))
            if task.kind == "games":
                seated[table_id := f"{member}t{number}"] = member
                work = replace(work, games=(AssignedGame(table_id, over=True, won=True, moves=5),))
            else:
                work = replace(work, puzzles=(Attempt(("1122", "3456"), "solved"),) * 3)
            ids = {"assignment_id": task.id, "member_id": member}
            rows[schema.assignment_work].append(ids | {"content": WORK.dump(work)})
    for table, many in rows.items():
        connection.execute(insert(table), many)
    _add_games(connection, room, seated)
    return room, key


def _add_games(connection: Connection, room: Room, seated: dict[str, str]) -> None:
    """Copies one game, with its review, to each of these tables."""
    seats = Seat(level="hard"), Seat(Player(next(iter(room.members)), "Pupil"))
    table = new_table(room, "mastermind", {}, seats, 1)
    tables.add(connection, table)
    for number, move in enumerate(("3456", "1122", "1344", "3526", "1462", "3456")):
        table = table.with_move(min(number, 1), move, number, DUE)
    game = grading.game_at(table, 1, 1)
    review = grading.review_played(game.game, game.state, game.seat, REVIEW_SECONDS)
    reviews.keep(connection, game.key, review)
    (found,) = report.findings(table, {game.key: review.grade})
    model = connection.execute(select(schema.tables).filter_by(id=table.id)).mappings().one()
    copies = [{**model, "id": one, "status": "over"} for one in seated]
    connection.execute(insert(schema.tables), copies)
    taken = [{"table_id": one, "sitter_id": member} for one, member in seated.items()]
    connection.execute(insert(schema.seats).values(seat=1, invited=False), taken)
    progress = TABLE_SUMMARY.dump(summary_of(table))
    graded = [
        {
            "table_id": one,
            "findings": [
                REVIEWED_GAME.dump(ReviewedGame(member, 1, replace(found.result, table=one)))
            ],
        }
        for one, member in seated.items()
    ]
    shared = {"room_id": room.id, "event": NO_EVENT, "progress": progress}
    connection.execute(insert(schema.room_tables).values(shared), graded)
    content = select(schema.reviews.c.content).filter_by(table_id=table.id).scalar_subquery()
    each = select(
        schema.room_tables.c.table_id, literal(1), literal(1), literal(REVIEW_EDITION), content
    )
    each = each.where(schema.room_tables.c.room_id == room.id)
    connection.execute(insert(schema.reviews).from_select(schema.reviews.c.keys(), each))


def answer(connection: Connection, room: Room) -> bytes:
    """What the server does for `gradebook.json`, once it knows that the caller is a host."""
    gradebook.ungraded_tables(connection, room, None)
    return files.as_json(gradebook_of(gradebook.records(connection, room, None, {})))


def measure(folder: Path, pupils: int, columns: int) -> None:
    engine = open_database(str(folder / f"{pupils}-{columns}.db"))
    with engine.begin() as connection:
        connection.execute(insert(schema.players).values(id="host", name="Host", created=0))
        room, _ = fill(connection, Player("host", "Host"), pupils, columns)
    with engine.connect() as connection:
        queries: list[object] = []
        event.listen(connection, "after_execute", lambda *_: queries.append(None))
        runs = [timed(answer, connection, room) for _ in range(RUNS)]
        asked, seconds = len(queries) // RUNS, min(run[1] for run in runs)
        book = gradebook_of(gradebook.records(connection, room, None, {}))
    engine.dispose()
    marked = [
        cell["mark"] for row in json.loads(runs[0][0])["pupils"] for cell in row["marks"].values()
    ]
    cells = pupils * columns
    assert len(marked) == cells and all(marked)
    more = " | ".join(f"{timed(files.WRITERS[kind], book)[1]:.2f} s" for kind in ("csv", "xlsx"))
    each = f"{1e6 * seconds / cells:.0f} µs"
    print(f"| {pupils} | {columns} | {cells:,} | {asked} | {seconds:.2f} s | {each} | {more} |")


def main() -> None:
    print("| pupils | assignments | cells | queries | JSON | a cell | CSV | xlsx |")
    import_module("openpyxl")  # The first workbook's time would include this.
    with tempfile.TemporaryDirectory() as folder:
        for pupils, columns in SIZES:
            measure(Path(folder), pupils, columns)


if __name__ == "__main__":
    main()
