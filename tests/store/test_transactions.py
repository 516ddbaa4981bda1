"""Two servers' halls on one database."""

import asyncio
import time
from dataclasses import replace

import pytest
from sqlalchemy import text

from fewest.core.refusals import Illegal
from fewest.play import automatic, requests
from fewest.play.table import open_table
from fewest.service.tables.table_manager import TableManager
from fewest.store import players, tables
from fewest.store.database import open_database
from fewest.store.transactions import StorageFailed, Store
from tests.support.postgres import on_both


def in_two_halls(database, scenario, **options):
    """Ana is to hide at table "t"; `move` makes a request of hers."""

    async def run():
        one, other = (TableManager(Store(open_database(database))) for _ in range(2))
        ana, _ = await one.store.run(players.add, "Ana")
        await one.add(open_table("t", ana, "mastermind", options, ["me", "me"], 1, time.time()))

        def move(code, version):
            return lambda table: requests.move(table, ana, code, version, time.time())

        try:
            await asyncio.wait_for(scenario(one, other, move), 60)
        finally:
            await one.close()
            await other.close()

    asyncio.run(run())


@on_both
def test_watchers_hear_of_another_servers_moves(database):
    async def scenario(one, other, move):
        async with one.watch("t") as updates:
            await updates.get()
            await other.change("t", move("1234", 0))
            assert (await updates.get()).match.view(0)["secret"] == "1234"

    in_two_halls(database, scenario)


@on_both
def test_a_server_that_is_behind_catches_up_before_it_judges_a_move(database):
    async def scenario(one, other, move):
        await other.change("t", move("1234", 0))
        await one.change("t", move("1111", 1))
        with pytest.raises(requests.Stale):
            await other.change("t", move("2222", 1))
        assert (await other.change("t", move("1111", 1))).version == 2

    in_two_halls(database, scenario)


@on_both
def test_a_change_is_stored_only_on_the_revision_that_it_was_made_from(database):
    async def scenario(one, _, move):
        before = await one.get("t")
        rivals = [replace(move(code, 0)(before), revision=1) for code in ("1111", "2222")]
        stored = await asyncio.gather(*(one.store.run(tables.save, before, t) for t in rivals))
        assert sorted(stored) == [False, True]
        assert (await one.store.read(tables.load, "t")).log == rivals[stored.index(True)].log

    in_two_halls(database, scenario)


@on_both
def test_work_that_fails_takes_none_of_its_neighbours_with_it(database):
    def add_then_fail(connection):
        players.add(connection, "Lost")
        raise Illegal("No.")

    async def scenario(one, *_):
        works = [(players.add, "Ben"), (add_then_fail,), (players.add, "Cem")]
        ends = await asyncio.gather(*(one.store.run(*w) for w in works), return_exceptions=True)
        assert [isinstance(end, Illegal) for end in ends] == [False, True, False]
        names = await one.store.read(lambda c: c.scalars(text("SELECT name FROM players")).all())
        assert sorted(names) == ["Ana", "Ben", "Cem"]

    in_two_halls(database, scenario)


def test_a_move_that_cannot_be_stored_is_not_played_and_costs_no_time(database):
    async def scenario(hall, _, move):
        deadline = automatic.next_due(await hall.get("t")).at
        await hall.store.run(lambda connection: connection.execute(text("PRAGMA query_only = ON")))
        with pytest.raises(StorageFailed, match="could not be stored"):
            await hall.change("t", move("1234", 0))
        table = await hall.get("t")
        assert (table.version, automatic.next_due(table).at > deadline) == (0, True)

    in_two_halls(database, scenario, clock=600)
