"""Two servers on one database."""

import asyncio
import time
from dataclasses import replace

import pytest
from sqlalchemy import text

from fewest.core.refusals import Illegal
from fewest.play import automatic, requests
from fewest.play.table import open_table
from fewest.server.http.dependencies import Services
from fewest.service.storage import StorageFailed
from fewest.store import players, tables
from fewest.store.database import open_database
from tests.support.postgres import on_both


def on_two_servers(database, scenario, **options):
    """Ana is to hide at table "t"; `move` makes a request of hers."""

    async def run():
        servers = [Services(open_database(database)) for _ in range(2)]
        one, other = (server.table_manager for server in servers)
        ana, _ = await one.storage.run(players.add, "Ana")
        await one.add(open_table("t", ana, "mastermind", options, ["me", "me"], 1, time.time()))

        def move(code, version):
            return lambda table: requests.move(table, ana, code, version, time.time())

        try:
            await asyncio.wait_for(scenario(one, other, move), 60)
        finally:
            for server in servers:
                await server.close()

    asyncio.run(run())


@on_both
def test_watchers_hear_of_another_servers_moves(database):
    async def scenario(one, other, move):
        async with one.watch("t") as updates:
            await updates.get()
            await other.change("t", move("1234", 0))
            assert (await updates.get()).match.view(0)["secret"] == "1234"

    on_two_servers(database, scenario)


@on_both
def test_a_server_that_is_behind_catches_up_before_it_judges_a_move(database):
    async def scenario(one, other, move):
        await other.change("t", move("1234", 0))
        await one.change("t", move("1111", 1))
        with pytest.raises(requests.Stale):
            await other.change("t", move("2222", 1))
        assert (await other.change("t", move("1111", 1))).version == 2

    on_two_servers(database, scenario)


@on_both
def test_a_change_is_stored_only_on_the_revision_that_it_was_made_from(database):
    async def scenario(one, _, move):
        before = await one.get("t")
        rivals = [replace(move(code, 0)(before), revision=1) for code in ("1111", "2222")]
        stored = await asyncio.gather(*(one.storage.run(tables.save, before, t) for t in rivals))
        assert sorted(stored) == [False, True]
        assert (await one.storage.read(tables.load, "t")).log == rivals[stored.index(True)].log

    on_two_servers(database, scenario)


@on_both
def test_work_that_fails_takes_none_of_its_neighbours_with_it(database):
    def add_then_fail(connection):
        players.add(connection, "Lost")
        raise Illegal("No.")

    async def scenario(one, *_):
        works = [(players.add, "Ben"), (add_then_fail,), (players.add, "Cem")]
        ends = await asyncio.gather(*(one.storage.run(*w) for w in works), return_exceptions=True)
        assert [isinstance(end, Illegal) for end in ends] == [False, True, False]
        names = await one.storage.read(lambda c: c.scalars(text("SELECT name FROM players")).all())
        assert sorted(names) == ["Ana", "Ben", "Cem"]

    on_two_servers(database, scenario)


def test_a_move_that_cannot_be_stored_is_not_played_and_costs_no_time(database):
    async def scenario(manager, _, move):
        deadline = automatic.next_due(await manager.get("t")).at
        await manager.storage.run(
            lambda connection: connection.execute(text("PRAGMA query_only = ON"))
        )
        with pytest.raises(StorageFailed, match="could not be stored"):
            await manager.change("t", move("1234", 0))
        table = await manager.get("t")
        assert (table.version, automatic.next_due(table).at > deadline) == (0, True)

    on_two_servers(database, scenario, clock=600)
